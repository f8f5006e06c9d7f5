import { useContext, useState } from "preact/hooks";
import { call } from "../api/client";
import { startGame } from "../game/start";
import { useLibrary } from "../library/items";
import { OfflineStatus } from "../offline/Status";
import { when } from "../ui/format";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Menu, Page } from "../ui/Page";
import { useRulebooks } from "../ui/shelf";
import { Intake } from "./Intake";
import { Matchup } from "./Matchup";
import { RoseWindow } from "./RoseWindow";

export function HomePage() {
  const books = useRulebooks();
  const menu = useContext(Menu);
  const task = useTask();
  const isNew = useLibrary("army").length === 0;
  const nameOf = (id: string) => books.find((book) => book.id === id)?.name ?? id;
  const example = books[0] && { rulebook: books[0].id, input: { values: books[0].game.example } };

  return (
    <Page title="perils" bare wide>
      <div class="hero">
        <header>
          <RoseWindow />
          <h1>The referee for psykers and the Warp</h1>
          <p class="lead">Your list, your dice, and the exact odds of every roll.</p>
        </header>
        <div class="stack">
          <OfflineStatus />
          <Matchup />
          <Resume nameOf={nameOf} />
          <Intake />
          <button
            type="button"
            class={isNew ? "primary" : "quiet"}
            onClick={() => example && task.run(() => startGame(example))}
          >
            Try an example
          </button>
          <Problem error={task.error} />
        </div>
      </div>

      <h2 class="ruled">Five rulebooks</h2>
      <nav class="arches" aria-label="Rulebooks">
        {books.map((book) => (
          <a key={book.id} href={`#/new/${book.id}`}>
            <h3>{book.name}</h3>
            <p>{book.blurb}</p>
          </a>
        ))}
      </nav>

      <h2 class="ruled">Away from the table</h2>
      <nav class="links" aria-label="Tools">
        {menu.map(({ path, title, blurb }) => (
          <a key={path} href={`#/${path}`}>
            <strong>{title}</strong>
            <small>{blurb}</small>
          </a>
        ))}
      </nav>
      <footer class="colophon">
        An unofficial fan tool, not endorsed by Games Workshop or by the authors of these rules.
      </footer>
    </Page>
  );
}

function Resume({ nameOf }: { nameOf: (rulebook: string) => string }) {
  const list = useLoad(() => call("games", {}), []);
  const [all, setAll] = useState(false);
  const games = list.value?.games ?? [];
  const few = 3;
  if (list.busy) return <span aria-busy hidden />;
  if (games.length === 0) return <Problem error={list.error} retry={list.reload} />;
  return (
    <section class="stack tight">
      <h2 class="kicker">Resume</h2>
      <nav class="links one" aria-label="Saved games">
        {games.slice(0, all ? undefined : few).map((game) => (
          <a key={game.id} href={`#/game/${game.id}`}>
            <strong>{game.title}</strong>
            <small>
              {nameOf(game.rulebook)} · {when(game.updated)}
            </small>
          </a>
        ))}
      </nav>
      {!all && games.length > few && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show all {games.length}
        </button>
      )}
    </section>
  );
}

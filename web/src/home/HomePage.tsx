import { useContext, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import { startGame } from "../game/start";
import { OfflineStatus } from "../offline/Status";
import { FileDrop } from "../ui/FileDrop";
import { textOf } from "../ui/files";
import { when } from "../ui/format";
import { handOver } from "../ui/handover";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Menu, Page } from "../ui/Page";
import { go } from "../ui/route";
import { Sheet } from "../ui/Sheet";
import { useRulebooks } from "../ui/shelf";
import { RoseWindow } from "./RoseWindow";

export function HomePage() {
  const books = useRulebooks();
  const menu = useContext(Menu);
  const pagesFor = (starts: Schema["Start"][]) =>
    menu.filter(({ takesFilesOf }) => starts.some(({ rulebook }) => rulebook === takesFilesOf));
  const task = useTask();
  const [undecided, setUndecided] = useState<{ file: UserFile; starts: Schema["Start"][] }>();
  const nameOf = (id: string) => books.find((book) => book.id === id)?.name ?? id;
  const startFrom = (file: UserFile, { rulebook, field }: Schema["Start"]) =>
    startGame({ rulebook, input: { files: { [field]: file } } });

  const take = async (files: UserFile[]) => {
    const [file] = files;
    if (!file || files.length > 1) return handOver(menu.find(({ takesMany }) => takesMany)?.path ?? "", files);
    // An app on an iPhone's home screen cannot be opened by a link, so a link can be pasted.
    const route = /^\s*https?:\/\/\S+?#\/(\S+)\s*$/.exec(textOf(file) ?? "")?.[1];
    if (route) return go(route);
    const { saved, starts } = await call("recognise", { file });
    if (saved) go(`game/${(await call("game-import", { file })).id}`);
    else if (starts?.[0] && starts.length === 1 && pagesFor(starts).length === 0) await startFrom(file, starts[0]);
    else setUndecided({ file, starts: starts ?? [] });
  };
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
          <Resume nameOf={nameOf} />
          <FileDrop
            label="Drop your list"
            hint="A roster, a saved game, or a folder of lists to check"
            multiple
            onFiles={take}
          />
          <button type="button" class="primary" onClick={() => example && task.run(() => startGame(example))}>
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

      {undecided && (
        <Sheet title="What is this for?" onClose={() => setUndecided(undefined)}>
          {pagesFor(undecided.starts).map(({ path, title }) => (
            <button key={path} type="button" class="primary" onClick={() => handOver(path, [undecided.file])}>
              {title}
            </button>
          ))}
          {undecided.starts.map((start) => (
            <button key={start.rulebook} type="button" onClick={() => task.run(() => startFrom(undecided.file, start))}>
              Play {nameOf(start.rulebook)}
            </button>
          ))}
        </Sheet>
      )}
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

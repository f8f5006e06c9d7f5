import { useEffect, useState } from "preact/hooks";
import type { Input } from "../api/types";
import { Fields, withValue } from "../ui/Fields";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { unpack } from "../ui/packing";
import { Rulings } from "../ui/Rulings";
import type { Route } from "../ui/route";
import { useRulebook } from "../ui/shelf";
import { startGame, takePrepared } from "./start";

/** SetupPage starts a game of one rulebook. A link may bring some of its fields and rulings, packed, as "with". */
export function SetupPage({ route }: { route: Route }) {
  const book = useRulebook(route.parts[0]);
  const [prepared] = useState(takePrepared);
  const [input, setInput] = useState(prepared.input);
  const [rulings, setRulings] = useState(prepared.rulings ?? {});
  const task = useTask();
  useEffect(task.clear, [input, rulings]);
  const packed = route.query.get("with");
  const invite = useLoad(async () => {
    if (!packed) return;
    const { rulings: agreed, ...filled } = await unpack<Input & { rulings?: Record<string, string> }>(packed);
    setInput(filled);
    setRulings(agreed ?? {});
  }, [packed]);

  if (!book) {
    return (
      <Page title="No such rulebook">
        <Notice>This link is for a rulebook that this perils does not have.</Notice>
      </Page>
    );
  }
  const event = route.parts[1] === "event" ? book.event : undefined;
  // An example brings its own armies, and is played with the table or the deck that has been chosen, and any code.
  const chosen = Object.entries({ ...input.values, ...input.files }).filter(([name]) =>
    book.game.setup?.some(
      ({ name: own, takes }) =>
        own === name && (takes === "table" || takes === "deck" || (!takes && !(name in (book.game.example ?? {})))),
    ),
  );
  const example = chosen.reduce<Input>((so, [name, file]) => withValue(so, name, file), { values: book.game.example });
  const start = (input: Input) =>
    task.run(() => startGame({ rulebook: book.id, input, rulings }, event && "event-new"));
  return (
    <Page
      title={event?.title ?? book.name}
      kicker={book.title}
      lead={event ? `Set up an event, and see every ${event.player} live.` : book.blurb}
    >
      <form
        class="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          start(input);
        }}
      >
        <Problem error={invite.error} />
        <Fields
          fields={(event ?? book.game).setup ?? []}
          input={input}
          onChange={setInput}
          rulebook={book.id}
          fleeting
        />
        <Rulings rulings={book.rulings ?? []} set={rulings} onChange={setRulings} />
        <Problem error={task.error} />
        <div class="row even">
          <button type="submit" class="primary" disabled={task.busy}>
            Start
          </button>
          {!event && (
            <button type="button" onClick={() => start(example)}>
              Try an example
            </button>
          )}
        </div>
      </form>
      <nav class="links" aria-label={`More for ${book.name}`}>
        {book.event && !event && (
          <a href={`#/new/${book.id}/event`}>
            <strong>{book.event.title}</strong>
          </a>
        )}
        {book.tools?.map(({ name, title }) => (
          <a key={name} href={`#/tool/${book.id}/${name}`}>
            <strong>{title}</strong>
          </a>
        ))}
        <a href={`#/rules/${book.id}`}>
          <strong>Read the rules</strong>
        </a>
      </nav>
    </Page>
  );
}

import "./check.css";
import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import { setUpGame } from "../game/start";
import { Citing } from "../ui/Citation";
import { FileDrop } from "../ui/FileDrop";
import { classes } from "../ui/format";
import { useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { useRulebook } from "../ui/shelf";
import { type Change, type Desk, distinct, type List, replacing, unusedName, useDesk, useEvent } from "./desk";
import { EventPanel } from "./EventPanel";
import { Results } from "./Results";
import { keepingRulings, movingRulings, naming } from "./rulings";
import { useChecks } from "./useChecks";

export function CheckPage() {
  const [desk, change, trouble] = useDesk();
  return (
    <Page title="Check army lists" kicker="8th edition, The Big FAQ 1" wide>
      <Problem error={trouble} />
      {desk ? <Checker desk={desk} change={change} /> : <div aria-busy="true" />}
    </Page>
  );
}

const pasted = "Pasted text";

function Checker({ desk, change }: { desk: Desk; change: Change }) {
  const [event, setEvent] = useEvent();
  const [problems, setProblems] = useState<string[]>([]);
  const [replaced, setReplaced] = useState<UserFile[]>([]);
  const checks = useChecks(desk, event);
  const task = useTask();

  const take = async (dropped: Schema["CheckDropped"]) => {
    const sorted = await call("check-sort", dropped);
    const found = sorted.lists ?? [];
    setProblems(sorted.problems ?? []);
    if (sorted.event) setEvent(keepingRulings(event, sorted.event));
    await change(({ lists, data, earlier }) => {
      const added = distinct(found, found[0]?.name === pasted ? lists : []);
      const older = lists.filter((old) => added.some(({ name, data }) => name === old.name && data !== old.data));
      const superseded = ({ file }: List) => older.some(({ name }) => name === file);
      setReplaced(older);
      return {
        lists: replacing(lists, added),
        data: replacing(data, sorted.data ?? []),
        earlier: [...earlier.filter((old) => !superseded(old)), ...(checks.value?.lists.filter(superseded) ?? [])],
      };
    });
  };
  const keepBoth = () => {
    setReplaced([]);
    return change((old) => ({
      ...old,
      lists: [...distinct(replaced, old.lists), ...old.lists],
      earlier: old.earlier.filter(({ file }) => !replaced.some(({ name }) => name === file)),
    }));
  };
  const remove = (gone: (file: string) => boolean) => {
    setReplaced([]);
    return change((old) => ({
      ...old,
      lists: old.lists.filter(({ name }) => !gone(name)),
      earlier: old.earlier.filter(({ file }) => !gone(file)),
    }));
  };
  /** resend puts a file in a list's place, with its player and its rulings. */
  const resend = async (list: List, file: UserFile) => {
    const others = desk.lists.filter(({ name }) => name !== list.file);
    const name = unusedName(file.name, others);
    const moved = naming(movingRulings(event, list.file, name), list.file, "");
    setEvent(naming(moved, name, list.player ?? ""));
    await change((old) => ({
      ...old,
      lists: [...old.lists.filter((kept) => kept.name !== list.file), { ...file, name }],
      earlier: [...old.earlier.filter((kept) => kept.file !== list.file), { ...list, file: name }],
    }));
  };
  const book = useRulebook("bigfaq");
  const play = (list: List) =>
    book &&
    setUpGame(
      book,
      "army",
      desk.lists.filter(({ name }) => name === list.file),
      event.rulings,
    );

  return (
    <Citing.Provider value={{ rulebook: "bigfaq", rulings: event.rulings }}>
      <div class="split">
        <div class="stack no-print">
          <FileDrop
            label={desk.lists.length ? "Add lists" : "Drop lists here"}
            hint={
              desk.lists.length
                ? undefined
                : "Rosters, text or HTML exports, a folder or a zip. Catalogues and event settings go here too."
            }
            multiple
            keepFolders
            compact={desk.lists.length > 0}
            onFiles={(files) => take({ files })}
          />
          {problems.length > 0 && <Problem error={new Error(problems.join("\n"))} />}
          {replaced.length > 0 && (
            <Notice tone="warning">
              <p>Taken as sent again, in the place of the old: {replaced.map(({ name }) => name).join(", ")}.</p>
              <button type="button" onClick={keepBoth}>
                Keep both
              </button>
            </Notice>
          )}
          <EventPanel
            event={event}
            onChange={setEvent}
            file={checks.busy ? undefined : checks.value?.summary.settings}
          />
          {desk.data.length > 0 && (
            <p class="chosen">
              <span>Catalogues: {desk.data.length}</span>
              <button type="button" class="quiet" onClick={() => change((old) => ({ ...old, data: [] }))}>
                Forget them
              </button>
            </p>
          )}
        </div>
        <div class="stack" aria-busy={checks.busy || task.busy}>
          {desk.lists.length > 0 && (
            <progress
              class={classes("no-print", !checks.busy && "finished")}
              aria-label="Lists checked"
              value={checks.done}
              max={desk.lists.length}
            />
          )}
          <Problem error={checks.error ?? task.error} retry={checks.error && checks.reload} />
          {desk.lists.length === 0 ? (
            <Welcome onExample={() => task.run(() => take({ example: true }))} />
          ) : (
            checks.value && (
              <Results
                {...checks.value}
                busy={checks.busy}
                event={event}
                onEvent={setEvent}
                onRemove={remove}
                onResend={resend}
                onPlay={play}
              />
            )
          )}
        </div>
      </div>
    </Citing.Provider>
  );
}

function Welcome({ onExample }: { onExample: () => void }) {
  return (
    <div class="panel stack">
      <h2>One list, or a whole event's</h2>
      <p>
        Each is checked for its detachment slots, Command Points, Battle Brothers and the FAQ's errata. You get every
        fault at once with its smallest fix, and a message to paste to the player.
      </p>
      <p>
        Add BattleScribe's catalogues to check wargear and prices too, and to fill in the keywords that a file leaves
        out. Name the entrants in the event's settings to see who has sent no list.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={onExample}>
          Try sample lists
        </button>
      </div>
    </div>
  );
}

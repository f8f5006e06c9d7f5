import "./check.css";
import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import { Citing } from "../ui/Citation";
import { FileDrop } from "../ui/FileDrop";
import { useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { useSetting } from "../ui/settings";
import { type Desk, distinct, type EventSettings, keepingRulings, replacing, useDesk } from "./desk";
import { EventPanel } from "./EventPanel";
import { Results } from "./Results";
import { useChecks } from "./useChecks";

export function CheckPage() {
  const [desk, setDesk, trouble] = useDesk();
  return (
    <Page title="Check army lists" kicker="8th edition, The Big FAQ 1" wide>
      <Problem error={trouble} />
      {desk ? <Checker desk={desk} setDesk={setDesk} /> : <div aria-busy="true" />}
    </Page>
  );
}

const pasted = "Pasted text";

function Checker({ desk, setDesk }: { desk: Desk; setDesk: (desk: Desk) => Promise<void> }) {
  const [event, setEvent] = useSetting<EventSettings>("check/event", {});
  const [problems, setProblems] = useState<string[]>([]);
  const [replaced, setReplaced] = useState<UserFile[]>([]);
  const checks = useChecks(desk, event);
  const task = useTask();

  const take = async (dropped: Schema["CheckDropped"]) => {
    const sorted = await call("check-sort", dropped);
    const found = sorted.lists ?? [];
    const added = distinct(found, found[0]?.name === pasted ? desk.lists : []);
    const older = desk.lists.filter((old) => added.some(({ name, data }) => name === old.name && data !== old.data));
    const superseded = ({ file }: { file: string }) => older.some(({ name }) => name === file);
    setProblems(sorted.problems ?? []);
    setReplaced(older);
    if (sorted.event) setEvent(keepingRulings(event, sorted.event));
    await setDesk({
      lists: replacing(desk.lists, added),
      data: replacing(desk.data, sorted.data ?? []),
      earlier: [...desk.earlier.filter((old) => !superseded(old)), ...(checks.value?.lists.filter(superseded) ?? [])],
    });
  };
  const keep = (lists: UserFile[], compared: (file: string) => boolean) => {
    setReplaced([]);
    return setDesk({ ...desk, lists, earlier: desk.earlier.filter(({ file }) => compared(file)) });
  };
  const keepBoth = () =>
    keep([...desk.lists, ...distinct(replaced, desk.lists)], (file) => !replaced.some(({ name }) => name === file));
  const remove = (gone: (file: string) => boolean) =>
    keep(
      desk.lists.filter(({ name }) => !gone(name)),
      (file) => !gone(file),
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
              <button type="button" class="quiet" onClick={() => setDesk({ ...desk, data: [] })}>
                Forget them
              </button>
            </p>
          )}
        </div>
        <div class="stack" aria-busy={checks.busy || task.busy}>
          {checks.busy && desk.lists.length > 0 && (
            <progress class="no-print" aria-label="Lists checked" value={checks.done} max={desk.lists.length} />
          )}
          <Problem error={checks.error ?? task.error} retry={checks.error && checks.reload} />
          {desk.lists.length === 0 ? (
            <Welcome onExample={() => task.run(() => take({ example: true }))} />
          ) : (
            checks.value && <Results {...checks.value} event={event} onEvent={setEvent} onRemove={remove} />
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
      <p>Wargear and codex prices are not checked. Where a file leaves keywords out, it is marked for you to review.</p>
      <div class="row">
        <button type="button" class="primary" onClick={onExample}>
          Try sample lists
        </button>
      </div>
    </div>
  );
}

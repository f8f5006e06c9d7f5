import { openDB } from "idb";
import { useEffect, useState } from "preact/hooks";
import type { Schema, UserFile } from "../api/types";
import { asError } from "../ui/hooks";
import { useSetting } from "../ui/settings";

export type List = Schema["CheckList"];
export type Finding = Schema["CheckFinding"];
export type EventSettings = Schema["CheckEvent"];

/** Desk is an organiser's work in hand. It is kept in this browser, under the version of its format. */
export interface Desk {
  /** In the order in which they came, since a player's latest is the one that counts. */
  lists: UserFile[];
  data: UserFile[];
  /** What each list came to before it was sent again. */
  earlier: List[];
}

const version = "v1";
const emptyDesk: Desk = { lists: [], data: [], earlier: [] };

async function withStore<T>(work: (db: Awaited<ReturnType<typeof openDB>>) => Promise<T>): Promise<T> {
  const db = await openDB("perils-check", 1, { upgrade: (fresh) => void fresh.createObjectStore("desk") });
  return work(db).finally(() => db.close());
}

/** Change makes a new desk of the latest one, which another tab may have changed. */
export type Change = (edit: (desk: Desk) => Desk) => Promise<void>;

const tabs = new BroadcastChannel("perils-check");

/** useDesk gives the desk once it has loaded, a way to change it, and any trouble in keeping it. */
export function useDesk(): [Desk | undefined, Change, Error | undefined] {
  const [desk, setDesk] = useState<Desk>();
  const [trouble, setTrouble] = useState<Error>();
  const warn = (thrown: unknown) =>
    setTrouble(new Error(`This browser will not keep the lists past a reload (${asError(thrown).message}).`));
  useEffect(() => {
    const load = () =>
      withStore<Desk | undefined>((db) => db.get("desk", version))
        .catch(warn)
        .then((kept) => setDesk((shown) => kept ?? shown ?? emptyDesk));
    load();
    tabs.addEventListener("message", load);
    return () => tabs.removeEventListener("message", load);
  }, []);
  const change: Change = (edit) =>
    withStore(async (db) => {
      const { store, done } = db.transaction("desk", "readwrite");
      const next = edit((await store.get(version)) ?? emptyDesk);
      await Promise.all([store.put(next, version), done]);
      setDesk(next);
      tabs.postMessage("changed");
    }).catch((thrown) => {
      warn(thrown);
      setDesk((shown) => edit(shown ?? emptyDesk));
    });
  // What could not be stored is only here, so later changes must start from it.
  const changeHere: Change = async (edit) => setDesk((shown) => edit(shown ?? emptyDesk));
  return [desk, trouble ? changeHere : change, trouble];
}

/** useEvent is the event's settings, as any tab last left them. */
export function useEvent(): [EventSettings, (event: EventSettings) => void] {
  const [, redraw] = useState(0);
  useEffect(() => {
    const bump = () => redraw((count) => count + 1);
    addEventListener("storage", bump);
    return () => removeEventListener("storage", bump);
  }, []);
  return useSetting<EventSettings>("check/event", {});
}

/** unusedName numbers a name that is taken: "list (2).rosz". */
export function unusedName(name: string, files: UserFile[]): string {
  let candidate = name;
  for (let n = 2; files.some((file) => file.name === candidate); n++)
    candidate = name.replace(/(\.\w+)?$/, (extension) => ` (${n})${extension}`);
  return candidate;
}

/** distinct renames the files that share a name with an earlier one, as those from different folders may. */
export function distinct(files: UserFile[], taken: UserFile[] = []): UserFile[] {
  const named: UserFile[] = [];
  for (const file of files) named.push({ ...file, name: unusedName(file.name, [...taken, ...named]) });
  return named;
}

/** replacing adds files in the place of any with the same names. */
export function replacing(old: UserFile[], added: UserFile[]): UserFile[] {
  return [...old.filter((file) => !added.some(({ name }) => name === file.name)), ...added];
}

import { openDB } from "idb";
import { useEffect, useState } from "preact/hooks";
import type { Schema, UserFile } from "../api/types";
import { asError } from "../ui/hooks";

export type List = Schema["CheckList"];
export type Finding = Schema["CheckFinding"];
export type EventSettings = Schema["CheckEvent"];

/** Desk is an organiser's work in hand. It is kept in this browser, under the version of its format. */
export interface Desk {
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

/** useDesk gives the desk once it has loaded, a way to change it, and any trouble in keeping it. */
export function useDesk(): [Desk | undefined, (desk: Desk) => Promise<void>, Error | undefined] {
  const [desk, setDesk] = useState<Desk>();
  const [trouble, setTrouble] = useState<Error>();
  const warn = (thrown: unknown) =>
    setTrouble(new Error(`This browser will not keep the lists past a reload (${asError(thrown).message}).`));
  useEffect(() => {
    withStore<Desk | undefined>((db) => db.get("desk", version))
      .catch(warn)
      .then((kept) => setDesk(kept ?? emptyDesk));
  }, []);
  const change = async (next: Desk) => {
    await withStore((db) => db.put("desk", next, version)).catch(warn);
    setDesk(next);
  };
  return [desk, change, trouble];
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

/** keepingRulings takes an event's settings from a file without losing the corrections and waivers made on the page. */
export function keepingRulings(old: EventSettings, loaded: EventSettings): EventSettings {
  const union = <T>(items: T[], key: (item: T) => unknown[]) => [
    ...new Map(items.map((item) => [key(item).join("\n"), item])).values(),
  ];
  return {
    ...loaded,
    keywords: union([...(old.keywords ?? []), ...(loaded.keywords ?? [])], (k) => [k.list, k.unit, k.add, k.remove]),
    waivers: union([...(old.waivers ?? []), ...(loaded.waivers ?? [])], (w) => [w.list, w.finding]),
  };
}

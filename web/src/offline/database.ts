import { type DBSchema, type IDBPDatabase, openDB, type StoreNames } from "idb";

// This file is the stored format of the offline app. Go owns what is inside records, entries, rows and notes.

/** GameRecord is Go's game.Record, as far as storage needs to know it. */
export interface GameRecord {
  setup: { id: string; rulebook: string; title: string };
  snapshot: { head: string; length: number; updated: string; title?: string };
}

/** Write is Go's store.Write. */
export interface Write {
  head: string;
  record: GameRecord;
  entries: unknown[] | null;
}

export type Notes = Record<string, unknown>;

/** Each table holds one of Go's types: store.Membership, store.Alarm or store.Fork. */
export const tables = ["memberships", "alarms", "forks"] as const;
export type Table = (typeof tables)[number];

/** Place is a topic, which holds notes by key, or one game's part of a table, which holds rows by id. */
export type Place = string | [table: Table, game: string];

interface Layout extends DBSchema {
  games: { key: string; value: GameRecord };
  entries: { key: [game: string, position: number]; value: unknown };
  notes: { key: Place; value: Notes };
}

export type Database = IDBPDatabase<Layout>;

// The tables share the store of notes, so that this stays 1. The first release takes a higher version for blocked
// storage and shows no games. At this one it plays those that it can, and says of the others that it needs an update.
const version = 1;

const unfinished = new Set<{ abort(): void }>();

/** begin starts a transaction that abandon can end. */
function begin<Names extends StoreNames<Layout>[], Mode extends IDBTransactionMode = "readonly">(
  db: Database,
  names: Names,
  mode?: Mode,
  options?: IDBTransactionOptions,
) {
  const tx = db.transaction(names, mode, options);
  unfinished.add(tx);
  const forget = () => unfinished.delete(tx);
  tx.done.then(forget, forget);
  return tx;
}

/** abandon ends every transaction. Safari freezes a page that is left, whose locks would then hold up the next one. */
export function abandon(): void {
  for (const tx of unfinished) {
    try {
      tx.abort();
    } catch {
      // It is already committing.
    }
  }
}

export async function openDatabase(): Promise<Database> {
  const db = await openDB<Layout>("perils", version, {
    upgrade(db) {
      for (const name of ["games", "entries", "notes"] as const) db.createObjectStore(name);
    },
  });
  // If storage is full, the notes stay as they are until the next start.
  await moveNotesToTables(db).catch(() => {});
  return db;
}

/** moveNotesToTables takes up what the first release keeps under the topics game/ID and forks/ID. */
async function moveNotesToTables(db: Database): Promise<void> {
  const tx = begin(db, ["notes"], "readwrite");
  const store = tx.objectStore("notes");
  const move = async (game: string) => {
    const logs = (await store.get(`forks/${game}`)) ?? {};
    const rows = async (table: Table) => (await store.get([table, game])) ?? {};
    const [memberships, alarms, forks] = [await rows("memberships"), await rows("alarms"), await rows("forks")];
    for (const [key, note] of Object.entries((await store.get(`game/${game}`)) ?? {})) {
      const [kind, id = ""] = key.split("/");
      if (!id) memberships[game] = { ...Object(memberships[game]), [key]: note };
      if (kind === "alarm") alarms[id] ??= note;
      if (kind === "fork" && logs[id]) forks[id] = { id, ...Object(note), log: logs[id] };
    }
    for (const [table, value] of Object.entries({ memberships, alarms, forks }))
      await store.put(value, [table as Table, game]);
    await store.delete(`game/${game}`);
    await store.delete(`forks/${game}`);
  };
  const moveAll = async () => {
    for (const topic of await store.getAllKeys(IDBKeyRange.bound("game/", "game/\uffff")))
      await move(String(topic).slice("game/".length));
  };
  await Promise.all([moveAll(), tx.done]);
}

export const reading = <Name extends StoreNames<Layout>>(db: Database, name: Name) =>
  begin(db, [name]).objectStore(name);

export const span = (game: string, from: number, to: number) =>
  IDBKeyRange.bound([game, from], [game, to], false, true);

/** write gives false, and changes nothing, if the head has moved. One transaction keeps two tabs from both winning. */
export async function write(db: Database, { head, record, entries }: Write): Promise<boolean> {
  const { id } = record.setup;
  const tx = begin(db, ["games", "entries"], "readwrite", { durability: "strict" });
  const change = async () => {
    const found = (await tx.objectStore("games").get(id))?.snapshot.head ?? "";
    // A write that seemed to fail may have been made.
    if (found !== head) return found === record.snapshot.head;
    const from = record.snapshot.length - (entries?.length ?? 0);
    await tx.objectStore("entries").delete(span(id, from, Number.POSITIVE_INFINITY));
    await Promise.all((entries ?? []).map(async (entry, i) => tx.objectStore("entries").put(entry, [id, from + i])));
    await tx.objectStore("games").put(record, id);
    return true;
  };
  const changed = change().catch((thrown) => {
    if (!tx.error) tx.abort();
    throw thrown;
  });
  return (await Promise.all([changed, tx.done]))[0];
}

export async function remove(db: Database, id: string): Promise<void> {
  const tx = begin(db, ["games", "entries", "notes"], "readwrite");
  await Promise.all([
    tx.objectStore("games").delete(id),
    tx.objectStore("entries").delete(span(id, 0, Number.POSITIVE_INFINITY)),
    ...tables.map((table) => tx.objectStore("notes").delete([table, id])),
    tx.done,
  ]);
}

export function merged(notes: Notes | undefined, changes: Notes): Notes {
  return Object.fromEntries(Object.entries({ ...notes, ...changes }).filter(([, note]) => note !== null));
}

export async function note(db: Database, place: Place, changes: Notes): Promise<void> {
  const tx = begin(db, ["notes"], "readwrite");
  const store = tx.objectStore("notes");
  const change = async () => store.put(merged(await store.get(place), changes), place);
  await Promise.all([change(), tx.done]);
}

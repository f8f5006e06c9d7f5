import { type DBSchema, type IDBPDatabase, openDB } from "idb";

// This file is the stored format of the offline app. Go owns what is inside records, entries and notes.

/** GameRecord is Go's game.Record, as far as storage needs to know it. */
export interface GameRecord {
  setup: { id: string; rulebook: string; title: string };
  snapshot: { head: string; length: number; updated: string };
}

/** Write is Go's api.Write. */
export interface Write {
  head: string;
  record: GameRecord;
  entries: unknown[] | null;
}

export type Notes = Record<string, unknown>;

interface Layout extends DBSchema {
  games: { key: string; value: GameRecord };
  entries: { key: [game: string, position: number]; value: unknown };
  notes: { key: string; value: Notes };
}

export type Database = IDBPDatabase<Layout>;

const version = 1;

export function openDatabase(): Promise<Database> {
  return openDB<Layout>("perils", version, {
    upgrade(db) {
      for (const name of ["games", "entries", "notes"] as const) db.createObjectStore(name);
    },
  });
}

export const span = (game: string, from: number, to: number) =>
  IDBKeyRange.bound([game, from], [game, to], false, true);

/** write gives false, and changes nothing, if the game's head has moved. One transaction keeps two tabs from both winning. */
export async function write(db: Database, { head, record, entries }: Write): Promise<boolean> {
  const { id } = record.setup;
  const tx = db.transaction(["games", "entries"], "readwrite", { durability: "strict" });
  const change = async () => {
    if (((await tx.objectStore("games").get(id))?.snapshot.head ?? "") !== head) return false;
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

export async function remove(db: Database, id: string, topic: string): Promise<void> {
  const tx = db.transaction(["games", "entries", "notes"], "readwrite");
  await Promise.all([
    tx.objectStore("games").delete(id),
    tx.objectStore("entries").delete(span(id, 0, Number.POSITIVE_INFINITY)),
    tx.objectStore("notes").delete(topic),
    tx.done,
  ]);
}

export function merged(notes: Notes | undefined, changes: Notes): Notes {
  return Object.fromEntries(Object.entries({ ...notes, ...changes }).filter(([, note]) => note !== null));
}

export async function note(db: Database, topic: string, changes: Notes): Promise<void> {
  const tx = db.transaction("notes", "readwrite");
  const change = async () => tx.store.put(merged(await tx.store.get(topic), changes), topic);
  await Promise.all([change(), tx.done]);
}

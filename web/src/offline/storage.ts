import { Signal } from "../ui/signal";
import {
  type Database,
  type GameRecord,
  merged,
  type Notes,
  note,
  openDatabase,
  type Place,
  remove,
  span,
  type Table,
  tables,
  type Write,
  write,
} from "./database";

// This file is Go's store.Store. What the browser will not keep is held in memory, under a warning, and play goes on.

interface Unsaved {
  record: GameRecord;
  entries: unknown[];
  /** The head that the database has, so that the game can be stored after all if room is found. */
  storedHead: string;
}

const unsaved = new Map<string, Unsaved>();
const unsavedNotes = new Map<string, Notes>();

/** atRisk lists the games that would be lost with this tab. It is undefined while all is well. */
export const atRisk = new Signal<GameRecord["setup"][] | undefined>(undefined);

/** stored carries the id of each game that is written, to this tab and to every other. */
export const stored = new Signal("");
let otherTabs: BroadcastChannel | undefined;

const isNewer = (thrown: unknown) => thrown instanceof DOMException && thrown.name === "VersionError";

let opening: Promise<Database | undefined> | undefined;

function database(): Promise<Database | undefined> {
  opening ??= (async () => {
    otherTabs ??= Object.assign(new BroadcastChannel("perils"), {
      onmessage: ({ data }: MessageEvent<string>) => stored.set(data),
    });
    try {
      const db = await openDatabase();
      db.onclose = db.onversionchange = () => {
        db.close();
        opening = undefined;
      };
      return db;
    } catch (thrown) {
      if (isNewer(thrown)) throw thrown;
      atRisk.set(atRisk.value ?? []);
      return undefined;
    }
  })();
  return opening;
}

async function warn(): Promise<void> {
  const allWell = unsaved.size + unsavedNotes.size === 0 && (await database());
  atRisk.set(allWell ? undefined : [...unsaved.values()].map(({ record }) => record.setup));
}

/** keep gives undefined if the database is missing or refuses. */
async function keep(w: Write): Promise<boolean | undefined> {
  const db = await database();
  return db && write(db, w).catch(() => undefined);
}

const store = {
  async games() {
    const records = new Map((await (await database())?.getAll("games"))?.map((record) => [record.setup.id, record]));
    for (const [id, { record }] of unsaved) records.set(id, record);
    return [...records.values()]
      .map(({ setup: { id, rulebook, title }, snapshot: { updated, length } }) => ({
        id,
        rulebook,
        title,
        updated,
        length,
      }))
      .sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
  },

  async load(id: string) {
    return unsaved.get(id)?.record ?? (await database())?.get("games", id);
  },

  async entries(id: string, from: number, to: number) {
    if (from >= to) return [];
    return (
      unsaved.get(id)?.entries.slice(from, to) ??
      (await (await database())?.getAll("entries", span(id, from, to))) ??
      []
    );
  },

  async write(w: Write) {
    const { record } = w;
    const { id } = record.setup;
    const written = unsaved.has(id) ? undefined : await keep(w);
    if (written === false) return false;
    if (written === undefined) {
      if (((await store.load(id))?.snapshot.head ?? "") !== w.head) return false;
      const added = w.entries ?? [];
      const entries = [...(await store.entries(id, 0, record.snapshot.length - added.length)), ...added];
      const storedHead = unsaved.get(id)?.storedHead ?? w.head;
      unsaved.set(id, { record, entries, storedHead });
      if (await keep({ head: storedHead, record, entries })) unsaved.delete(id);
      await warn();
    }
    // Without this the browser may clear the games to make room. It is asked for once there is something to lose.
    if (w.head === "") navigator.storage?.persist?.();
    otherTabs?.postMessage(id);
    stored.set(id);
    return true;
  },

  async delete(id: string) {
    const db = await database();
    if (db) await remove(db, id);
    unsaved.delete(id);
    for (const table of tables) unsavedNotes.delete(String([table, id]));
    await warn();
  },

  async notes(place: Place) {
    return merged(await (await database())?.get("notes", place), unsavedNotes.get(String(place)) ?? {});
  },

  async note(place: Place, notes: Notes) {
    const key = String(place);
    const changes = { ...unsavedNotes.get(key), ...notes };
    const db = await database();
    unsavedNotes.set(key, changes);
    if (db) await note(db, place, changes).then(() => unsavedNotes.delete(key), warn);
    await warn();
  },

  async rows(table: Table, game: string) {
    const rows = await store.notes([table, game]);
    const ids = Object.keys(rows).sort();
    return ids.map((id) => rows[id]);
  },

  /** setRow removes the row if it is given null. */
  async setRow(table: Table, game: string, id: string, row: unknown) {
    await store.note([table, game], { [id]: row });
  },
};

/** answerStore runs one of Go's calls to its Store, and gives the reply as JSON. */
export async function answerStore(method: string, args: string): Promise<string> {
  try {
    return JSON.stringify({
      output: await Reflect.apply(store[method as keyof typeof store], store, JSON.parse(args)),
    });
  } catch (thrown) {
    const message = isNewer(thrown)
      ? "The games here were saved by a newer perils, and have been left as they are. Update perils to open them"
      : `This browser's storage cannot be read (${thrown}). Close the app, and open it again`;
    return JSON.stringify({ problem: { kind: "storage", message } });
  }
}

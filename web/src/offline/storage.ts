import { Signal } from "../ui/signal";
import { isBlocked, isNewer, withDatabase } from "./connection";
import {
  abandon,
  type Database,
  type GameRecord,
  merged,
  type Notes,
  note,
  type Place,
  reading,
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
export const atRisk = new Signal<{ id: string; title: string }[] | undefined>(undefined);

/** stored carries the id of each game that is written, to this tab and to every other. */
export const stored = new Signal("");
let otherTabs: BroadcastChannel | undefined;

/** persistent is false if the browser has said that it may clear the games by itself. */
export const persistent = new Signal(true);

/** keepForGood asks the browser not to clear the games. Some ask their user, so it waits for something to lose. */
async function keepForGood(ask: boolean): Promise<void> {
  const storage: StorageManager | undefined = navigator.storage;
  const isKept = async () => !!(await storage?.persisted().catch(() => false));
  persistent.set(await isKept());
  if (ask && (await storage?.persist().catch(() => false))) persistent.set(true);
}

export function openStorage(): void {
  otherTabs = Object.assign(new BroadcastChannel("perils"), {
    onmessage: ({ data }: MessageEvent<string>) => stored.set(data),
  });
  addEventListener("pagehide", abandon);
  keepForGood(false);
}

function warn(): void {
  const allWell = unsaved.size + unsavedNotes.size === 0 && !isBlocked();
  if (allWell && !atRisk.value) return;
  atRisk.set(
    allWell ? undefined : [...unsaved.values()].map(({ record }) => ({ id: record.setup.id, title: titleOf(record) })),
  );
}

const titleOf = ({ setup, snapshot }: GameRecord) => snapshot.title ?? setup.title;

/** ifOpen gives undefined if storage is blocked. */
const ifOpen = <T>(work: (db: Database) => Promise<T>) =>
  withDatabase(work)
    .catch((thrown) => {
      if (isNewer(thrown) || !isBlocked()) throw thrown;
      return undefined;
    })
    .finally(warn);

/** keep gives undefined if the database is missing or refuses. */
const keep = (w: Write) =>
  withDatabase((db) => write(db, w)).catch((thrown) => {
    if (isNewer(thrown)) throw thrown;
    return undefined;
  });

const store = {
  async games() {
    const records = new Map(
      (await ifOpen((db) => reading(db, "games").getAll()))?.map((record) => [record.setup.id, record]),
    );
    for (const [id, { record }] of unsaved) records.set(id, record);
    return [...records.values()]
      .map((record) => {
        const { setup, snapshot } = record;
        const { updated, length } = snapshot;
        return { id: setup.id, rulebook: setup.rulebook, title: titleOf(record), updated, length };
      })
      .sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
  },

  async load(id: string) {
    return unsaved.get(id)?.record ?? ifOpen((db) => reading(db, "games").get(id));
  },

  async entries(id: string, from: number, to: number) {
    if (from >= to) return [];
    return (
      unsaved.get(id)?.entries.slice(from, to) ??
      (await ifOpen((db) => reading(db, "entries").getAll(span(id, from, to)))) ??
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
      warn();
    }
    if (w.head === "") keepForGood(true);
    otherTabs?.postMessage(id);
    stored.set(id);
    return true;
  },

  async delete(id: string) {
    await ifOpen((db) => remove(db, id));
    unsaved.delete(id);
    for (const table of tables) unsavedNotes.delete(String([table, id]));
    warn();
  },

  async notes(place: Place) {
    return merged(await ifOpen((db) => reading(db, "notes").get(place)), unsavedNotes.get(String(place)) ?? {});
  },

  async note(place: Place, notes: Notes) {
    const key = String(place);
    const changes = { ...unsavedNotes.get(key), ...notes };
    await withDatabase((db) => note(db, place, changes)).then(
      () => unsavedNotes.delete(key),
      () => unsavedNotes.set(key, changes),
    );
    warn();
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

export const isReading = (method: string) => ["games", "load", "entries", "notes", "rows"].includes(method);

/** answerStore runs one of Go's calls to its Store, and gives the reply as JSON. */
export async function answerStore(method: string, args: string): Promise<string> {
  try {
    return JSON.stringify({
      output: await Reflect.apply(store[method as keyof typeof store], store, JSON.parse(args)),
    });
  } catch (thrown) {
    const message = isNewer(thrown)
      ? "The games here were saved by a newer perils, and have been left as they are. Update perils to open them"
      : `This browser's storage cannot be read (${thrown}). Try again, or else close the app and open it`;
    return JSON.stringify({ problem: { kind: "storage", message } });
  }
}

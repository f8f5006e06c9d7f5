import { type Database, openDatabase } from "./database";

// This file keeps a working connection to the database. iOS can leave one dead, with no event, once a phone has been in
// a pocket, so any failure is tried once more on a new connection.

/** patience is how long the browser gets to answer. A dead connection may never do so. */
const patience = 10_000;

export const isNewer = (thrown: unknown) => thrown instanceof DOMException && thrown.name === "VersionError";

let opening: Promise<Database> | undefined;
let hasOpened = false;

/** isBlocked is true while the browser has never let the database be opened. There is then nothing in it to read. */
export const isBlocked = () => !hasOpened;

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("It does not answer", "TimeoutError")), patience);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function open(): Promise<Database> {
  const db = await openDatabase();
  hasOpened = true;
  db.onversionchange = () => db.close();
  return db;
}

async function attempt<T>(work: (db: Database) => Promise<T>): Promise<T> {
  opening ??= open();
  const connection = opening;
  try {
    return await inTime(connection.then(work));
  } catch (thrown) {
    if (opening === connection) opening = undefined;
    connection.then(
      (db) => db.close(),
      () => {},
    );
    throw thrown;
  }
}

/** withDatabase does some work, which must be safe to do twice. */
export const withDatabase = <T>(work: (db: Database) => Promise<T>) => attempt(work).catch(() => attempt(work));

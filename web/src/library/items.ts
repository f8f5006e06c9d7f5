import { useEffect } from "preact/hooks";
import { call, isRefusal } from "../api/client";
import type { InputOf, Schema, UserFile } from "../api/types";
import { Signal, useSignal } from "../ui/signal";

export type Item = Schema["Item"];

const library = new Signal<Item[] | undefined>(undefined);

/** origins gives the id of the item that a file came from, or was kept as. */
export const origins = new WeakMap<UserFile, string>();

export async function refreshLibrary(): Promise<Item[]> {
  const items = (await call("library", {})).items ?? [];
  library.set(items);
  return items;
}

/** useLibrary lists what the library has of one kind, or what one rulebook can use of that. */
export function useLibrary(kind?: string, rulebook?: string): Item[] {
  // A picker that cannot be filled is left out. The library's own page says why.
  useEffect(() => void refreshLibrary().catch(() => {}), []);
  return (useSignal(library) ?? []).filter(
    (item) => (!kind || item.kind === kind) && (!rulebook || (item.rulebooks?.includes(rulebook) ?? true)),
  );
}

export async function openItem(item: string): Promise<UserFile> {
  const file = await call("library-open", { item });
  origins.set(file, item);
  return file;
}

type Keeping = InputOf<"library-keep">;

export async function keep(keeping: Keeping): Promise<Item> {
  const item = await call("library-keep", keeping);
  origins.set(keeping.file, item.id);
  await refreshLibrary();
  return item;
}

/** keepIfReadable passes over a file with a mistake in it, which whatever uses the file will name. */
export async function keepIfReadable(keeping: Keeping): Promise<Item | undefined> {
  try {
    return await keep(keeping);
  } catch (thrown) {
    if (!isRefusal(thrown, "invalid")) throw thrown;
  }
}

/** dataFor adds, to the catalogues that came with a file, those in the library that it draws on. */
export async function dataFor(file: UserFile, given: UserFile[] = []): Promise<UserFile[]> {
  const kept = (await call("library-data", { file })).files ?? [];
  return [...given, ...kept.filter(({ data }) => !given.some((other) => other.data === data))];
}

/** isData goes by a file's name, which is enough to sort what was dropped together. */
export const isData = ({ name }: UserFile) => /\.(gst|cat)z?$/i.test(name);

import { useEffect } from "preact/hooks";
import type { Field, Input, UserFile } from "../api/types";
import { openItem, origins, useLibrary } from "../library/items";
import { withValue } from "../ui/Fields";
import { useLoad } from "../ui/hooks";
import { readSetting, useSetting, writeSetting } from "../ui/settings";

/** InHand is the table, codex or deck that a rulebook's tools are working on, and its item in the library. */
interface InHand {
  value: UserFile | string;
  item?: string;
}

// A setting is parsed afresh at each reading. These are the files themselves, whose origins are known.
const held = new Map<string, UserFile | string>();

/** useToolInput keeps a tool's form between visits. All of a rulebook's tools share the files that the library takes. */
export function useToolInput(rulebook: string, tool: string, fields: Field[]) {
  const [own, setOwn] = useSetting<Input>(`tool/${rulebook}/${tool}`, {});
  const shared = fields.filter(({ takes }) => takes).map(({ name }) => ({ name, key: `in-hand/${rulebook}/${name}` }));
  const hold = (key: string, value: UserFile | string) => {
    held.set(key, value);
    writeSetting<InHand>(key, { value, item: typeof value === "string" ? undefined : origins.get(value) });
  };

  const opened = useLoad(async () => {
    for (const { key } of shared) {
      const kept = held.has(key) ? undefined : readSetting<InHand | null>(key, null);
      if (!kept) continue;
      // The setting's copy stands in for an item that has been deleted.
      hold(key, kept.item ? await openItem(kept.item).catch(() => kept.value) : kept.value);
    }
  }, []);
  // A file gets its item a moment after it is chosen.
  const items = useLibrary().map(({ id }) => id);
  useEffect(() => {
    for (const { key } of shared) {
      const value = held.get(key);
      if (value) hold(key, value);
    }
  }, [items.join()]);

  const input = shared.reduce((so, { name, key }) => {
    const value = held.get(key);
    return value === undefined ? so : withValue(so, name, value);
  }, own);
  const setInput = (next: Input) => {
    for (const { name, key } of shared) {
      const value = next.files?.[name] ?? next.values?.[name];
      if (value !== undefined) hold(key, value);
    }
    const isOwn = ([name]: [string, unknown]) => !shared.some((field) => field.name === name);
    setOwn({
      values: Object.fromEntries(Object.entries(next.values ?? {}).filter(isOwn)),
      files: Object.fromEntries(Object.entries(next.files ?? {}).filter(isOwn)),
    });
  };
  return { input, setInput, opening: opened.busy };
}

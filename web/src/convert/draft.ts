import { useState } from "preact/hooks";
import type { Schema, UserFile } from "../api/types";
import { useSetting } from "../ui/settings";

export type FantasyUnit = Schema["ConvertFantasyUnit"];
export type Facts = Schema["ConvertFacts"];
export type Guide = Schema["ConvertGuide"];
export type Values = Record<string, string>;

/** Row is a unit, with what it was made from, so that it can be opened again. */
export interface Row {
  unit: FantasyUnit;
  typed?: Values;
  picked?: Picking;
}

export interface Picking {
  entry: string;
  picks: Record<string, number>;
}

/** Draft is the army on the page. */
export interface Draft {
  about: Omit<Schema["ConvertFantasyArmy"], "units">;
  rows: Row[];
  rulings: Values;
}

/** Catalogue is an army book that units are picked from, with the files that came with it. */
export interface Catalogue {
  file: UserFile;
  data: UserFile[];
}

export const blank: Draft = { about: {}, rows: [], rulings: {} };

export function armyOf({ about, rows }: Draft): Schema["ConvertFantasyArmy"] {
  return { ...about, units: rows.map(({ unit }) => unit) };
}

/** useDraft keeps the army between visits, and can take back the changes of this one. */
export function useDraft() {
  const [kept, keep] = useSetting("convert-draft", blank);
  const [draft, setDraft] = useState(kept);
  const [earlier, setEarlier] = useState<Draft[]>([]);
  const show = (next: Draft) => {
    keep(next);
    setDraft(next);
  };
  const change = (part: Partial<Draft>) => {
    setEarlier([draft, ...earlier]);
    show({ ...draft, ...part });
  };
  const [last, ...rest] = earlier;
  return {
    draft,
    change,
    /** replace puts rows in place of the one at an index, or at the end. */
    replace: (at: number | undefined, rows: Row[]) =>
      change({ rows: [...draft.rows.slice(0, at), ...rows, ...(at === undefined ? [] : draft.rows.slice(at + 1))] }),
    undo:
      last &&
      (() => {
        setEarlier(rest);
        show(last);
      }),
  };
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { InputOf, Schema, UserFile } from "../api/types";
import { useSetting } from "../ui/settings";

export type FantasyUnit = Schema["ConvertFantasyUnit"];
export type Facts = Schema["ConvertFacts"];
export type Guide = Schema["ConvertGuide"];
export type Values = Record<string, string>;

/** Row is a unit. One that is still as it was picked can be opened in its catalogue again. */
export interface Row {
  unit: FantasyUnit;
  picked?: Picking;
}

export interface Picking {
  /** The name of the catalogue's file. */
  from?: string;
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

const rowsOf = (units: FantasyUnit[] | null): Row[] => (units ?? []).map((unit) => ({ unit }));

/** draftOf opens an army, under the rulings that it was saved with if it has any. */
export function draftOf({ units, rulings, ...about }: Schema["ConvertFantasyArmy"], otherwise: Values): Draft {
  return { about, rows: rowsOf(units), rulings: rulings ?? otherwise };
}

export function fixed({ about, rows }: Draft, { edits, charts }: Schema["ConvertFix"]): Partial<Draft> {
  const edited = (row: Row, i: number) => {
    const edit = edits?.find(({ at }) => at === i);
    return edit ? rowsOf(edit.units) : row;
  };
  return { about: { ...about, charts: charts ?? about.charts }, rows: rows.flatMap(edited) };
}

/** replaced puts rows in place of the one at an index, or at the end. */
export function replaced({ rows }: Draft, at: number | undefined, made: Row[]): Partial<Draft> {
  return { rows: at === undefined ? [...rows, ...made] : rows.flatMap((row, i) => (i === at ? made : row)) };
}

/** useDraft keeps the army and the facts between visits, and can take back the changes of this one. */
export function useDraft(remembered: Facts) {
  const [kept, keep] = useSetting("convert-draft", blank);
  const [now, setNow] = useState({ draft: kept, facts: remembered });
  const [earlier, setEarlier] = useState<(typeof now)[]>([]);
  const show = (next: typeof now) => {
    keep(next.draft);
    setNow(next);
  };
  const change = (part: Partial<Draft>, facts = now.facts) => {
    setEarlier([now, ...earlier]);
    show({ draft: { ...now.draft, ...part }, facts });
  };
  const [last, ...rest] = earlier;
  return {
    ...now,
    change,
    /** remember changes the facts, and any part of the draft with them, as one step to undo. */
    remember: async (learnt: InputOf<"convert-facts">, part: Partial<Draft> = {}) =>
      change(part, await call("convert-facts", learnt)),
    undo:
      last &&
      (async () => {
        if (last.facts !== now.facts) await call("convert-facts", { forget: true, add: last.facts });
        setEarlier(rest);
        show(last);
      }),
  };
}

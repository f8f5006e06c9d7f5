import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import type { Catalogue, Facts } from "./draft";

/** Intake is what some dropped files held. */
export interface Intake {
  army?: Schema["ConvertFantasyArmy"];
  catalogue?: Catalogue;
  facts: Facts[];
}

const isSystem = ({ name }: UserFile) => /\.gstz?$/i.test(name);
const isBook = ({ name }: UserFile) => /\.catz?$/i.test(name);

/** takeIn reads files that were dropped together. Catalogues that come with a roster give it unit sizes. */
export async function takeIn(files: UserFile[]): Promise<Intake> {
  const data = files.length > 1 ? files.filter((file) => isSystem(file) || isBook(file)) : [];
  const lists = files.filter((file) => !data.includes(file));
  const books = data.filter(isBook);
  const intake: Intake = { facts: [] };
  for (const file of lists.length > 0 ? lists : books.length > 0 ? books : files) {
    const others = data.filter((other) => other !== file);
    const { army, entries, facts } = await call("convert-read", { file, data: others });
    if (army && (entries ? intake.catalogue : intake.army))
      throw new Error("That is more than one army. Drop one at a time.");
    if (facts) intake.facts.push(facts);
    else if (entries) intake.catalogue = { file, data: others };
    else intake.army = army;
  }
  return intake;
}

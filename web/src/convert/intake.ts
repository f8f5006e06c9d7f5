import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import { dataFor, isData } from "../library/items";
import type { Catalogue, Facts } from "./draft";

/** Intake is what some dropped files held. Several lists make one army. */
export interface Intake {
  army?: Schema["ConvertFantasyArmy"];
  catalogue?: Catalogue;
  facts: Facts[];
}

const isBook = ({ name }: UserFile) => /\.catz?$/i.test(name);

/** takeIn reads files that were dropped together, with the catalogues among them and in the library. */
export async function takeIn(files: UserFile[]): Promise<Intake> {
  const data = files.filter(isData);
  const lists = files.filter((file) => !isData(file));
  const books = data.filter(isBook);
  const intake: Intake = { facts: [] };
  for (const file of lists.length > 0 ? lists : books.length > 0 ? books.slice(0, 1) : files) {
    const others = (await dataFor(file, data)).filter((other) => other.data !== file.data);
    const { army, entries, facts } = await call("convert-read", { file, data: others });
    if (facts) intake.facts.push(facts);
    else if (entries) intake.catalogue = { file, data: others };
    else if (army && intake.army) intake.army = await call("convert-combine", { army: intake.army, others: [army] });
    else intake.army = army;
  }
  return intake;
}

import type { Field, Input, Rulebook, Schema } from "../api/types";
import { withValue } from "../ui/Fields";

export type Experiment = Schema["LabExperiment"];
export type Report = Schema["LabReport"];
export type Question = NonNullable<Rulebook["questions"]>[number];
/** Change lays some settings over the experiment. */
export type Change = (changes: Partial<Experiment>) => void;

export const someDice: Experiment = { expression: "2D6" };

/** asking starts a question, with the first example wherever a file or a choice is needed. */
export function asking(book: Rulebook, question = book.questions?.[0]): Experiment {
  const needed = (question?.fields ?? []).filter((field) => isNeeded(field) && field.options?.length);
  const values = Object.fromEntries(needed.map(({ name, options }) => [name, options?.[0]?.id ?? ""]));
  return { rulebook: book.id, question: question?.name, input: { values } };
}

function isNeeded(field: Field): boolean {
  return !field.default && !field.optional;
}

/** unfilled lists the fields that must be filled in before there is anything to ask. */
export function unfilled({ input, sweep }: Experiment, question?: Question): Field[] {
  const given = (name: string) => input?.values?.[name] || input?.files?.[name] || sweep?.field === name;
  return (question?.fields ?? []).filter((field) => isNeeded(field) && !given(field.name));
}

export function sweeps({ rulebook, sweep, expression, versus }: Experiment): boolean {
  return rulebook ? !!sweep : /n/i.test(`${expression ?? ""}${versus?.expression ?? ""}`);
}

/** inUse leaves out the settings of a sweep while there is none, so that they are kept but do no harm. */
export function inUse(experiment: Experiment): Experiment {
  return sweeps(experiment) ? experiment : { ...experiment, sweep: undefined, target: undefined };
}

function entries(input?: Input) {
  return [...Object.entries(input?.values ?? {}), ...Object.entries(input?.files ?? {})];
}

/** overlay is version B's whole form: A's, with B's changes. */
export function overlay(base: Input = {}, changes?: Input): Input {
  return entries(changes).reduce((input, [name, value]) => withValue(input, name, value), base);
}

/** difference is what version B keeps of its form. The rest follows A. */
export function difference(base: Input = {}, whole: Input, fields: Field[]): Input {
  const inBase = (name: string) =>
    base.files?.[name] ?? base.values?.[name] ?? fields.find((field) => field.name === name)?.default ?? "";
  return entries(whole)
    .filter(([name, value]) => value !== inBase(name))
    .reduce<Input>((input, [name, value]) => withValue(input, name, value), {});
}

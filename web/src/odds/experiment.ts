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
export function unfilled({ input, sweep, down }: Experiment, question?: Question): Field[] {
  const given = (name: string) =>
    input?.values?.[name] || input?.files?.[name] || sweep?.field === name || down?.field === name;
  return (question?.fields ?? []).filter((field) => isNeeded(field) && !given(field.name));
}

/** hasVariable goes by the letters of dice, so that the n of "min" and the m of "match" are none. Go has the last word. */
function hasVariable({ expression = "", versus }: Experiment, name: string): boolean {
  const words = `${expression} ${versus?.expression ?? ""}`.toLowerCase().match(/[a-z_]+/g) ?? [];
  const isNamed = (word: string) => new RegExp(`\\b${word}\\s*=[^;]*;`, "i").test(expression);
  return words.some((word) => word.includes(name) && !/[aeiu]/.test(word) && !isNamed(word));
}

export function sweeps(experiment: Experiment): boolean {
  return experiment.rulebook ? !!experiment.sweep : hasVariable(experiment, "n");
}

export function maps(experiment: Experiment): boolean {
  return sweeps(experiment) && (experiment.rulebook ? !!experiment.down : hasVariable(experiment, "m"));
}

/** inUse leaves out the settings that have nothing to act on, so that they are kept but do no harm. */
export function inUse(experiment: Experiment): Experiment {
  if (maps(experiment)) return { ...experiment, target: undefined };
  return { ...experiment, down: undefined, ...(!sweeps(experiment) && { sweep: undefined, target: undefined }) };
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

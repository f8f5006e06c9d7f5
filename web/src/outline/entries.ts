import type { Schema } from "../api/types";

export type Shape = Schema["OutlineShape"];
export type Entry = Schema["OutlineEntry"];
type Slot = Schema["OutlineSlot"];
type Values = Record<string, string>;

const applies = ({ when, is }: Slot, values: Values) => !when || !!is?.includes(values[when] ?? "");

/** slotsOf lists those that apply, and any other that has a value, so that nothing in a file is out of sight. */
export function slotsOf(shape: Shape, values: Values = {}): Slot[] {
  const slots = shape.slots ?? [];
  return slots.filter((slot) => {
    const namesakes = slots.filter(({ field }) => field.name === slot.field.name);
    const applying = namesakes.find((other) => applies(other, values));
    return slot === (applying ?? (values[slot.field.name] && namesakes[0]));
  });
}

/** settled empties the slots that no longer apply after a change, and starts those that now do. */
export function settled(shape: Shape, before: Values | undefined, after: Values): Values {
  const values = { ...after };
  for (const slot of shape.slots ?? []) {
    if (before && applies(slot, before) && !applies(slot, after)) delete values[slot.field.name];
  }
  for (const slot of shape.slots ?? []) {
    if (slot.start && applies(slot, values) && !(before && applies(slot, before))) values[slot.field.name] = slot.start;
  }
  return values;
}

/** fieldOf offers what the file has, even if that is none of the options. */
export function fieldOf({ field }: Slot, values: Values = {}): Schema["FormField"] {
  const options = field.options ?? [];
  const given = field.kind.startsWith("choice") ? (values[field.name]?.split(",") ?? []) : [];
  const others = given.filter((id) => id && !options.some((option) => option.id === id));
  return { ...field, options: [...options, ...others.map((id) => ({ id, label: id }))] };
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** titleOf names an entry by its values, with options by their labels. */
export function titleOf(shape: Shape, { values }: Entry): string {
  const slots = slotsOf(shape, values);
  const parts = (shape.titles ?? []).map((key) => {
    const options = slots.find(({ field }) => field.name === key)?.field.options;
    return options?.find(({ id }) => id === values?.[key])?.label ?? values?.[key];
  });
  return parts.filter(Boolean).join(": ") || capital(shape.label);
}

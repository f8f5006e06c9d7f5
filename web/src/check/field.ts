import type { Field } from "../api/types";

export function field(kind: Field["kind"], label: string, more: Partial<Field> = {}): Field {
  return { name: label, label, kind, least: 0, most: 0, ...more };
}

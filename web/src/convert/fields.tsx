import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Field } from "../api/types";
import { Control } from "../ui/Fields";
import { textFile } from "../ui/files";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import type { Values } from "./draft";

export const statNames = ["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"];

export function optionsOf(names: string[] | null | undefined) {
  return (names ?? []).map((id) => ({ id, label: id }));
}

/** useValues holds a form's values by the labels of its fields. */
export function useValues(initial: Values) {
  const [values, setValues] = useState(initial);
  const set = (name: string, value: string) => setValues((before) => ({ ...before, [name]: value }));
  const control = (name: string, kind: Field["kind"], more: Partial<Field> = {}) => (
    <Control
      key={name}
      field={{ name, label: name, kind, least: 0, most: 1000, ...more }}
      value={values[name] ?? more.default ?? ""}
      onChange={(value) => set(name, value)}
    />
  );
  const stats = (legend: string, prefix = "") => (
    <StatInputs
      legend={legend}
      statOf={(name) => values[prefix + name] ?? ""}
      onChange={(name, value) => set(prefix + name, value)}
    />
  );
  return { values, control, stats };
}

interface StatProps {
  legend: string;
  statOf: (name: string) => string;
  onChange: (name: string, value: string) => void;
}

export function StatInputs({ legend, statOf, onChange }: StatProps) {
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="stat-inputs">
        {statNames.map((name) => (
          <label key={name}>
            {name}
            <input
              type="text"
              autocomplete="off"
              value={statOf(name)}
              onInput={(event) => onChange(name, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** readRows has Go read a form as the rows of a sheet, so that typed and saved values mean the same. */
export function readRows(rows: Values[]) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ""))];
  const text = lines.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\n");
  return call("convert-read", { file: textFile("", text) }).catch((refusal: Error) => {
    throw new Error(refusal.message.replace(/^Line \d+: /gm, ""));
  });
}

interface FormProps {
  action: string;
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps) {
  const task = useTask();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        task.run(onSubmit);
      }}
    >
      {children}
      <footer class="stack tight">
        <Problem error={task.error} />
        <button type="submit" class="primary" disabled={task.busy}>
          {action}
        </button>
      </footer>
    </form>
  );
}

interface CountProps {
  field: { name: string; label: string; least: number; most: number };
  count: number;
  onChange: (count: number) => void;
}

/** Count keeps what is being typed, since "2" on the way to "25" may be under the minimum. */
export function Count({ field, count, onChange }: CountProps) {
  const [typed, setTyped] = useState<string>();
  const take = (value: string) => {
    setTyped(value);
    if (/^\d{1,4}$/.test(value)) onChange(Number(value));
  };
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <Control field={{ ...field, kind: "number" }} value={typed ?? String(count)} onChange={take} />
    </div>
  );
}

/** listOf splits at the commas that are outside brackets, so that "Hatred (Orcs, Goblins)" stays whole. */
export const listOf = (text = "") =>
  text
    .split(/,(?![^(]*\))/)
    .map((item) => item.trim())
    .filter(Boolean);

/** Fold stays as it began, or as the player left it, while what is typed in it changes its title. */
export function Fold({ title, open, children }: { title: string; open: boolean; children: ComponentChildren }) {
  const [began] = useState(open);
  return (
    <details open={began}>
      <summary>{title}</summary>
      <div class="stack under">{children}</div>
    </details>
  );
}

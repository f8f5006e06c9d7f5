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
      value={values[name] ?? ""}
      onChange={(value) => set(name, value)}
    />
  );
  const stats = (legend: string, prefix = "") => (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="stat-inputs">
        {statNames.map((name) => (
          <label key={name}>
            {name}
            <input
              type="text"
              autocomplete="off"
              value={values[prefix + name] ?? ""}
              onInput={(event) => set(prefix + name, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
  return { values, control, stats };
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

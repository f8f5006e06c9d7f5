import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Field, Input, Move, View } from "../api/types";
import type { Button } from "../board/Buttons";
import { Fields } from "../ui/Fields";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";

interface Props {
  view: View;
  button: Button;
  move: (move: Move) => Promise<void>;
  onClose: () => void;
}

/** current drops what was filled in for fields, or options, that a later choice has taken away. */
function current(input: Input, fields: Field[]): Input {
  const stands = (name: string, value?: string) => {
    const field = fields.find((candidate) => candidate.name === name);
    return field && (field.kind !== "choice" || !value || field.options?.some(({ id }) => id === value));
  };
  return {
    values: Object.fromEntries(Object.entries(input.values ?? {}).filter(([name, value]) => stands(name, value))),
    files: Object.fromEntries(Object.entries(input.files ?? {}).filter(([name]) => stands(name))),
  };
}

/** ActionForm asks for whatever a button has not filled in. Its fields are fetched again as they are answered. */
export function ActionForm({ view, button, move, onClose }: Props) {
  const [input, setInput] = useState<Input>({ values: button.args });
  const task = useTask();
  useEffect(task.clear, [input]);
  const fetchFields = async (signal?: AbortSignal) =>
    (await call("game-form", { game: view.id, action: button.action, input: { values: input.values } }, signal))
      .fields ?? [];
  const form = useLoad(fetchFields, [input.values]);
  const fields = form.value ?? [];

  const given = (field: Field) => button.args?.[field.name] !== undefined;
  const subjects = fields.flatMap(
    (field) => field.options?.find(({ id }) => id === button.args?.[field.name])?.label ?? [],
  );
  const title = view.actions?.find(({ id }) => id === button.action)?.label ?? button.label;

  const submit = (event: Event) => {
    event.preventDefault();
    task.run(async () => {
      await move({ kind: "begin", action: button.action, input: current(input, await fetchFields()) });
      onClose();
    });
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit} aria-busy={form.busy || task.busy}>
        {subjects.length > 0 && <p class="kicker">{subjects.join(" · ")}</p>}
        <Fields
          fields={fields.filter((field) => !given(field))}
          input={input}
          onChange={setInput}
          rulebook={view.rulebook}
        />
        <footer class="stack tight">
          <Problem error={task.error ?? form.error} />
          <button type="submit" class="primary" disabled={!form.value}>
            Done
          </button>
        </footer>
      </form>
    </Sheet>
  );
}

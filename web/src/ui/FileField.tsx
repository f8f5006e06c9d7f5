import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Field, UserFile } from "../api/types";
import { FileDrop } from "./FileDrop";
import { download, textFile, textOf } from "./files";
import { useTask } from "./hooks";
import { Problem } from "./Notice";

interface Props {
  field: Field;
  /** The user's file, or the id of an example, or "" for neither. */
  value: UserFile | string;
  onChange: (value: UserFile | string) => void;
}

/** FileField takes a file or an example, and lets either be edited in place if it is text. */
export function FileField({ field, value, onChange }: Props) {
  const [editing, setEditing] = useState(false);
  const task = useTask();
  const examples = field.options ?? [];
  const file = typeof value === "string" ? undefined : value;
  const example = examples.find(({ id }) => id === value);
  const others = examples.filter((other) => other !== example);
  const text = file && textOf(file);

  const edit = () =>
    task.run(async () => {
      const opened = example ? await call("example", { id: example.id, label: example.label }) : file;
      onChange(opened ?? textFile("Pasted text", ""));
      setEditing(true);
    });
  const choose = (chosen: UserFile | string) => {
    setEditing(false);
    onChange(chosen);
  };

  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      {field.help && <small>{field.help}</small>}
      {(file || example) && (
        <div class="chosen">
          <strong>{file?.name ?? example?.label}</strong>
          {!editing && (example || text !== undefined) && (
            <button type="button" class="quiet" onClick={edit}>
              Edit
            </button>
          )}
          {editing && file && (
            <button type="button" class="quiet" onClick={() => download(file)}>
              Save a copy
            </button>
          )}
          {value !== field.default && (
            <button type="button" class="quiet" onClick={() => choose(field.default ?? "")}>
              Remove
            </button>
          )}
        </div>
      )}
      {editing && file && (
        <textarea
          class="code"
          rows={14}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-label={`${field.label}, as text`}
          value={text}
          onInput={(event) => onChange(textFile(file.name, event.currentTarget.value))}
        />
      )}
      {!file && (
        <>
          <FileDrop
            compact
            noPaste
            label={example ? "Use your own file" : "Choose a file"}
            onFiles={([f]) => choose(f ?? "")}
          />
          <div class="row">
            {!example && (
              <button type="button" class="quiet" onClick={edit}>
                Paste text
              </button>
            )}
            {others.length > 0 && (
              <select
                class="samples"
                aria-label={`${field.label}: samples`}
                value=""
                onChange={(e) => choose(e.currentTarget.value)}
              >
                <option value="">Use a sample…</option>
                {others.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </div>
        </>
      )}
      <Problem error={task.error} />
    </fieldset>
  );
}

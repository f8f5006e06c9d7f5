import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Field, Schema, UserFile } from "../api/types";
import { ItemPicker } from "../library/ItemPicker";
import { openItem, origins, useLibrary } from "../library/items";
import { useKeeping } from "../library/useKeeping";
import { Outline } from "../outline/Outline";
import { FileDrop } from "./FileDrop";
import { download, textFile, textOf } from "./files";
import { useTask } from "./hooks";
import { Notice, Problem } from "./Notice";
import { Confirm } from "./Sheet";
import { useRulebook } from "./shelf";
import { Tabs } from "./Tabs";

/** Shelving says how a form's files go to and from the library. */
export interface Shelving {
  /** Without one, the form does not use the library. */
  rulebook?: string;
  /** Edits are only tried out, and leave the library's copy as it is. */
  tryingOut?: boolean;
  /** The page forgets its form, so an edit that the library refuses would be lost with it. */
  fleeting?: boolean;
}

interface Props extends Shelving {
  field: Field;
  /** The user's file, or the id of an example, or "" for neither. */
  value: UserFile | string;
  /** The form's other files, which this one may need in order to be read. */
  others?: Record<string, UserFile>;
  onChange: (value: UserFile | string) => void;
}

const ways = [
  { id: "form", title: "In a form" },
  { id: "text", title: "As text" },
];

async function copyOf({ id, label }: Schema["FormOption"]): Promise<UserFile> {
  const { name, data } = await call("example", { id, label });
  return { name: name.replace(id, `${label.replace(/^Sample: /, "")} (edited)`), data };
}

/** FileField takes a file, an example or something from the library, and lets it be edited in forms or as text. */
export function FileField({ field, value, others, rulebook, tryingOut, fleeting, onChange }: Props) {
  const [editing, setEditing] = useState<"begun" | "sampled" | "changed">();
  const [asText, setAsText] = useState(false);
  const hasForms = !!useRulebook(rulebook)?.forms?.includes(field.takes ?? "");
  const [removing, setRemoving] = useState(false);
  const task = useTask();
  const keeping = useKeeping(others);
  const shelved = !!(rulebook && field.takes);
  const items = useLibrary(field.takes, rulebook).filter(() => shelved);
  const examples = field.options ?? [];
  const file = typeof value === "string" ? undefined : value;
  const item = file && items.find(({ id }) => id === origins.get(file));
  const example = examples.find(({ id }) => id === value);
  const samples = examples.filter((other) => other !== example);
  const text = file && textOf(file);
  const atRisk = fleeting && editing === "changed" && keeping.refused;
  useEffect(() => {
    if (!atRisk) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [atRisk]);

  const edit = () =>
    task.run(async () => {
      onChange(example ? await copyOf(example) : (file ?? textFile("Pasted text", "")));
      setAsText(!example && !file);
      setEditing(example ? "sampled" : "begun");
    });
  const change = (before: UserFile, edited: UserFile) => {
    if (shelved && !tryingOut) keeping.edit(edited, before);
    setEditing("changed");
    onChange(edited);
  };
  const choose = (chosen: UserFile | string) => {
    keeping.flush();
    setEditing(undefined);
    onChange(chosen);
  };
  const take = ([dropped]: UserFile[]) => {
    if (dropped && shelved) keeping.add(dropped);
    choose(dropped ?? "");
  };
  const remove = () => choose(field.default ?? "");
  const quiet = (label: string, onClick: () => unknown) => (
    <button type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );

  return (
    <fieldset class="field" aria-busy={task.busy || keeping.busy}>
      <legend>{field.label}</legend>
      {field.help && !file && <small>{field.help}</small>}
      {(file || example) && (
        <div class="chosen">
          <span>
            <strong>{item?.name ?? file?.name ?? example?.label}</strong> {item && <small>in your library</small>}
          </span>
          {!editing && (example || text !== undefined) && quiet("Edit", edit)}
          {editing && file && quiet("Save a copy", () => download(file))}
          {value !== field.default &&
            quiet("Remove", () => (editing === "changed" && !item ? setRemoving(true) : remove()))}
        </div>
      )}
      {editing && file && hasForms && (
        <Tabs
          label={`How to edit: ${field.label}`}
          tabs={ways}
          current={asText ? "text" : "form"}
          onPick={(way) => setAsText(way === "text")}
        />
      )}
      {editing && file && hasForms && !asText && (
        <Outline
          rulebook={rulebook ?? ""}
          kind={field.takes ?? ""}
          file={file}
          fromSample={editing === "sampled"}
          onChange={(edited) => change(file, edited)}
        />
      )}
      {editing && file && (!hasForms || asText) && (
        <textarea
          class="code"
          rows={14}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-label={`${field.label}, as text`}
          value={text}
          onInput={(event) => change(file, textFile(file.name, event.currentTarget.value))}
        />
      )}
      {!file && (
        <>
          <ItemPicker
            label={field.label}
            items={items}
            onPick={(id) => task.run(async () => choose(await openItem(id)))}
          />
          <FileDrop compact noPaste label={example ? "Use your own file" : "Choose a file"} onFiles={take} />
          <div class="row">
            {!example && quiet("Paste text", edit)}
            {samples.length > 0 && (
              <select
                class="samples"
                aria-label={`${field.label}: samples`}
                value=""
                onChange={(e) => choose(e.currentTarget.value)}
              >
                <option value="">Use a sample…</option>
                {samples.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </div>
        </>
      )}
      {atRisk && <Notice tone="warning">It is not kept while it has a mistake. Mend it, or save a copy.</Notice>}
      <Problem error={task.error ?? keeping.error} />
      {removing && (
        <Confirm
          title="Remove it"
          question="What you typed is not in your library, and will be lost. Remove it?"
          onYes={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </fieldset>
  );
}

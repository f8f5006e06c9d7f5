import { useState } from "preact/hooks";
import type { Schema } from "../api/types";
import { Stats } from "../board/Card";
import { Fields } from "../ui/Fields";
import { Confirm } from "../ui/Sheet";
import { type Entry, fieldOf, type Shape, settled, slotsOf, titleOf } from "./entries";

/** View is what all the sections share. One path is open at a time, which keeps the form short on a phone. */
interface View {
  remarks: Schema["OutlineRemark"][];
  open: string;
  setOpen: (path: string) => void;
}

interface Props {
  shape: Shape;
  entry: Entry;
  path: string;
  view: View;
  onChange: (entry: Entry) => void;
}

const within = (path: string, outer: string) => `${path}/`.startsWith(`${outer}/`);
const statsAt = ({ remarks }: View, path: string) => remarks.find((r) => r.path === path && r.stats)?.stats;

/** Section is one mapping of a file: its mistakes, its fields, and its parts. */
export function Section({ shape, entry, path, view, onChange }: Props) {
  const { values = {}, parts = {} } = entry;
  const mistakes = view.remarks.filter((remark) => remark.path === path && remark.mistake);
  const setPart = (key: string, entries: Entry[]) => onChange({ ...entry, parts: { ...parts, [key]: entries } });
  const pathOf = (key: string, i: number) => [path, key, `${i}`].filter(Boolean).join("/");
  const add = (part: Shape, key: string) => {
    const entries = parts[key] ?? [];
    setPart(key, [...entries, { values: settled(part, undefined, {}) }]);
    view.setOpen(pathOf(key, entries.length));
  };
  const addable = shape.parts?.filter(({ key = "", many }) => many || !parts[key]?.length) ?? [];

  return (
    <>
      {!path && <Stats stats={statsAt(view, path)} />}
      <Fields
        fields={slotsOf(shape, values).map((slot) => fieldOf(slot, values))}
        input={{ values }}
        compact
        onChange={(input) => onChange({ ...entry, values: settled(shape, values, input.values ?? {}) })}
      />
      {mistakes.map(({ mistake }) => (
        <p key={mistake} class="notice danger" role="alert">
          {mistake}
        </p>
      ))}
      {shape.parts?.flatMap((part) => {
        const key = part.key ?? "";
        const entries = parts[key] ?? [];
        const splice = (i: number, ...put: Entry[]) =>
          setPart(
            key,
            entries.flatMap((old, j) => (j === i ? put : [old])),
          );
        return entries.map((one, i) => (
          <Part
            key={pathOf(key, i)}
            shape={part}
            entry={one}
            path={pathOf(key, i)}
            view={view}
            onChange={(changed) => splice(i, changed)}
            onClose={() => view.setOpen(path)}
            onRemove={() => splice(i)}
          />
        ));
      })}
      {addable.length > 0 && (
        <div class="row">
          {addable.map((part) => (
            <button key={part.key} type="button" onClick={() => add(part, part.key ?? "")}>
              Add {/^[aeiou]/.test(part.label) ? "an" : "a"} {part.label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Part({ onClose, onRemove, ...section }: Props & { onClose: () => void; onRemove: () => void }) {
  const { shape, entry, path, view } = section;
  const [removing, setRemoving] = useState(false);
  const isOpen = within(view.open, path);
  const title = titleOf(shape, entry);
  const remove = () => {
    onClose();
    onRemove();
  };
  return (
    <section class={isOpen ? "part open" : "part"} aria-label={title}>
      <header>
        <button
          type="button"
          class="plain"
          aria-expanded={isOpen}
          onClick={() => (isOpen ? onClose() : view.setOpen(path))}
        >
          <strong>{title}</strong>
          {view.remarks.some((remark) => remark.mistake && within(remark.path, path)) && (
            <span class="tag danger">To mend</span>
          )}
        </button>
        <Stats stats={statsAt(view, path)} />
      </header>
      {isOpen && (
        <div class="stack">
          <Section {...section} />
          <button type="button" class="quiet" onClick={() => (shape.parts ? setRemoving(true) : remove())}>
            Remove this {shape.label}
          </button>
        </div>
      )}
      {removing && (
        <Confirm
          title={`Remove ${title}`}
          question="All that is in it goes too. Remove it?"
          onYes={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </section>
  );
}

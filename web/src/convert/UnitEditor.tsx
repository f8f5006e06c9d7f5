import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Field, Schema } from "../api/types";
import { Control } from "../ui/Fields";
import { Sheet } from "../ui/Sheet";
import type { FantasyUnit, Guide } from "./draft";
import { Count, Fold, Form, listOf, optionsOf, StatInputs } from "./fields";

type Gear = Schema["ConvertGear"];
type Part = Schema["ConvertFantasyPart"];
type Kit = Pick<Part, "equipment" | "options" | "rules">;

interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

interface Props {
  guide: Guide;
  /** The unit with its facts written in, and every model described in its parts. */
  source: FantasyUnit;
  models: number;
  onSave: (unit: FantasyUnit) => Promise<void>;
  onClose: () => void;
}

/** UnitEditor changes anything about one unit, wherever it came from. */
export function UnitEditor({ guide, source, models, onSave, onClose }: Props) {
  const [unit, setUnit] = useState(source);
  const [wanted, setWanted] = useState(models);
  const text = texts({ value: unit, onChange: setUnit });
  const parts = unit.parts ?? [];
  const setParts = (changed: Part[]) => setUnit({ ...unit, parts: changed });
  const save = async () => onSave(wanted === models ? unit : await call("convert-resize", { unit, models: wanted }));
  return (
    <Sheet title={`Change ${source.name}`} onClose={onClose}>
      <Form action="Save" onSubmit={save}>
        {text("name", "Name")}
        <Count field={{ name: "models", label: "Models", least: 1, most: 1000 }} count={wanted} onChange={setWanted} />
        {text("category", "Category", { kind: "choice", options: optionsOf(guide.categories) })}
        {text("size", "Size in the army book", { help: "Such as 10+ or 5-20" })}
        <KitFields value={unit} onChange={setUnit} />
        {parts.map((part, at) => (
          <Fold key={`${at} ${parts.length}`} title={part.name || "Another model"} open={at === 0 || !part.name}>
            <PartFields value={part} onChange={(changed) => setParts(parts.with(at, changed))} first={at === 0} />
            {at > 0 && (
              <button type="button" class="quiet" onClick={() => setParts(parts.toSpliced(at, 1))}>
                Drop {part.name}
              </button>
            )}
          </Fold>
        ))}
        <button type="button" class="quiet" onClick={() => setParts([...parts, { name: "", role: "mount" }])}>
          Add a mount, crew or champion
        </button>
      </Form>
    </Sheet>
  );
}

type TextKey<T> = { [K in keyof T]-?: T[K] extends string | undefined ? K : never }[keyof T] & string;

/** texts draws the fields of something whose values are text. */
function texts<T>({ value, onChange }: Editing<T>) {
  return (name: TextKey<T>, label: string, more: Partial<Field> = {}) => (
    <Control
      field={{ name, label, kind: "text", least: 0, most: 0, ...more }}
      value={String(value[name] ?? "")}
      onChange={(typed) => onChange({ ...value, [name]: typed })}
    />
  );
}

/** Typed keeps text as it is typed, while its meaning goes to the unit. */
function Typed({ label, help, value, onChange }: Editing<string> & { label: string; help?: string }) {
  const [typed, setTyped] = useState<string>();
  const take = (text: string) => {
    setTyped(text);
    onChange(text);
  };
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <Control
        field={{ name: label, label, help, kind: "text", least: 0, most: 0 }}
        value={typed ?? value}
        onChange={take}
      />
    </div>
  );
}

/** Price goes back to the last number, in sight, if what is typed is not one. */
function Price<T extends { points?: number }>({ value, onChange }: Editing<T>) {
  const take = (typed: string) => {
    const points = Number(typed.replace(",", "."));
    if (points >= 0) onChange({ ...value, points });
  };
  return <Typed label="Fantasy points, each" value={String(value.points ?? 0)} onChange={take} />;
}

const roles = ["mount", "crew", "champion"];

function PartFields({ first, ...editing }: Editing<Part> & { first: boolean }) {
  const { value: part, onChange } = editing;
  const text = texts(editing);
  return (
    <>
      {text("name", "Its name")}
      {!first &&
        text("role", "It is the unit's", {
          kind: "choice",
          options: optionsOf([...new Set([...roles, part.role || "mount"])]),
        })}
      {!first && (
        <Count
          field={{ name: "models", label: "How many (0 for one to each model)", least: 0, most: 1000 }}
          count={part.models ?? 0}
          onChange={(models) => onChange({ ...part, models })}
        />
      )}
      <Price {...editing} />
      <StatInputs
        legend="Stat line"
        statOf={(name) => part.stats?.[name.toLowerCase() as "m"] ?? ""}
        onChange={(name, typed) => onChange({ ...part, stats: { ...part.stats, [name.toLowerCase()]: typed } })}
      />
      {text("save", "Armour save", { help: "Leave it empty to build it from the equipment" })}
      {text("ward", "Ward save")}
      <KitFields {...editing} own />
    </>
  );
}

function KitFields<T extends Kit>({ value: kit, onChange, own }: Editing<T> & { own?: boolean }) {
  const listed = (key: "equipment" | "options") => {
    const all = kit[key] ?? [];
    return all.map((gear, at) => (
      <Fold key={`${key} ${at} ${all.length}`} title={gear.name || "New gear"} open={!gear.name}>
        <GearFields
          value={gear}
          onChange={(changed) => onChange({ ...kit, [key]: all.with(at, changed) })}
          bought={key === "options"}
        />
        <button type="button" class="quiet" onClick={() => onChange({ ...kit, [key]: all.toSpliced(at, 1) })}>
          Drop {gear.name}
        </button>
      </Fold>
    ));
  };
  const adder = (key: "equipment" | "options", label: string) => (
    <button type="button" onClick={() => onChange({ ...kit, [key]: [...(kit[key] ?? []), { name: "" }] })}>
      {label}
    </button>
  );
  return (
    <>
      <Typed
        label={own ? "Its own rules" : "Rules"}
        help="Such as: Frenzy, Fly, Magic Resistance (2)"
        value={(kit.rules ?? []).join(", ")}
        onChange={(typed) => onChange({ ...kit, rules: listOf(typed) })}
      />
      {listed("equipment")}
      {listed("options")}
      <div class="row even">
        {adder("equipment", own ? "Give it a weapon or gear" : "Give all a weapon or gear")}
        {!own && adder("options", "Add an option")}
      </div>
    </>
  );
}

function GearFields({ bought, ...editing }: Editing<Gear> & { bought: boolean }) {
  const { value: gear, onChange } = editing;
  const text = texts(editing);
  return (
    <>
      {text("name", "What it is called")}
      {bought && <Price {...editing} />}
      {bought && !gear.count && (
        <Control
          field={{ name: "each", label: "One for each model", kind: "yes-no", least: 0, most: 0 }}
          value={gear.each ? "yes" : "no"}
          onChange={(answer) => onChange({ ...gear, each: answer === "yes" })}
        />
      )}
      {text("range", "Range", { help: "In inches, if it shoots" })}
      {text("strength", "Strength")}
      {text("text", "Its rules", { help: "Such as: Armour Piercing, Multiple Shots (3)" })}
    </>
  );
}

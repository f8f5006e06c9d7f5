import { useState } from "preact/hooks";
import { download } from "../ui/files";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import type { Facts, Guide, Values } from "./draft";
import { Form, optionsOf, readRows, useValues } from "./fields";

const effects = ["Flaming", "Ignores armour", "Panic", "Halves speed", "Grounds flyers", "Ends magic phase"];
const boost = "boosted ";

interface Props {
  guide: Guide;
  facts: Facts;
  onAdd: (facts: Facts) => Promise<void>;
  onSave: (facts: Facts) => Promise<void>;
  onClose: () => void;
}

/** Spells lists the remembered spells, and takes another. */
export function Spells({ guide, facts, onAdd, onSave, onClose }: Props) {
  const task = useTask();
  const spells = facts.spells ?? [];
  const [start, setStart] = useState<Values>({ Spell: "" });
  const wanted = guide.named_spells?.filter(
    ({ name, casting_value }) => !casting_value && !spells.some((spell) => spell.name === name),
  );
  return (
    <Sheet title="Your spells" onClose={onClose}>
      <p class="note">
        A wizard's own spells come from its list or catalogue. Type in any other once, then give it to a wizard under
        its Facts.
      </p>
      {spells.map((spell) => (
        <div key={spell.name} class="chosen">
          <span>
            {spell.name} {spell.sample && "(sample)"} <small>{spell.casting_value}+</small>
          </span>
          <button
            type="button"
            class="quiet"
            aria-label={`Forget ${spell.name}`}
            onClick={() => task.run(() => onSave({ ...facts, spells: spells.filter((other) => other !== spell) }))}
          >
            Forget
          </button>
        </div>
      ))}
      <Problem error={task.error} />
      <button type="button" class="quiet" onClick={() => download(guide.spells)}>
        Or get a sample file of spells to edit and drop here
      </button>
      {wanted?.map(({ name, lore = "", area = "" }) => (
        <button key={name} type="button" onClick={() => setStart({ Spell: name, Lore: lore, Area: area })}>
          Give the numbers of {name}
        </button>
      ))}
      <SpellForm
        key={`${spells.length} ${start.Spell}`}
        start={start}
        onAdd={(more) => onAdd(more).then(() => setStart({ Spell: "" }))}
      />
    </Sheet>
  );
}

function SpellForm({ start, onAdd }: Pick<Props, "onAdd"> & { start: Values }) {
  const { values, control } = useValues({ ...start, "Casting value": "7" });
  const submit = async () => {
    const own = Object.entries(values).filter(([name]) => !name.startsWith(boost));
    const rows: Values[] = [Object.fromEntries(own)];
    if (values[`${boost}Casting value`]) {
      const higher = ["Casting value", "Range", "Hits", "Strength"].map((name) => [name, values[boost + name] ?? ""]);
      rows.push({ Spell: values.Spell ?? "", ...Object.fromEntries(higher) });
    }
    await onAdd((await readRows(rows)).facts ?? {});
  };
  const level = (prefix: string) => (
    <>
      {control(`${prefix}Casting value`, "number", { label: "Casting value", most: 40 })}
      {control(`${prefix}Range`, "text", { label: "Range in inches" })}
      {control(`${prefix}Hits`, "text", { label: "Hits", help: "Such as 2D6. Leave it empty if it does no damage" })}
      {control(`${prefix}Strength`, "number", { label: "Strength", most: 10 })}
    </>
  );
  return (
    <Form action="Remember this spell" onSubmit={submit}>
      {control("Spell", "text", { label: "Name" })}
      {level("")}
      {control("Magic missile", "yes-no")}
      <details>
        <summary>A higher level</summary>
        <div class="stack">{level(boost)}</div>
      </details>
      <details>
        <summary>Other effects</summary>
        <div class="stack">
          {control("Lore", "text")}
          {control("Area", "choice", { optional: true, options: optionsOf(["template", "blast", "large blast"]) })}
          {effects.map((name) => control(name, "yes-no"))}
          {control("Multiple wounds", "text", { help: "Such as D3" })}
          {control("Grants", "text", { label: "Rules that its target gains", help: "Such as: Fear, Frenzy" })}
          {control("Effect", "text", { label: "Anything else" })}
        </div>
      </details>
    </Form>
  );
}

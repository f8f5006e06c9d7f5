import { Sheet } from "../ui/Sheet";
import type { Guide, Row, Values } from "./draft";
import { Form, optionsOf, readRows, statNames, useValues } from "./fields";

const ordinary = ["4", "3", "3", "3", "3", "1", "3", "1", "7"];
const start: Values = {
  Category: "Core",
  ...Object.fromEntries(statNames.map((name, i) => [name, ordinary[i] ?? ""])),
};
const second = "second ";

interface Props {
  guide: Guide;
  onDone: (rows: Row[]) => void;
  onClose: () => void;
}

/** UnitForm takes one unit from an army book. */
export function UnitForm({ guide, onDone, onClose }: Props) {
  const { values, control, stats } = useValues(start);
  const models = values.Models ?? (values.Category === "Lord" || values.Category === "Hero" ? "1" : "10");
  const submit = async () => {
    if (!values.Unit?.trim() || !values["Points each"]?.trim()) throw new Error("Give the unit a name and its points.");
    const entries = Object.entries({ ...values, Models: models });
    const own = entries.filter(([name]) => !name.startsWith(second));
    const other = entries
      .filter(([name]) => name.startsWith(second))
      .map(([name, value]) => [name.slice(second.length), value]);
    const { army } = await readRows([own, ...(values[`${second}Role`] ? [other] : [])].map(Object.fromEntries));
    onDone((army?.units ?? []).map((unit) => ({ unit })));
  };
  return (
    <Sheet title="Type in a unit" onClose={onClose}>
      <Form action="Add it" onSubmit={submit}>
        {control("Unit", "text", { label: "Name" })}
        {control("Category", "choice", { options: optionsOf(guide.categories) })}
        {control("Models", "number", { least: 1, default: models })}
        {control("Points each", "text", { help: "In Fantasy, without options" })}
        {stats("Stat line")}
        {control("Equipment", "text", { help: "Such as: Spear, Light armour, Shield" })}
        {control("Options", "text", { help: "With prices, such as: Shields 1 each, Musician 10" })}
        {control("Rules", "text", { help: "Such as: Frenzy, Fly, Magic Resistance (2)" })}
        <details>
          <summary>A mount, crew or champion</summary>
          <div class="stack">
            {control(`${second}Role`, "choice", {
              label: "It is the unit's",
              optional: true,
              options: optionsOf(["mount", "crew", "champion"]),
            })}
            {control(`${second}Part`, "text", { label: "Its name" })}
            {stats("Its stat line", second)}
            {control(`${second}Models`, "text", {
              label: "How many",
              help: "Leave it empty for a mount under each rider",
            })}
            {control(`${second}Points each`, "text", { label: "Its extra points, each" })}
            {control(`${second}Rules`, "text", { label: "Its rules" })}
          </div>
        </details>
        <details>
          <summary>Size, type, saves and magic</summary>
          <div class="stack">
            {control("Size", "text", { help: "As the army book allows: 10+ or 5-20" })}
            {control("Type", "choice", { label: "Troop type", optional: true, options: optionsOf(guide.troop_types) })}
            {control("Save", "text", { label: "Armour save", help: "Leave it empty to build it from the equipment" })}
            {control("Ward", "text", { label: "Ward save" })}
            {control("Wizard level", "number", { most: 5 })}
          </div>
        </details>
      </Form>
    </Sheet>
  );
}

import type { Schema } from "../api/types";
import { Sheet } from "../ui/Sheet";
import type { Facts, FantasyUnit, Guide, Values } from "./draft";
import { Form, listOf, optionsOf, statNames, useValues } from "./fields";

type Spell = Schema["ConvertFantasySpell"];
type UnitFacts = Schema["ConvertUnitFacts"];

const flags = {
  special_character: "A special character",
  cannot_be_general: "Cannot be the general",
  limited: "A 0-1 or 0-2 choice",
  two_slots: "Takes two choices in Fantasy",
} as const;
const flagNames = Object.keys(flags) as (keyof typeof flags)[];
const texts = ["category", "type", "size", "save", "ward", "bodyguard_of"] as const;
const grant = "grants ";

/** A spell's name may hold the comma that parts a field's choices. */
const idOf = ({ name }: { name: string }) => encodeURIComponent(name);

interface Props {
  guide: Guide;
  source: FantasyUnit;
  unit: Schema["ConvertUnit"];
  army: Schema["ConvertArmy"];
  /** The spells that came with the list. */
  armySpells: Spell[];
  facts: Facts;
  onSave: (facts: Facts) => Promise<void>;
  onClose: () => void;
}

function startingValues({ source, unit, facts }: Props, known: UnitFacts): Values {
  const values: Values = { level: String(unit.psyker?.level ?? 0), rules: (known.rules ?? []).join(", ") };
  values.spells = (unit.psyker?.spells ?? []).map(idOf).join(",");
  values.lore = unit.psyker?.lore ?? "";
  for (const name of texts) values[name] = known[name] ?? source[name] ?? "";
  for (const name of flagNames) values[name] = (known[name] ?? source[name]) ? "yes" : "no";
  for (const [name, rules] of Object.entries(facts.grants ?? {})) values[grant + name] = (rules ?? []).join(", ");
  for (const name of statNames) values[name] = known.stats?.[name.toLowerCase() as "m"] ?? "";
  return { ...values, category: unit.category, type: values.type || unit.troop_type };
}

/** FactsForm takes what a file leaves out about a unit. Only what was changed is remembered. */
export function FactsForm(props: Props) {
  const { guide, source, unit, army, armySpells, facts, onSave, onClose } = props;
  const spells = [facts.spells, armySpells, guide.named_spells, guide.sample_spells].flatMap((some) => some ?? []);
  const others = (facts.units ?? []).filter(({ name }) => name !== source.name);
  const known = facts.units?.find(({ name }) => name === source.name) ?? { name: source.name };
  const before = startingValues(props, known);
  const { values, control, stats } = useValues(before);
  const ownRules = [source, ...(source.parts ?? [])].flatMap(({ rules }) => rules ?? []);
  const bareRules = [...new Set([...(unit.unconverted ?? []), ...ownRules.filter((name) => grant + name in before)])];
  const characters = (army.units ?? []).filter(({ category }) => category === "Lord" || category === "Hero");
  const isCharacter = characters.includes(unit);
  const lores = [...new Set([...(source.lores ?? []), before.lore ?? ""])].filter(Boolean);
  const has = (spell: Spell) => values.lore === before.lore && listOf(before.spells).includes(idOf(spell));
  const isOffered = (spell: Spell) =>
    has(spell) ||
    (spell.sample
      ? values.samples === "yes"
      : spell.lore === values.lore || !armySpells.includes(spell) || !spell.lore);
  const offered = spells
    .filter(isOffered)
    .filter(({ name }, i, all) => all.findIndex((other) => other.name === name) === i);

  const submit = () => {
    const changed = (name: string) => (values[name] ?? "") !== (before[name] ?? "");
    const next: UnitFacts = { ...known, rules: listOf(values.rules) };
    for (const name of texts.filter(changed)) next[name] = values[name];
    for (const name of flagNames.filter(changed)) next[name] = values[name] === "yes";
    if (statNames.some(changed))
      next.stats = Object.fromEntries(statNames.map((name) => [name.toLowerCase(), values[name]]));
    if (changed("level")) next.wizard_level = Number(values.level);
    if (changed("lore")) next.lore = values.lore;
    if (changed("spells") || changed("lore")) {
      const picked = offered.filter((spell) => listOf(values.spells).includes(idOf(spell)));
      next.spells = picked.length > 0 ? picked.map(({ name }) => name) : undefined;
    }
    const grants = { ...facts.grants };
    for (const name of bareRules.filter((name) => changed(grant + name))) {
      grants[name] = listOf(values[grant + name]);
      if (grants[name].length === 0) delete grants[name];
    }
    return onSave({ ...facts, units: [...others, next], grants }).then(onClose);
  };

  return (
    <Sheet title={`Facts about ${unit.name}`} onClose={onClose}>
      <Form action="Remember these" onSubmit={submit}>
        <p class="note">These hold for every unit of this name, in this list and later ones.</p>
        {(unit.problem || known.stats) && stats("Stat line")}
        {control("category", "choice", { label: "Category", options: optionsOf(guide.categories) })}
        {control("type", "choice", { label: "Troop type", optional: true, options: optionsOf(guide.troop_types) })}
        {!isCharacter && control("size", "text", { label: "Size in the army book", help: "Such as 10+ or 5-20" })}
        {flagNames
          .filter((name) => name === "two_slots" || isCharacter !== (name === "limited"))
          .map((name) => control(name, "yes-no", { label: flags[name] }))}
        {!isCharacter &&
          control("bodyguard_of", "choice", {
            label: "The bodyguard of",
            help: "For a unit that is limited to one per character",
            optional: true,
            options: optionsOf(
              [...new Set([...characters.map(({ name }) => name), before.bodyguard_of ?? ""])].filter(Boolean),
            ),
          })}
        {control("level", "number", { label: "Wizard level", most: 5 })}
        {Number(values.level) > 0 && (
          <>
            {lores.length > 1 && control("lore", "choice", { label: "Its lore", options: optionsOf(lores) })}
            {control("spells", "choices", {
              label: "Its spells",
              help: "With none picked, it takes the first of its lore. You can also roll for them in the game",
              options: offered.map((spell) => ({
                id: idOf(spell),
                label: spell.sample ? `${spell.name} (sample)` : spell.name,
              })),
            })}
            {control("samples", "yes-no", { label: "Offer our invented sample spells" })}
          </>
        )}
        {control("save", "text", {
          label: "Fantasy armour save",
          help: "Only if the file's equipment gives too little",
        })}
        {control("ward", "text", { label: "Ward save" })}
        {control("rules", "text", {
          label: "Rules that the file leaves out",
          help: "Such as: Magical attacks, Frenzy",
        })}
        {bareRules.length > 0 && (
          <details>
            <summary>What its unconverted rules give</summary>
            <div class="stack">
              <small>Name the Fantasy rules, such as: Ward save (5+), Magical attacks</small>
              {bareRules.map((name) => control(grant + name, "text", { label: name }))}
            </div>
          </details>
        )}
      </Form>
    </Sheet>
  );
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema } from "../api/types";
import { Control } from "../ui/Fields";
import { download } from "../ui/files";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import type { Catalogue, Facts, Picking, Row, Values } from "./draft";
import { Count } from "./fields";

type Choice = Schema["RostersChoice"];

interface Shared {
  catalogue: Catalogue;
  facts: Facts;
  rulings: Values;
}

/** PriceList shows a catalogue's units at their smallest, to pick from. */
export function PriceList({ catalogue, facts, rulings, onPick }: Shared & { onPick: (picking: Picking) => void }) {
  const [search, setSearch] = useState("");
  const printing = useTask();
  const list = useLoad(async () => {
    const { army, entries } = await call("convert-read", catalogue);
    return army && { entries, army: (await call("convert", { army, facts, rulings })).army };
  }, [catalogue.file.data, facts, rulings]);
  const army = list.value?.army;
  const units = (army?.units ?? []).map((unit, i) => ({ unit, entry: list.value?.entries?.[i] ?? "" }));
  return (
    <>
      <Problem error={list.error} retry={list.reload} />
      {army && (
        <button
          type="button"
          class="quiet"
          disabled={printing.busy}
          onClick={() => printing.run(async () => download(await call("document-datasheets", { army, paper: "A4" })))}
        >
          Save it all as a codex (PDF)
        </button>
      )}
      <Problem error={printing.error} />
      {army?.findings?.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      <input
        type="search"
        aria-label="Find a unit"
        placeholder="Find a unit"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="price-list" aria-busy={list.busy}>
        {units
          .filter(({ unit }) =>
            `${unit.name} ${unit.category} ${unit.slot}`.toLowerCase().includes(search.toLowerCase()),
          )
          .map(({ unit, entry }) => (
            <button key={entry} type="button" onClick={() => onPick({ from: catalogue.file.name, entry, picks: {} })}>
              <span>
                {unit.name}
                <small>
                  {unit.category} → {unit.slot || "needs a fact"}
                </small>
              </span>
              <span>
                <small>{unit.fantasy_points} →</small> {unit.points ?? "?"}
              </span>
            </button>
          ))}
      </div>
    </>
  );
}

/** groupOf is the choice that another lies directly under. */
function groupOf(choices: Choice[], { id }: Choice) {
  return choices.find((other) => other.id === id.slice(0, id.lastIndexOf("/")));
}

interface Props extends Shared {
  start: Picking;
  onDone: (rows: Row[], spells: Schema["ConvertFantasySpell"][]) => void;
  onClose: () => void;
}

/** Picker chooses a catalogue unit's models and options, and prices it as they change. */
export function Picker({ catalogue, facts, rulings, start, onDone, onClose }: Props) {
  const [picks, setPicks] = useState(start.picks);
  const picked = useLoad(async () => {
    const { units, choices, spells } = await call("convert-pick", { ...catalogue, entry: start.entry, picks });
    const { army } = await call("convert", { army: { units, spells, price_list: true }, facts, rulings });
    return { units: units ?? [], choices: choices ?? [], spells, army, picks };
  }, [picks]);
  const { units = [], choices = [], army } = picked.value ?? {};

  const set = (choice: Choice, count: number) => {
    const group = groupOf(choices, choice);
    // Choosing in a group of one drops its other choice, and dropping a choice drops what lay under it.
    const dropped = count > 0 && group?.group && group.max === 1 ? group.id : count === 0 ? choice.id : undefined;
    const kept = Object.entries(picks).filter(([id]) => !dropped || !id.startsWith(`${dropped}/`));
    setPicks({ ...Object.fromEntries(kept), [choice.id]: count });
  };
  const draw = (choice: Choice) => {
    const { id, name, points, min, max } = choice;
    const under = choices.filter((other) => groupOf(choices, other) === choice);
    if (choice.group) {
      const chosen = under.filter(({ count }) => count > 0).map((other) => other.name);
      return (
        under.length > 0 && (
          <details key={id} open={under.length <= 5 || undefined}>
            <summary>
              {name} {under.length > 5 && <small>{chosen.join(", ")}</small>}
            </summary>
            <div class="under">{under.map(draw)}</div>
          </details>
        )
      );
    }
    const count = picked.busy ? (picks[id] ?? choice.count) : choice.count;
    const field = { name: id, label: points ? `${name} (${points})` : name, least: min, most: max < 0 ? 1000 : max };
    return (
      (min !== max || under.length > 0) &&
      max !== 0 && (
        <div key={id}>
          {min === max ? (
            <small>{name}</small>
          ) : max === 1 || (max < 0 && min === 0 && groupOf(choices, choice)?.max === 1) ? (
            <Control
              field={{ ...field, kind: "yes-no" }}
              value={count ? "yes" : "no"}
              onChange={(value) => set(choice, value === "yes" ? 1 : 0)}
            />
          ) : (
            <Count field={field} count={count} onChange={(value) => set(choice, value)} />
          )}
          <div class="under">{under.map(draw)}</div>
        </div>
      )
    );
  };

  return (
    <Sheet title={units[0]?.name ?? "Pick options"} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onDone(
            units.map((unit) => ({ unit, picked: units.length === 1 ? { ...start, picks } : undefined })),
            picked.value?.spells ?? [],
          );
        }}
      >
        {choices.filter(({ depth }) => depth === 0).map(draw)}
        <footer class="stack tight">
          <Problem error={picked.error} />
          {army?.units
            ?.flatMap(({ warnings, problem }) => (problem ? [problem] : (warnings ?? [])))
            .map((warning) => (
              <Notice key={warning} tone="warning">
                {warning}
              </Notice>
            ))}
          <button type="submit" class="primary" disabled={picked.value?.picks !== picks}>
            {army ? `Take it: ${army.fantasy_points} in Fantasy, ${army.points} in 40k` : "Working…"}
          </button>
        </footer>
      </form>
    </Sheet>
  );
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema } from "../api/types";
import { Die } from "../ui/Die";
import { classes } from "../ui/format";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { type Change, type Experiment, sweeps } from "./experiment";

const examples = [
  ["2D6+1", "Add"],
  ["3D6kl2", "Keep the lowest two"],
  ["4D6kh3", "Keep the highest three"],
  ["2D6ro1", "Re-roll ones, once"],
  ["3D6!", "Explode on a six"],
  ["10D6cs>=4", "Count the fours or more"],
  ["(D6)D6", "Roll for the number of dice"],
  ["2D6>2D6", "Compare"],
  ["max(D6,D8)", "The higher of two rolls"],
  ["ceil(2D6/3)", "Divide, rounding up"],
  ["D66", "Tens and units"],
  ["3D{1,1,2,3}", "Your own faces"],
  ["match(5D6)", "The largest set of like dice"],
  ["a=D6; if(a>=5,2*a,a)", "Read one roll twice"],
  ["ND6>=20", "Sweep N, as a curve"],
] as const;

interface Props {
  experiment: Experiment;
  change: Change;
  start: (experiment: Experiment) => void;
}

/** DiceForm takes an expression, and rolls it. */
export function DiceForm({ experiment, change, start }: Props) {
  const { expression = "", explode_depth } = experiment;
  const [rolls, setRolls] = useState<Schema["LabRolled"][]>([]);
  const task = useTask();
  const roll = (event: Event) => {
    event.preventDefault();
    task.run(async () => {
      const rolled = await call("roll", { expression, explode_depth });
      setRolls([rolled, ...rolls.filter((before) => before.expression === rolled.expression).slice(0, 11)]);
    });
  };
  const type = (typed: string) => {
    task.clear();
    change({ expression: typed });
  };
  return (
    <>
      <form class="notation" onSubmit={roll} aria-busy={task.busy}>
        <NotationInput label="Dice" value={expression} onChange={type} />
        <button type="submit" class="primary" disabled={sweeps({ expression })}>
          Roll
        </button>
      </form>
      <Problem error={task.error} />
      <div role="status" class="thrown">
        {rolls[0] && <Thrown roll={rolls[0]} before={rolls.slice(1)} />}
      </div>
      <details>
        <summary>How to write dice</summary>
        <div class="examples">
          {examples.map(([example, meaning]) => (
            <button key={example} type="button" onClick={() => start({ expression: example })}>
              {example} <small>{meaning}</small>
            </button>
          ))}
        </div>
      </details>
    </>
  );
}

interface InputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function NotationInput({ label, value, onChange }: InputProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        class="expression"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const mostDiceDrawn = 120;

function Thrown({ roll, before }: { roll: Schema["LabRolled"]; before: Schema["LabRolled"][] }) {
  const dice = roll.dice ?? [];
  return (
    <>
      <h2>
        {roll.expression} = {roll.value}
      </h2>
      <div class="row">
        {dice.slice(0, mostDiceDrawn).map(({ sides, kind, face, dropped, rerolled, exploded }, i) => (
          <span key={i} class={classes("fallen", (dropped || rerolled) && "unused")}>
            {sides <= 6 && !kind ? <Die face={face} /> : <b>{face}</b>}
            <small>{rerolled ? "re-rolled" : dropped ? "dropped" : exploded ? "explodes" : ""}</small>
          </span>
        ))}
        {dice.length > mostDiceDrawn && <small>and {dice.length - mostDiceDrawn} more</small>}
      </div>
      {before.length > 0 && <small>Before that: {before.map(({ value }) => value).join(", ")}</small>}
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Schema } from "../api/types";
import { Die } from "../ui/Die";
import { Control } from "../ui/Fields";
import { range } from "../ui/format";

type Dice = Schema["TableDice"];
type Thrown = Pick<Schema["TableAnswer"], "faces" | "reading">;

interface Props {
  dice: Dice;
  onAnswer: (thrown: Thrown) => void;
  children: ComponentChildren;
}

/** DicePad takes real dice: face by face for a few, and as a count or a total for a handful. */
export function DicePad({ dice, onAnswer, children }: Props) {
  const parts = dice.reading ?? [];
  const [byReading, setByReading] = useState(parts.length > 0 && dice.count > (parts.length > 1 ? 6 : 3));
  return (
    <>
      {byReading ? <ReadingPad parts={parts} onAnswer={onAnswer} /> : <FacePad dice={dice} onAnswer={onAnswer} />}
      <div class="row even">
        {children}
        {parts.length > 0 && dice.count > 2 && (
          <button type="button" class="quiet" onClick={() => setByReading(!byReading)}>
            {byReading ? "Tap each die" : "Give just the result"}
          </button>
        )}
      </div>
    </>
  );
}

function FacePad({ dice, onAnswer }: Omit<Props, "children">) {
  const [faces, setFaces] = useState<number[]>([]);
  const add = (face: number) => {
    const all = [...faces, face];
    if (all.length === dice.count) onAnswer({ faces: all });
    else setFaces(all);
  };
  useLayoutEffect(() => {
    const type = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (event.key === "Backspace") setFaces(faces.slice(0, -1));
      else if (Number(event.key) >= 1 && Number(event.key) <= dice.faces) add(Number(event.key));
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });
  return (
    <>
      {dice.count > 1 && (
        <div class="thrown">
          <span class="faces" aria-live="polite">
            {range(0, dice.count - 1).map((i) => (
              <Die key={i} face={faces[i] ?? 0} />
            ))}
          </span>
          <button
            type="button"
            class="quiet"
            disabled={faces.length === 0}
            onClick={() => setFaces(faces.slice(0, -1))}
          >
            Take one back
          </button>
        </div>
      )}
      <div class="pad" data-repeats>
        {range(1, dice.faces).map((face) => (
          <button key={face} type="button" aria-label={`Die showing ${face}`} onClick={() => add(face)}>
            <Die face={face} />
            {dice.halved && <small>{`${2 * face - 1} or ${2 * face} on a D6`}</small>}
          </button>
        ))}
      </div>
    </>
  );
}

function ReadingPad({ parts, onAnswer }: { parts: Schema["TableReadingPart"][]; onAnswer: Props["onAnswer"] }) {
  const [given, setGiven] = useState<number[]>([]);
  const part = parts[given.length];
  if (!part) return null;
  const give = (number: number) => {
    const all = [...given, number];
    const last = all.length === parts.length;
    // Starting over lets a refused reading be given again.
    setGiven(last ? [] : all);
    if (!last) return;
    const named = (wanted: string) => all.filter((_, i) => parts[i]?.name === wanted);
    const [value = 0, sixes, lows, double] = ["value", "sixes", "lows", "double"].map((name) => named(name)[0]);
    onAnswer({ reading: { value, sixes, lows, double: double === 1, also: [...named("also"), 0, 0, 0].slice(0, 3) } });
  };
  return (
    <>
      <p>{part.label}</p>
      {part.name === "double" ? (
        <div class="row even">
          {["No", "Yes"].map((word, number) => (
            <button key={word} type="button" onClick={() => give(number)}>
              {word}
            </button>
          ))}
        </div>
      ) : (
        <NumberPad key={part.label} label={part.label} least={part.least} most={part.most} onPick={give} />
      )}
    </>
  );
}

interface NumberProps {
  label: string;
  least: number;
  most: number;
  onPick: (number: number) => void;
}

/** NumberPad takes a number in one tap, unless there are too many to show. */
export function NumberPad({ label, least, most, onPick }: NumberProps) {
  const [typed, setTyped] = useState(String(Math.round((least + most) / 2)));
  if (most - least > 62) {
    return (
      <form
        class="stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          if (/^\s*-?\d+\s*$/.test(typed)) onPick(Number(typed));
        }}
      >
        <Control
          field={{ name: "number", label: `${least} to ${most}`, kind: "number", least, most }}
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" class="primary">
          Enter
        </button>
      </form>
    );
  }
  return (
    <fieldset class="numbers" aria-label={label}>
      {range(least, most).map((number) => (
        <button key={number} type="button" onClick={() => onPick(number)}>
          {number}
        </button>
      ))}
    </fieldset>
  );
}

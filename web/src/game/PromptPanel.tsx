import { useState } from "preact/hooks";
import type { Move, Prompt, Schema, View } from "../api/types";
import { Chance } from "../board/Buttons";
import { range } from "../ui/format";
import { type Advised, Consequence } from "./Advice";
import { DicePad, NumberPad } from "./DicePad";

interface Props {
  prompt: Prompt;
  advice: Advised;
  move: (move: Move) => void;
}

/** expectsAdvice is known before the advice comes, so that its coming moves no button. */
const expectsAdvice = (prompt: Prompt, advice: Advised) => !!prompt.weighable && advice.state !== "off";

/** PromptPanel asks for whatever a rule is waiting for. It knows only the four kinds of prompt, and no rule. */
export function PromptPanel({ view, prompt, advice, move }: Props & { view: View }) {
  const { dice, key } = prompt;
  const side = view.board.sides?.[prompt.side - 1];
  const roll = (label: string) => (
    <button type="button" onClick={() => move({ kind: "roll" })}>
      {label}
    </button>
  );
  return (
    <section class="prompt" aria-label="Waiting for an answer">
      <header aria-live="polite">
        <div>
          {side && <p class="kicker">{side}</p>}
          <h3>
            {prompt.label} {dice && <span class="note">{dice.notation}</span>}
          </h3>
        </div>
        {dice?.need && <span class="need">{dice.need}</span>}
        {dice?.chance !== undefined && <Chance of={dice.chance} />}
      </header>
      {!view.waiting?.yours ? (
        <p class="note">{view.held || "Waiting for the other player."}</p>
      ) : dice ? (
        <DicePad dice={dice} onAnswer={(answer) => move({ kind: "answer", answer: { key, ...answer } })}>
          {roll("Roll for me")}
        </DicePad>
      ) : prompt.kind === "number" && !expectsAdvice(prompt, advice) ? (
        <NumberPad
          label={prompt.label}
          least={prompt.least ?? 0}
          most={prompt.most ?? 0}
          onPick={(number) => move({ kind: "answer", answer: { key, option: `${number}` } })}
        />
      ) : (
        <div class="options">
          {prompt.kind === "card" && roll("Draw for me")}
          <Options prompt={prompt} from={0} advice={advice} move={move} />
        </div>
      )}
    </section>
  );
}

/** Options draws a prompt's answers, from the given one on, each with its advice if that has come. */
export function Options({ prompt, from, advice, move }: Props & { from: number }) {
  const weighed = advice.all.find(({ key }) => key === prompt.key)?.options ?? [];
  const [all, setAll] = useState(false);
  const options: Schema["TableOption"][] =
    prompt.options ?? range(prompt.least ?? 0, prompt.most ?? 0).map((n) => ({ id: `${n}`, label: `${n}` }));
  const shown = options.slice(from).filter(({ spare }) => all || !spare);
  const spare = options.slice(from).length - shown.length;
  const isBestSpare = weighed.length > 0 && !weighed.some(({ id, best }) => best && shown.some((o) => o.id === id));
  return (
    <>
      {shown.map(({ id, label, detail }) => (
        <button
          key={id}
          type="button"
          class="option"
          onClick={() => move({ kind: "answer", answer: { key: prompt.key, option: id } })}
        >
          <span class="named">
            {label} {detail && <small>{detail}</small>}
          </span>
          {expectsAdvice(prompt, advice) && <Consequence of={id} among={weighed} />}
        </button>
      ))}
      {spare > 0 && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show {spare} more{isBestSpare && from === 0 && ", with the best"}
        </button>
      )}
    </>
  );
}

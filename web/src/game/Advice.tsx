import { call } from "../api/client";
import type { Advice, Schema, View } from "../api/types";
import { Control } from "../ui/Fields";
import { percent } from "../ui/format";
import { useLoad } from "../ui/hooks";
import { useSetting } from "../ui/settings";

type Weighed = Schema["OddsConsequence"];

interface Aim {
  goal: NonNullable<Schema["OddsAim"]["goal"]> | "off";
  atLeast: number;
}

const useAim = (game: string) => useSetting<Aim>(`advice/${game}`, { goal: "most", atLeast: 3 });

export interface Advised {
  all: Advice[];
  state: "off" | "thinking" | "done";
  error?: Error;
}

/** useAdvice fetches advice beside play. It is empty until it comes, and never holds up a tap. */
export function useAdvice(view: View, cutOff?: boolean): Advised {
  const [{ goal, atLeast }] = useAim(view.id);
  const { value, error, busy } = useLoad(
    async (signal) =>
      goal === "off" ? undefined : call("game-advice", { game: view.id, aim: { goal, at_least: atLeast } }, signal),
    [view.head, goal, atLeast, !cutOff],
  );
  return {
    all: (value?.head === view.head && value.advice) || [],
    state: goal === "off" ? "off" : busy ? "thinking" : "done",
    error,
  };
}

export function AimPicker({ game }: { game: string }) {
  const [aim, setAim] = useAim(game);
  const options = [
    { id: "most", label: "The most" },
    { id: "reach", label: "At least…" },
    { id: "safest", label: "Least risk" },
    { id: "off", label: "No advice" },
  ];
  return (
    <>
      <Control
        field={{ name: "goal", label: "Advice plays for", kind: "choice", options, least: 0, most: 0 }}
        value={aim.goal}
        onChange={(goal) => setAim({ ...aim, goal: goal as Aim["goal"] })}
      />
      {aim.goal === "reach" && (
        <Control
          field={{ name: "at-least", label: "At least this many more", kind: "number", least: 1, most: 200 }}
          value={`${aim.atLeast}`}
          onChange={(number) => setAim({ ...aim, atLeast: Number.parseInt(number, 10) || 0 })}
        />
      )}
    </>
  );
}

function figures(option: Weighed, among: Weighed[]): string {
  // A figure that is the same for every option tells nothing.
  const differs = (i: number) =>
    among.some((other) => Math.abs((other.means?.[i]?.mean ?? 0) - (option.means?.[i]?.mean ?? 0)) > 1e-9);
  const means = (option.means ?? []).filter((_, i) => i === 0 || differs(i));
  return [
    ...(option.reach === undefined ? [] : [`Reaches the aim ${percent(option.reach)}`]),
    ...means.map(
      ({ label, mean, yes_no }) => `${label} ${yes_no ? percent(mean) : mean.toFixed(mean > 0 && mean < 0.1 ? 3 : 2)}`,
    ),
  ].join(" · ");
}

/** Consequence is what one option leads to, on average and with best play after it. */
export function Consequence({ of, among }: { of: string; among: Weighed[] }) {
  const option = among.find(({ id }) => id === of);
  return (
    <small class="consequence">
      {option?.best && among.some(({ best }) => !best) && <strong>✦ Best </strong>}
      {option && figures(option, among)}
    </small>
  );
}

/** Suggestion is the advice on what to do next, which belongs to no prompt. */
export function Suggestion({ advice, view }: { advice: Advised; view: View }) {
  const next = view.waiting
    ? undefined
    : advice.all.find(({ key }) => !view.offers?.some((offer) => offer.key === key));
  const options = next?.options ?? [];
  const best = options.filter((option) => option.best);
  // Outdoors it comes last on the page, where nothing can be pushed about.
  if (advice.state === "off" || (!next && view.board.night)) return null;
  if (!next) {
    // The line keeps its place, so that nothing moves under a finger when advice comes.
    const idle = view.waiting ? "Advice shows beside each choice." : "There is no choice to weigh just now.";
    return (
      <p class="suggestion note">
        {advice.error
          ? `No advice: ${advice.error.message}`
          : advice.state === "thinking"
            ? "Weighing the odds…"
            : idle}
      </p>
    );
  }
  return (
    <details class="suggestion">
      <summary>
        <span>
          {next.label} <strong>{best.length === options.length ? "It makes no difference" : best[0]?.label}</strong>
        </span>
      </summary>
      <ul>
        {options.map(({ id, label }) => (
          <li key={id}>
            {label}
            <Consequence of={id} among={options} />
          </li>
        ))}
      </ul>
    </details>
  );
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, View } from "../api/types";
import { classes } from "../ui/format";
import type { Task } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Notice, Problem } from "../ui/Notice";
import type { Advised } from "./Advice";
import { Options, PromptPanel } from "./PromptPanel";
import { Steps, Told } from "./Told";

interface Props {
  view: View;
  advice: Advised;
  task: Task;
  move: (move: Move) => void;
}

/** Dock is where play happens: the open action and its prompt, or else what just happened. On a phone it is under the thumb. */
export function Dock({ view, advice, task, move }: Props) {
  const { waiting, head } = view;
  const recent = view.recent ?? [];
  const latest = waiting ? undefined : recent.at(-1);
  const now = waiting ?? latest;
  // Outdoors the big buttons matter more than the working, so it starts folded.
  const [toggledAt, setToggledAt] = useState<string>();
  const folded = !waiting && !!view.board.night !== (toggledAt === head);

  const working = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => working.current?.scrollTo(0, working.current.scrollHeight), [head]);

  const problem = <Problem error={task.error} />;
  if (!now) {
    return (
      <aside class={classes("dock", !task.error && "empty")} aria-label="Play">
        {problem}
        <p class="note desk-only">What you do will be told here, with its dice and its clauses.</p>
      </aside>
    );
  }
  return (
    <aside class={classes("dock", waiting && "waiting")} aria-label="Play">
      <header>
        <h2 aria-live="polite">{now.title}</h2>
        {waiting?.can_go_back && (
          <button type="button" class="quiet" onClick={() => move({ kind: "back" })}>
            Back
          </button>
        )}
        {waiting && view.can_undo && (
          <button type="button" class="quiet" onClick={() => move({ kind: "undo" })}>
            Cancel
          </button>
        )}
        {!waiting && !!now.lines?.length && (
          <button
            type="button"
            class="plain"
            aria-label="The working"
            aria-expanded={!folded}
            onClick={() => setToggledAt(toggledAt === head ? undefined : head)}
          >
            <Icon name={folded ? "up" : "down"} />
          </button>
        )}
      </header>
      <div ref={working} class="working" aria-live="polite" hidden={folded || !now.lines?.length}>
        <Told lines={now.lines} />
      </div>
      {view.holding && <Notice tone="warp">The other player is waiting for you to choose.</Notice>}
      {view.held && !waiting && <Notice tone="warp">{view.held}</Notice>}
      {(!folded || view.holding) && !!view.offers?.length && (
        <div class="offers">
          {view.offers.map((offer) => (
            <Options key={offer.key} prompt={offer} from={view.holding ? 0 : 1} advice={advice} move={move} />
          ))}
        </div>
      )}
      {waiting?.problem && <Notice tone="warning">{waiting.problem}</Notice>}
      {waiting?.prompt && !view.holding && (
        <PromptPanel key={head} view={view} prompt={waiting.prompt} advice={advice} move={move} />
      )}
      {problem}
      <div class="earlier desk-only">
        <Steps steps={latest ? recent.slice(0, -1) : recent} />
      </div>
    </aside>
  );
}

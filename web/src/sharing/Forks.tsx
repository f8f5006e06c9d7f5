import { useState } from "preact/hooks";
import type { Caller } from "../api/client";
import type { Schema } from "../api/types";
import { Steps } from "../game/Told";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";

interface Props {
  game: string;
  /** The host that holds both histories. */
  on: Caller;
  /** The forks are fetched again when this changes. */
  news?: unknown;
  /** Lists the histories that were set aside, in place of those that need a choice. */
  settled?: boolean;
  onChosen?: () => void;
}

/** ForkNotice lets a person choose between two histories of a game. */
export function ForkNotice({ game, on, news, settled = false, onChosen }: Props) {
  const forks = useLoad(() => on("game-forks", { game }), [news]);
  const [open, setOpen] = useState(false);
  const task = useTask();
  const listed = forks.value?.forks?.filter((fork) => fork.settled === settled) ?? [];
  if (listed.length === 0) return null;

  const history = (fork: Schema["Fork"], other: boolean) => (
    <div class="panel stack tight">
      <button
        type="button"
        onClick={() =>
          task.run(async () => {
            await on("game-choose", { game, fork: fork.id, switch: other });
            setOpen(false);
            forks.reload();
            onChosen?.();
          })
        }
      >
        Carry on from the {other ? "second" : "first"}
      </button>
      <Steps steps={(other ? fork.other : fork.current) ?? []} />
    </div>
  );
  return (
    <Notice tone="warning">
      <p>
        {settled
          ? "Another history of this game was set aside."
          : "This game went two ways on two devices. Both are kept."}
      </p>
      <button type="button" onClick={() => setOpen(true)}>
        Compare them
      </button>
      {open && (
        <Sheet title="Two histories" onClose={() => setOpen(false)}>
          <p class="note">
            Each is shown from where they part. The one that you pass over is kept, in the game's menu.
          </p>
          <Problem error={task.error} />
          {listed.map((fork) => (
            <div key={fork.id} class="stack">
              {history(fork, false)}
              {history(fork, true)}
            </div>
          ))}
        </Sheet>
      )}
    </Notice>
  );
}

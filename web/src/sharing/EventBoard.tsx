import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { UserFile, View } from "../api/types";
import { Card } from "../ui/Board";
import { FileDrop } from "../ui/FileDrop";
import { when } from "../ui/format";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { go } from "../ui/route";
import { Confirm } from "../ui/Sheet";
import { ShareSheet } from "./ShareSheet";

/** usePaced follows a value, but changes at most once a second, as a busy event has news many times a second. */
function usePaced<T>(value: T): T {
  const [paced, setPaced] = useState({ value, at: 0 });
  useEffect(() => {
    const timer = setTimeout(() => setPaced({ value, at: Date.now() }), Math.max(0, paced.at + 1000 - Date.now()));
    return () => clearTimeout(timer);
  }, [value]);
  return paced.value;
}

/** EventBoard is the organisers' live view of every player. */
export function EventBoard({ view, news }: { view: View; news: number }) {
  const game = view.id;
  const board = useLoad(() => call("event-board", { game }), [usePaced(news)]);
  const [sharing, setSharing] = useState(false);
  const [hiding, setHiding] = useState<{ id: string; name: string }>();
  const task = useTask();
  const players = board.value?.players ?? [];

  const handIn = async (files: UserFile[]) => {
    for (const file of files) await call("game-import", { file, event: game });
    board.reload();
  };
  return (
    <>
      {board.value?.alarms?.map(({ id, text, at }) => (
        <div key={id} class="notice danger alarm" role="alert">
          <p>
            <strong>{text}</strong> <small>{when(at)}</small>
          </p>
          <button
            type="button"
            onClick={() => task.run(() => call("event-acknowledge", { game, alarm: id }).then(board.reload))}
          >
            Acknowledge
          </button>
        </div>
      ))}
      <Problem error={task.error ?? board.error} />
      <section class="group">
        <header>
          <h2>Players</h2>
          <span class="note">{players.length || "Nobody has"} joined</span>
        </header>
        <div class="cards">
          {players.map(({ game: id, card, updated }) => (
            <Card
              key={id}
              card={{
                ...card,
                buttons: [
                  { label: `Last played ${when(updated)}`, action: "open", style: "quiet" },
                  { label: "Hide", action: "hide", style: "quiet" },
                ],
              }}
              press={({ action }) => (action === "open" ? go(`game/${id}`) : setHiding({ id, name: card.title }))}
            />
          ))}
        </div>
      </section>
      <button type="button" class={players.length === 0 ? "primary" : undefined} onClick={() => setSharing(true)}>
        Invite the players
      </button>
      <FileDrop compact noPaste multiple label="Take in a player's saved file" onFiles={handIn} />
      {hiding && (
        <Confirm
          title={`Hide ${hiding.name}`}
          question="The card leaves the board, and comes back if this character plays again. Hide it?"
          onYes={() => task.run(() => call("event-hide", { game, player: hiding.id }).then(board.reload))}
          onClose={() => setHiding(undefined)}
        />
      )}
      {sharing && <ShareSheet view={view} onClose={() => setSharing(false)} />}
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile, View } from "../api/types";
import { Card } from "../board/Card";
import { FileDrop } from "../ui/FileDrop";
import { when } from "../ui/format";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { go } from "../ui/route";
import { Confirm } from "../ui/Sheet";
import { Alarms, EarlierAlarms } from "./Alarms";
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

type Player = Schema["Player"];

function tally(players: Player[], hidden: Player[]): string {
  const behind = players.filter(({ lacks }) => lacks?.length).length;
  return [
    `${players.length + hidden.length || "Nobody has"} joined`,
    hidden.length && `${hidden.length} hidden`,
    behind && `${behind} lacking an order`,
  ]
    .filter(Boolean)
    .join(", ");
}

function cardOf(player: Player, label: string, onPress: (player: Player) => void) {
  const { game, card, updated, lacks } = player;
  return (
    <Card
      key={game}
      card={{
        ...card,
        tags: [...(lacks ?? []).map((order) => ({ text: `Lacks ${order}`, tone: "warning" })), ...(card.tags ?? [])],
        buttons: [
          { label: `Last played ${when(updated)}`, action: "open", style: "quiet" },
          { label, action: "other", style: "quiet" },
        ],
      }}
      press={({ action }) => (action === "open" ? go(`game/${game}?tab=${card.id}`) : onPress(player))}
    />
  );
}

/** EventBoard is the organisers' live view of every player. */
export function EventBoard({ view, news }: { view: View; news: number }) {
  const game = view.id;
  const board = useLoad(() => call("event-board", { game }), [usePaced(news)]);
  const [sharing, setSharing] = useState(false);
  const [hiding, setHiding] = useState<Player>();
  const task = useTask();
  const players = board.value?.players ?? [];
  const hidden = board.value?.hidden ?? [];
  const hide = (player: Player, show = false) =>
    task.run(() => call("event-hide", { game, player: player.game, show }).then(board.reload));

  const handIn = async (files: UserFile[]) => {
    for (const file of files) await call("game-import", { file, event: game });
    board.reload();
  };
  return (
    <>
      <Alarms
        alarms={board.value?.alarms ?? []}
        onAcknowledge={(alarm) => task.run(() => call("event-acknowledge", { game, alarm }).then(board.reload))}
      />
      <Problem error={task.error ?? board.error} />
      <section class="group">
        <header>
          <h2>Players</h2>
          <span class="note">{board.value && tally(players, hidden)}</span>
        </header>
        <div class="cards">{players.map((player) => cardOf(player, "Hide", setHiding))}</div>
      </section>
      {hidden.length > 0 && (
        <details class="group">
          <summary>
            <h2>Hidden players</h2>
          </summary>
          <div class="cards">{hidden.map((player) => cardOf(player, "Show again", () => hide(player, true)))}</div>
        </details>
      )}
      <EarlierAlarms alarms={board.value?.acknowledged ?? []} />
      <button
        type="button"
        class={players.length + hidden.length === 0 ? "primary" : undefined}
        onClick={() => setSharing(true)}
      >
        Invite the players
      </button>
      <FileDrop compact noPaste multiple label="Take in a player's saved file" onFiles={handIn} />
      {hiding && (
        <Confirm
          title={`Hide ${hiding.card.title}`}
          question="The card leaves the board, and comes back if this character plays again. Hide it?"
          onYes={() => hide(hiding)}
          onClose={() => setHiding(undefined)}
        />
      )}
      {sharing && <ShareSheet view={view} onClose={() => setSharing(false)} />}
    </>
  );
}

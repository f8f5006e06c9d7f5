import { useEffect, useState } from "preact/hooks";
import type { Move, View } from "../api/types";
import { PersistenceWarning } from "../offline/Status";
import { EventBoard } from "../sharing/EventBoard";
import { SyncStatus } from "../sharing/SyncStatus";
import { BoardTop, type Button, Group } from "../ui/Board";
import { Citing } from "../ui/Citation";
import { classes } from "../ui/format";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { type Route, rewrite } from "../ui/route";
import { Confirm } from "../ui/Sheet";
import { useRulebook } from "../ui/shelf";
import { Tabs } from "../ui/Tabs";
import { ActionForm } from "./ActionForm";
import { Suggestion, useAdvice } from "./Advice";
import { Dock } from "./Dock";
import { GameMenu } from "./GameMenu";
import { type Game, useGame } from "./useGame";

export function GamePage({ route }: { route: Route }) {
  const game = useGame(route.parts[0] ?? "");
  if (game.view) return <Table game={game} view={game.view} firstTab={route.query.get("tab")} />;
  return (
    <Page title="The game" bare={!game.error} bar={<span class="spacer" />} lighting="keep">
      <Problem error={game.error} retry={game.refresh} />
    </Page>
  );
}

function Table({ game, view, firstTab }: { game: Game; view: View; firstTab: string | null }) {
  const { board } = view;
  const book = useRulebook(view.rulebook);
  const task = useTask();
  const advice = useAdvice(view);
  const [tabID, setTabID] = useState(firstTab);
  const [pressed, setPressed] = useState<Button>();
  const [menuOpen, setMenuOpen] = useState(false);

  const move = (move: Move) => task.run(() => game.move(move));
  const begin = (button: Button) => move({ kind: "begin", action: button.action, input: { values: button.args } });
  const canPlay = !view.waiting && view.can_play;
  const take = (button: Button) => (button.form || button.confirm ? setPressed(button) : begin(button));
  const press = canPlay ? take : undefined;
  const tabs = board.tabs ?? [];
  const tab = tabs.find(({ id }) => id === tabID) ?? tabs[0];
  // Outdoors the working is folded away, so a card that is drawn from far down the page is brought into sight.
  useEffect(() => {
    if (board.night) scrollTo(0, 0);
  }, [tab?.groups?.[0]?.title]);

  const bar = (
    <>
      <span class="spacer kicker">{book?.name}</span>
      <button type="button" class="plain" disabled={!view.can_undo} onClick={() => move({ kind: "undo" })}>
        <Icon name="undo" /> Undo
      </button>
      <button type="button" class="plain" aria-label="Game menu" onClick={() => setMenuOpen(true)}>
        <Icon name="menu" />
      </button>
    </>
  );
  return (
    <Citing.Provider value={view}>
      <Page title={view.title} bare wide bar={bar} lighting={board.night ? "in-the-dark" : "usual"}>
        <div class={classes("table", board.night && "outdoors")} aria-busy={task.busy}>
          <div class="stack">
            <h1>{view.can_play || board.sides ? board.headline : `${view.title}: ${board.headline}`}</h1>
            {!view.can_play && <p class="note">You are watching, and can change nothing here.</p>}
            {game.cutOff && (
              <Notice tone="warning">The server cannot be reached, so this may be out of date. Trying again…</Notice>
            )}
            <BoardTop board={board} press={press} interrupt={view.can_play ? take : undefined} />
            <SyncStatus view={view} news={game.news} />
            {view.event && <EventBoard view={view} news={game.news} />}
            {view.suggests && !board.night && <Suggestion advice={advice} view={view} />}
            <Tabs
              label="Screens"
              tabs={tabs}
              current={tab?.id ?? ""}
              onPick={(id) => {
                setTabID(id);
                rewrite(`game/${view.id}?tab=${encodeURIComponent(id)}`);
              }}
            />
            {tab?.groups?.map((group, i) => (
              <Group key={`${tab.id}/${i}/${group.title}`} group={group} press={press} />
            ))}
            {view.suggests && board.night && <Suggestion advice={advice} view={view} />}
            <PersistenceWarning game={view.id} />
          </div>
          <Dock view={view} advice={advice} task={task} move={move} />
        </div>
        {pressed?.confirm ? (
          <Confirm
            title={pressed.label}
            question={pressed.confirm}
            onClose={() => setPressed(undefined)}
            onYes={() => (pressed.form ? setPressed({ ...pressed, confirm: undefined }) : begin(pressed))}
          />
        ) : (
          pressed && <ActionForm view={view} button={pressed} move={game.move} onClose={() => setPressed(undefined)} />
        )}
        {menuOpen && (
          <GameMenu view={view} onAction={canPlay ? setPressed : undefined} onClose={() => setMenuOpen(false)} />
        )}
      </Page>
    </Citing.Provider>
  );
}

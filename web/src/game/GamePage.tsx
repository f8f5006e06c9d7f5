import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isRefusal } from "../api/client";
import type { Move, View } from "../api/types";
import { Alerts, BoardTop } from "../board/Board";
import { type Button, Buttons } from "../board/Buttons";
import { Stats } from "../board/Card";
import { Screen, screensOf } from "../board/Screen";
import { StatusLine, Track } from "../board/Status";
import { PersistenceWarning } from "../offline/Status";
import { EventBoard } from "../sharing/EventBoard";
import { SyncStatus } from "../sharing/SyncStatus";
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
  const advice = useAdvice(view, game.cutOff);
  const tabs = screensOf(view);
  // A tab that was picked holds until play moves on to a phase with a screen of its own.
  const [picked, setPicked] = useState({ id: firstTab, under: tabs[0]?.id });
  const [pressed, setPressed] = useState<Button>();
  const [menuOpen, setMenuOpen] = useState(false);

  const move = (move: Move) => task.run(() => game.move(move));
  const begin = (button: Button) => move({ kind: "begin", action: button.action, input: { values: button.args } });
  useEffect(() => {
    if (!game.cutOff && isRefusal(task.error, "unreachable")) task.clear();
  }, [game.news]);
  const canPlay = !view.waiting && !view.held && view.can_play;
  const take = (button: Button) => (button.form || button.confirm ? setPressed(button) : begin(button));
  const press = canPlay ? take : undefined;
  const tab = (picked.under === tabs[0]?.id && tabs.find(({ id }) => id === picked.id)) || tabs[0];
  // The address changes with the screen, and not a frame later, so that a reload always keeps the tab.
  useLayoutEffect(() => {
    if (picked.under !== tabs[0]?.id) setPicked({ id: null, under: tabs[0]?.id });
    rewrite(`game/${view.id}${tab && tab !== tabs[0] ? `?tab=${encodeURIComponent(tab.id)}` : ""}`);
  }, [tab?.id, tabs[0]?.id]);
  const { status } = board;
  const [next, ...sometimes] = board.buttons?.filter(({ style }) => style !== "quiet") ?? [];
  const seldom = board.buttons?.filter(({ style }) => style === "quiet");
  // Outdoors the working is folded away, so a card that is drawn from far down the page is brought into sight.
  useEffect(() => {
    if (board.night) scrollTo(0, 0);
  }, [tab?.groups?.[0]?.title]);

  const bar = (
    <>
      {status ? <StatusLine view={view} status={status} /> : <span class="spacer kicker">{book?.name}</span>}
      <button
        type="button"
        class="plain"
        aria-label="Undo"
        disabled={!view.can_undo}
        onClick={() => move({ kind: "undo" })}
      >
        <Icon name="undo" /> <span class={status && "desk-only"}>Undo</span>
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
            <h1 class={status && "unseen"}>
              {view.can_play || board.sides ? board.headline : `${view.title}: ${board.headline}`}
            </h1>
            {!view.can_play && <p class="note">You are watching, and can change nothing here.</p>}
            {game.cutOff && (
              <Notice tone="warning">The server cannot be reached, so this may be out of date. Trying again…</Notice>
            )}
            {status ? (
              <>
                <Track status={status} next={next} press={press} />
                <Stats stats={status.stats} />
                <Alerts board={board} press={press} />
              </>
            ) : (
              <BoardTop board={board} press={press} interrupt={view.can_play ? take : undefined} />
            )}
            <SyncStatus view={view} news={game.news} />
            {view.event && <EventBoard view={view} news={game.news} />}
            <Tabs
              label="Screens"
              tabs={tabs}
              current={tab?.id ?? ""}
              onPick={(id) => setPicked({ id, under: tabs[0]?.id })}
            />
            {!board.night && (
              <div class="prospect no-print">
                {view.suggests && tab === tabs[0] && <Suggestion advice={advice} view={view} />}
                {status && <Buttons buttons={sometimes} press={press} />}
              </div>
            )}
            {tab && <Screen key={tab.id} tab={tab} press={press} />}
            {status && <Buttons buttons={seldom} press={press} />}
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

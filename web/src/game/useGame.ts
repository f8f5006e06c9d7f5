import { useEffect, useRef, useState } from "preact/hooks";
import { call, isRefusal } from "../api/client";
import type { Move, View } from "../api/types";
import { asError } from "../ui/hooks";
import { watchGame } from "./watching";

export interface Game {
  view?: View;
  /** Why the game cannot be shown. */
  error?: Error;
  /** True while the view may be out of date, as the server cannot be reached. */
  cutOff?: boolean;
  /** Counts the times that there has been news of the game, for whatever else is drawn from it. */
  news: number;
  refresh: () => void;
  /** move rejects with the refusal, having caught up with the game if someone else moved first. */
  move: (move: Move) => Promise<void>;
}

/** patience is short for a view, as every move waits behind one that is lost on a dead connection. */
const patience = 15_000;

/** useGame keeps a game's view up to date. */
export function useGame(game: string): Game {
  const [state, setState] = useState<Pick<Game, "view" | "error" | "cutOff">>({});
  const [news, setNews] = useState(0);
  // Requests take turns, so that a slow reply never replaces a newer one.
  const queue = useRef({ last: Promise.resolve(), refreshing: false }).current;
  const inTurn = (work: () => Promise<void>) => {
    const turn = queue.last.then(work);
    queue.last = turn.catch(() => {});
    return turn;
  };

  const load = async () => {
    queue.refreshing = false;
    try {
      let view = await call("game-view", { game }, AbortSignal.timeout(patience));
      if (view.follows) view = await call("game-follow", { game });
      setState({ view });
      setNews((count) => count + 1);
    } catch (thrown) {
      setState(({ view }) =>
        view && isRefusal(thrown, "unreachable", "busy", "conflict")
          ? { view, cutOff: isRefusal(thrown, "unreachable") }
          : { error: asError(thrown) },
      );
    }
  };
  const refresh = () => {
    if (!queue.refreshing) inTurn(load);
    queue.refreshing = true;
  };
  useEffect(() => {
    refresh();
    return watchGame(game, refresh);
  }, [game]);
  useEffect(() => {
    if (!state.cutOff) return;
    const timer = setInterval(refresh, 2000);
    return () => clearInterval(timer);
  }, [state.cutOff]);

  const move = (move: Move) =>
    inTurn(async () => {
      try {
        const view = await call("game-move", { game, head: state.view?.head, move });
        // Only following the orders says what is lacking, and that comes next.
        setState({ view: { ...view, lacks: state.view?.lacks } });
      } catch (thrown) {
        if (isRefusal(thrown, "conflict")) await load();
        if (isRefusal(thrown, "unreachable")) setState(({ view }) => ({ view, cutOff: true }));
        throw thrown;
      }
    });
  return { ...state, news, refresh, move };
}

import { useEffect, useState } from "preact/hooks";
import { call, Refusal } from "../api/client";
import type { Move, View } from "../api/types";
import { asError } from "../ui/hooks";
import { watchGame } from "./watching";

export interface Game {
  view?: View;
  /** Why the game cannot be shown. */
  error?: Error;
  refresh: () => Promise<void>;
  /** move rejects with the refusal, having caught up with the game if someone else moved first. */
  move: (move: Move) => Promise<void>;
}

/** useGame keeps a game's view up to date. */
export function useGame(id: string): Game {
  const [state, setState] = useState<Pick<Game, "view" | "error">>({});
  // A slow reply must not replace a newer one.
  const show = (view: View, since?: string) =>
    setState((now) => (now.view && now.view.head !== since && now.view.length > view.length ? now : { view }));

  const refresh = async () => {
    let since: string | undefined;
    setState((now) => {
      since = now.view?.head;
      return now;
    });
    try {
      show(await call("game-view", { game: id }), since);
    } catch (thrown) {
      const passing = thrown instanceof Refusal && thrown.kind === "unreachable";
      setState(({ view }) => (passing && view ? { view } : { error: asError(thrown) }));
    }
  };

  useEffect(() => {
    refresh();
    return watchGame(id, refresh);
  }, [id]);

  const move = async (move: Move) => {
    try {
      show(await call("game-move", { game: id, head: state.view?.head, move }));
    } catch (thrown) {
      if (thrown instanceof Refusal && thrown.kind === "conflict") await refresh();
      throw thrown;
    }
  };
  return { ...state, refresh, move };
}

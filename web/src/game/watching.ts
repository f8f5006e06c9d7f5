/** Watcher calls back whenever a game may have changed elsewhere, until the function that it gives is called. */
export type Watcher = (game: string, changed: () => void) => () => void;

const whenShown: Watcher = (_, changed) => {
  const check = () => document.hidden || changed();
  document.addEventListener("visibilitychange", check);
  return () => document.removeEventListener("visibilitychange", check);
};

const watchers = [whenShown];

/** addWatcher is how a host says that it can hear of changes. */
export function addWatcher(watcher: Watcher): void {
  watchers.push(watcher);
}

export const watchGame: Watcher = (game, changed) => {
  const stops = watchers.map((watch) => watch(game, changed));
  return () => {
    for (const stop of stops) stop();
  };
};

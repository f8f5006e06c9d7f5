import { useEffect } from "preact/hooks";
import { call } from "../api/client";
import { host } from "../api/host";
import { download } from "../ui/files";
import { useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { useSetting } from "../ui/settings";
import { useSignal } from "../ui/signal";
import { type Readiness, readiness, update } from "./install";
import { atRisk, persistent } from "./storage";

const readinessWords: Record<Readiness, string> = {
  ready: "✓ Ready offline.",
  downloading: "Getting ready to work offline…",
  insecure: "This address cannot work offline, as it is not HTTPS. It works until the page is closed.",
  failed: "Not ready offline: the download did not finish. It is tried again when you have a signal.",
};

/** OfflineStatus says whether the app will open with no signal, and offers an update. It stands only on the first screen. */
export function OfflineStatus() {
  const state = useSignal(readiness);
  const switchOver = useSignal(update);
  const isKept = useSignal(persistent);
  if (host === "served") return null;
  return (
    <Notice tone={state === "ready" ? "good" : "warning"}>
      <p role="status">
        {readinessWords[state]} {host === "site" && <a href="#/poster">Pass it on</a>}
      </p>
      {!isKept && <small>This browser may clear its games by itself, so save one that matters as a file.</small>}
      {switchOver && (
        <button type="button" onClick={switchOver}>
          A new version is ready: use it now
        </button>
      )}
    </Notice>
  );
}

/** StorageWarning stands on every page for as long as something is not being saved. */
export function StorageWarning() {
  const games = useSignal(atRisk);
  const task = useTask();
  useEffect(() => {
    const hold = (event: Event) => games?.length && event.preventDefault();
    addEventListener("beforeunload", hold);
    return () => removeEventListener("beforeunload", hold);
  }, [games]);
  if (!games) return null;
  return (
    <div class="notice danger" role="alert">
      <p>
        <strong>Not saved.</strong> This browser's storage is full or blocked. You can play on, but save your game as a
        file before you close this page.
      </p>
      {games.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          onClick={() => task.run(async () => download(await call("game-export", { game: id })))}
        >
          Save {title} as a file
        </button>
      ))}
      <Problem error={task.error} />
    </div>
  );
}

/** PersistenceWarning offers a game as a file where the browser may clear it, until its player has taken note. */
export function PersistenceWarning({ game }: { game: string }) {
  const isKept = useSignal(persistent);
  const isUnsaved = useSignal(atRisk);
  const [noted, setNoted] = useSetting(`storage-noted/${game}`, false);
  const task = useTask();
  if (isKept || isUnsaved || noted) return null;
  return (
    <Notice tone="warning">
      <p>
        This browser may clear its games by itself: when space is short or, in Safari, after a week away.{" "}
        {host === "site" && "Adding perils to your home screen makes that less likely. "}A file is safe from that.
      </p>
      <div class="row even">
        <button type="button" onClick={() => task.run(async () => download(await call("game-export", { game })))}>
          Keep a copy as a file
        </button>
        <button type="button" class="quiet" onClick={() => setNoted(true)}>
          Understood
        </button>
      </div>
      <Problem error={task.error} />
    </Notice>
  );
}

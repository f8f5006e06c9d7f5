import { call, isRefusal, typed } from "../api/client";
import { overHTTP } from "../api/http";
import { stored } from "../offline/storage";
import { asError } from "../ui/hooks";
import { readSetting, writeSetting } from "../ui/settings";
import { Signal } from "../ui/signal";

// This file hands an offline game's entries in to its event, whenever the server can be reached.

/** Link ties a game on this device to an event on a server. */
export interface Link {
  server: string;
  event: string;
  title: string;
  /** The head that the server last acknowledged, and when. */
  head?: string;
  at?: string;
  diverged?: boolean;
}

export type Links = Record<string, Link>;
export const linksSetting = "links";

/** problems holds, by game, why the server refused it. Being out of reach is no problem. */
export const problems = new Signal<Record<string, string | undefined>>({});

/** lacking holds, by game, the orders that it was without at its latest sync. */
export const lacking = new Signal<Record<string, string[] | null | undefined>>({});

export const serverOf = (link: Pick<Link, "server">) => typed(overHTTP(link.server));

export function setLink(game: string, link: Link | undefined): void {
  const { [game]: _, ...others } = readSetting<Links>(linksSetting, {});
  writeSetting(linksSetting, link ? { ...others, [game]: link } : others);
}

const patience = () => AbortSignal.timeout(20_000);

const unseated =
  "Its link was revoked, or the event was deleted. The game is safe here, and a new link from the organisers carries on.";

async function syncGame(game: string, link: Link): Promise<void> {
  const server = serverOf(link);
  const orders = await server("event-orders", { game: link.event }, patience()).catch((thrown) => {
    throw isRefusal(thrown, "not-found") ? new Error(unseated) : thrown;
  });
  const { head, lacks } = await call("game-follow", { game, orders });
  lacking.set({ ...lacking.value, [game]: lacks });
  const acknowledge = (head: string, diverged?: boolean) => {
    if (readSetting<Links>(linksSetting, {})[game])
      setLink(game, { ...link, head, at: new Date().toISOString(), diverged });
  };
  if (link.head && !link.diverged) {
    const reached = await handInTail(game, link, head).catch(() => undefined);
    if (reached) return reached === link.head ? undefined : acknowledge(reached);
  }

  const file = await call("game-export", { game });
  const { diverged, adopt } = await server("game-sync", { file, event: link.event }, patience());
  if (adopt) await call("game-adopt", { file: adopt, head });
  acknowledge(adopt ? (await call("game-view", { game })).head : head, diverged);
}

/** handInTail sends only what the server lacks, and gives its head then. It rejects unless this device is level or ahead. */
async function handInTail(game: string, link: Link, head: string): Promise<string | undefined> {
  const server = serverOf(link);
  const theirs = await server("game-view", { game }, patience());
  if (theirs.head === head) return head;
  const { entries } = await call("game-tail", { game, from: theirs.length });
  await server("game-append", { game, entries }, patience());
  return entries?.at(-1)?.id;
}

let running: Promise<void> | undefined;
let again = false;

/** syncAll hands in every linked game. A call while it runs makes it run once more. */
export function syncAll(): Promise<void> {
  again = true;
  running ??= (async () => {
    await Promise.resolve();
    while (again) {
      again = false;
      for (const [game, link] of Object.entries(readSetting<Links>(linksSetting, {}))) {
        const thrown: unknown = await syncGame(game, link).catch((error: unknown) => error);
        const passing =
          !thrown || thrown instanceof DOMException || isRefusal(thrown, "unreachable", "busy", "conflict");
        problems.set({ ...problems.value, [game]: passing ? undefined : asError(thrown).message });
      }
    }
    running = undefined;
  })();
  return running;
}

export function keepInSync(): void {
  const ifShown = () => document.hidden || syncAll();
  stored.listen(ifShown);
  addEventListener("online", syncAll);
  document.addEventListener("visibilitychange", ifShown);
  setInterval(ifShown, 15_000);
  syncAll();
}

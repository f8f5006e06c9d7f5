import { working } from "../ui/hooks";
import { atRisk } from "./storage";

// This file keeps an app that stays open for days up to date.

const hour = 60 * 60 * 1000;

/** nowAndThen calls back when the app comes into view or online, and every hour. */
export function nowAndThen(check: () => void): void {
  const ifShown = () => document.hidden || check();
  document.addEventListener("visibilitychange", ifShown);
  addEventListener("online", check);
  setInterval(ifShown, hour);
}

/** A game and the first screen are drawn from what is stored. Any other page may hold work that a reload would lose. */
const losesNothing = () =>
  /^(#\/?(game\/.*)?)?$/.test(location.hash) &&
  !document.querySelector("dialog[open]") &&
  !working() &&
  !atRisk.value?.length;

/** whenPutAway does something once, as soon as nobody is looking and a reload would lose nothing. */
export function whenPutAway(act: () => void): void {
  const check = () => {
    if (!document.hidden || !losesNothing()) return;
    document.removeEventListener("visibilitychange", check);
    act();
  };
  document.addEventListener("visibilitychange", check);
  check();
}

/** followServer reloads a served page once its server has been updated. */
export function followServer(): void {
  let first: string | undefined;
  const check = async () => {
    const health: { version?: string } | undefined = await fetch("healthz")
      .then((response) => response.json())
      .catch(() => undefined);
    first ??= health?.version;
    if (health?.version && health.version !== first) whenPutAway(() => location.reload());
  };
  nowAndThen(check);
  check();
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import { useLoad, useSettled } from "../ui/hooks";
import type { Desk, EventSettings, List } from "./desk";

/** Lists go a few at a time, so that the bar moves and no request is too large. */
const batch = 8;

/** useChecks checks the desk's lists, again whenever they or the event change, and gives them with the worst first. */
export function useChecks({ lists: files, data, earlier }: Desk, event: EventSettings) {
  const [done, setDone] = useState(0);
  const typed = JSON.stringify(event);
  const settled = useSettled(typed);
  const checks = useLoad(
    async (signal) => {
      const checked: List[] = [];
      for (let at = 0; at < files.length; at += batch) {
        setDone(at);
        const lists = files.slice(at, at + batch);
        const before = earlier.filter((old) => lists.some(({ name }) => name === old.file));
        checked.push(...((await call("check", { lists, data, event, earlier: before }, signal)).lists ?? []));
        signal.throwIfAborted();
      }
      const summary = await call("check-summary", { lists: checked, event }, signal);
      return { summary, lists: (summary.order ?? []).flatMap((file) => checked.find((l) => l.file === file) ?? []) };
    },
    [files, data, settled],
  );
  return { ...checks, busy: checks.busy || typed !== settled, done };
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import { useLoad, useSettled } from "../ui/hooks";
import type { Desk, EventSettings, List } from "./desk";

/** Lists go a few at a time, so that the bar moves and no request is too large. */
const batch = 8;

/** useChecks checks the desk's lists, again whenever they or the event change, and gives them with the worst first. */
export function useChecks(desk: Desk, latest: EventSettings) {
  const { lists: files, data, earlier } = desk;
  const [done, setDone] = useState(0);
  const typed = JSON.stringify(latest);
  const settled = useSettled(typed);
  const checks = useLoad(
    async (signal) => {
      const event = JSON.parse(settled) as EventSettings;
      const checked: List[] = [];
      for (let at = 0; at < files.length; at += batch) {
        setDone(at);
        const lists = files.slice(at, at + batch);
        const before = earlier.filter((old) => lists.some(({ name }) => name === old.file));
        checked.push(...((await call("check", { lists, data, event, earlier: before }, signal)).lists ?? []));
        signal.throwIfAborted();
      }
      const summary = await call("check-summary", { lists: checked, event }, signal);
      const all = summary.lists ?? [];
      const { keywords, waivers, players, ...limits } = event;
      return {
        summary,
        lists: (summary.order ?? []).flatMap((file) => all.find((list) => list.file === file) ?? []),
        replaced: all.filter((list) => list.replaced_by),
        // A ruling on one list is no occasion to sort them all again.
        occasion: JSON.stringify([limits, files.map(({ name }) => name), data.length]),
        from: { desk, settled },
      };
    },
    [desk, settled],
  );
  // The verdicts on show are out of date from the moment of a change, which is before the next check starts.
  const from = checks.value?.from;
  const stale = from !== undefined && (from.desk !== desk || from.settled !== typed);
  return { ...checks, busy: checks.busy || typed !== settled || stale, done };
}

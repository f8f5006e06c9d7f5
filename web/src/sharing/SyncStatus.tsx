import { call } from "../api/client";
import type { View } from "../api/types";
import { when } from "../ui/format";
import { Notice } from "../ui/Notice";
import { useSetting } from "../ui/settings";
import { useSignal } from "../ui/signal";
import { ForkNotice } from "./Forks";
import { type Links, lacking, linksSetting, problems, serverOf, setLink, syncAll } from "./sync";

const list = new Intl.ListFormat("en-GB");

/** SyncStatus says how a game stands with its event and with other devices. */
export function SyncStatus({ view, news }: { view: View; news: number }) {
  const link = useSetting<Links>(linksSetting, {})[0][view.id];
  const problem = useSignal(problems)[view.id];
  const fromSync = useSignal(lacking)[view.id];
  const lacks = (link ? fromSync : view.lacks) ?? [];
  return (
    <>
      {view.seat === "host" && <ForkNotice game={view.id} on={call} news={news} />}
      {link?.diverged && <ForkNotice game={view.id} on={serverOf(link)} news={link.at} onChosen={syncAll} />}
      {link && problem && (
        <Notice tone="warning">
          <p>
            {link.title} does not take this game any more. {problem}
          </p>
          <button type="button" onClick={() => setLink(view.id, undefined)}>
            Leave the event
          </button>
        </Notice>
      )}
      {link && !problem && (
        <p class="note sync" role="status">
          {link.title}:{" "}
          {link.head === view.head ? "handed in" : `to hand in${link.at ? ` since ${when(link.at)}` : ""}`}
        </p>
      )}
      {lacks.length > 0 && <p class="note">Not in force here: {list.format(lacks)}.</p>}
    </>
  );
}

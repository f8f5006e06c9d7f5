import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema } from "../api/types";
import { BoardTop, Group } from "../board/Board";
import { startGame } from "../game/start";
import { Citing } from "../ui/Citation";
import { Fields } from "../ui/Fields";
import { download } from "../ui/files";
import { useLoad, useSettled, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Rulings } from "../ui/Rulings";
import type { Route } from "../ui/route";
import { ShareLink } from "../ui/Share";
import { useRulebook } from "../ui/shelf";
import { useToolInput } from "./useToolInput";

type Made = Schema["RulebookOutput"];

/** joined puts the cards of a long job's earlier parts before those of the next. */
function joined(earlier: Made | undefined, next: Made): Made {
  const group = next.board.tabs?.[0]?.groups?.[0];
  if (earlier && group) group.cards = [...(earlier.board.tabs?.[0]?.groups?.[0]?.cards ?? []), ...(group.cards ?? [])];
  return next;
}

/** ToolPage runs any rulebook's tool, again at each change. What is filled in is kept, so an edited file survives a reload. */
export function ToolPage({ route }: { route: Route }) {
  const [rulebook = "", name = ""] = route.parts;
  const book = useRulebook(rulebook);
  const tool = book?.tools?.find((candidate) => candidate.name === name);
  const [rulings, setRulings] = useState<Record<string, string>>({});
  const fields = tool?.fields ?? [];
  const { input, setInput, opening } = useToolInput(rulebook, name, fields);
  const ready = fields.every((f) => f.default || f.optional || input.values?.[f.name] || input.files?.[f.name]);
  const typed = JSON.stringify([input, rulings]);
  const asked = useSettled(typed);
  const [soFar, setSoFar] = useState<Made>();
  const made = useLoad(
    async (signal) => {
      let all: Made | undefined;
      const hosting = await call("server", {});
      const app = hosting.offline_url || hosting.url || location.href;
      for (let part = 1; ready && !opening && (!all || all.more) && !signal.aborted; part++) {
        all = joined(all, await call("tool", { rulebook, tool: name, input, rulings, part, app }));
        if (!signal.aborted) setSoFar(all);
      }
      return all;
    },
    [asked, opening],
  );
  const shown = made.busy ? soFar : made.value;

  return (
    <Citing.Provider value={{ rulebook }}>
      <Page title={tool?.title ?? "No such tool"} kicker={book?.name} lead={tool?.help} wide>
        <div class="split">
          <div class="panel stack no-print">
            {!tool && <Notice>This link is for a tool that this perils does not have.</Notice>}
            <Fields fields={fields} input={input} onChange={setInput} rulebook={rulebook} />
            <Rulings rulings={book?.rulings ?? []} set={rulings} onChange={setRulings} />
          </div>
          <div class="stack" aria-busy={made.busy || opening || asked !== typed}>
            {!ready && <p class="note">The result shows here once the form is filled in.</p>}
            <Problem error={made.error} />
            {shown && <Output rulebook={rulebook} output={shown} rulings={rulings} />}
            {made.busy && shown?.more && <p class="note">Working out the rest…</p>}
          </div>
        </div>
      </Page>
    </Citing.Provider>
  );
}

interface Props {
  rulebook: string;
  output: Made;
  rulings: Record<string, string>;
}

function Output({ rulebook, output, rulings }: Props) {
  const { board, file, printout, invite, link } = output;
  const task = useTask();
  return (
    <>
      <h2>{board.headline}</h2>
      <BoardTop board={board} />
      <div class="row no-print">
        {printout && (
          <button
            type="button"
            class="primary"
            onClick={() => task.run(async () => download(await call("document-printout", printout)))}
          >
            Save the PDF
          </button>
        )}
        {file && (
          <button type="button" onClick={() => download(file)}>
            Save {file.name}
          </button>
        )}
        {invite && (
          <button type="button" onClick={() => task.run(() => startGame({ rulebook, input: invite, rulings }))}>
            Play with this
          </button>
        )}
      </div>
      <Problem error={task.error} />
      {link && (
        <details class="no-print">
          <summary>A link for the players</summary>
          <ShareLink label="The players' link" link={link} />
          {/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(link) && (
            <Notice tone="warning">
              This address works only on this computer. For the players' phones, make the link in the offline app, or on
              a perils that is shared.
            </Notice>
          )}
        </details>
      )}
      {board.tabs?.flatMap((tab) => tab.groups?.map((group, i) => <Group key={`${tab.id}/${i}`} group={group} />))}
    </>
  );
}

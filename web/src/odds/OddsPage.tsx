import "./odds.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { useLoad, useSettled } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { pack, unpack } from "../ui/packing";
import { linkTo, type Route, rewrite } from "../ui/route";
import { readSetting, writeSetting } from "../ui/settings";
import { useRulebook, useRulebooks } from "../ui/shelf";
import { Tabs } from "../ui/Tabs";
import { Bench } from "./Bench";
import { DiceForm } from "./DiceForm";
import { asking, type Change, type Experiment, inUse, type Report, someDice, unfilled } from "./experiment";
import { Findings, headline } from "./Findings";
import { QuestionForm } from "./QuestionForm";
import { Takeaway } from "./Takeaway";

const lastView = "odds/view";

/** OddsPage opens the view in its link, or else the last one. */
export function OddsPage({ route }: { route: Route }) {
  const packed = route.query.get("view");
  const opened = useLoad(
    async () => ({ route, view: packed ? await unpack<Experiment>(packed) : readSetting(lastView, someDice) }),
    [route],
  );
  if (opened.error) return <Lab first={someDice} damage={opened.error} />;
  return opened.value?.route === route ? <Lab first={opened.value.view ?? someDice} /> : null;
}

function Lab({ first, damage }: { first: Experiment; damage?: Error }) {
  const books = useRulebooks().filter((book) => book.questions?.length);
  const [experiment, setExperiment] = useState(first);
  const change: Change = (changes) => setExperiment((before) => ({ ...before, ...changes }));
  const book = useRulebook(experiment.rulebook);
  const question = book?.questions?.find(({ name }) => name === experiment.question);

  const settled = useSettled(experiment);
  const asked = useMemo(() => inUse(settled), [settled]);
  const missing = unfilled(experiment, question).map(({ label }) => label);
  const [stopped, setStopped] = useState<Experiment>();
  const halted = stopped === asked;
  const found = useLoad(
    async (signal) => (halted || missing.length ? undefined : call("odds-lab", asked, signal)),
    [asked, halted],
  );
  const busy = found.busy || settled !== experiment;
  const slow = useSettled(found.busy, 400) && found.busy;
  const report = found.value;
  const link = useLink(asked, !damage || settled !== first);

  // The bench keeps its choices through a mistake in typing.
  const latest = useRef<Report>(undefined);
  if (report && !busy) latest.current = report;
  const start = (next: Experiment) => {
    latest.current = undefined;
    setExperiment(next);
  };
  const pickSubject = (id: string) => {
    const picked = books.find((candidate) => candidate.id === id);
    if (picked !== book) start(picked ? asking(picked) : someDice);
  };
  const results = useRef<HTMLDivElement>(null);

  return (
    <Page title="The odds lab" kicker={book?.title} wide>
      {experiment === first && <Problem error={damage} />}
      <Tabs
        label="What to ask about"
        tabs={[{ id: "", title: "Dice" }, ...books.map(({ id, name }) => ({ id, title: name }))]}
        current={book?.id ?? ""}
        onPick={pickSubject}
      />
      <div class="split lab">
        <div class="panel stack no-print">
          {book ? (
            <QuestionForm
              key={book.id}
              book={book}
              question={question}
              experiment={experiment}
              change={change}
              start={start}
            />
          ) : (
            <DiceForm experiment={experiment} change={change} start={start} />
          )}
          <Bench experiment={experiment} question={question} report={latest.current} change={change} />
          {book && report && (
            <button type="button" class="peek" onClick={() => results.current?.scrollIntoView()}>
              {headline(report)} ↓
            </button>
          )}
        </div>
        <div class="stack findings" ref={results} aria-busy={busy}>
          {slow && (
            <div class="notice working-on" role="status">
              Working it out…
              <button type="button" onClick={() => setStopped(asked)}>
                Stop
              </button>
            </div>
          )}
          {halted && (
            <div class="notice working-on" role="status">
              Stopped.
              <button type="button" onClick={() => setStopped(undefined)}>
                Try again
              </button>
            </div>
          )}
          {missing.length > 0 && <Notice>Still to fill in: {missing.join(", ")}.</Notice>}
          <Problem error={found.error} />
          {report && (
            <div class={slow ? "stack stale" : "stack"}>
              <Findings report={report} />
              <Takeaway experiment={asked} link={link} />
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}

/** useLink keeps the view in the address and on this device, and gives its link. */
function useLink(experiment: Experiment, keep: boolean): string | undefined {
  const { value: path } = useLoad(async () => `odds?view=${await pack(experiment)}`, [experiment]);
  useEffect(() => {
    if (!path || !keep || !location.hash.startsWith("#/odds")) return;
    rewrite(path);
    writeSetting(lastView, experiment);
  }, [path, keep]);
  return path && linkTo(path);
}

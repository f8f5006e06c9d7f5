import { useState } from "preact/hooks";
import { Stats } from "../board/Card";
import { Citation } from "../ui/Citation";
import { classes } from "../ui/format";
import { Notice } from "../ui/Notice";
import { Copyable } from "../ui/Share";
import { Breakdown } from "./Breakdown";
import type { EventSettings, Finding, List } from "./desk";
import { KeywordSheet, WaiverSheet } from "./RulingSheets";

const verdicts = {
  illegal: { label: "Illegal", tone: "danger" },
  unreadable: { label: "Unreadable", tone: "danger" },
  review: { label: "Needs review", tone: "warning" },
  legal: { label: "Passes", tone: "good" },
} as const;

const severities = {
  error: { label: "To mend", tone: "danger" },
  review: { label: "To confirm", tone: "warning" },
  note: { label: "Note", tone: undefined },
} as const;

export function Verdict({ of }: { of: List }) {
  const { label, tone } = verdicts[of.verdict];
  return <strong class={classes("tag verdict", tone)}>{label}</strong>;
}

export const cardId = (list: List) => `list-${encodeURIComponent(list.file)}`;

interface Judging {
  list: List;
  event: EventSettings;
  onEvent: (event: EventSettings) => void;
}

export function ListCard({ alone, onRemove, ...judging }: Judging & { alone: boolean; onRemove: () => void }) {
  const { list } = judging;
  const title = list.name || list.file;
  const findings = list.findings ?? [];
  const prominent = (finding: Finding) => alone || finding.severity !== "note" || !!finding.waived;
  const draw = (finding: Finding, i: number) => (
    <FindingNotice key={`${finding.id}/${i}`} finding={finding} {...judging} />
  );
  return (
    <article id={cardId(list)} class={classes("card checked", verdicts[list.verdict].tone)} aria-label={title}>
      <header>
        <div>
          <h3>{title}</h3>
          {list.name && <p class="subtitle">{list.file}</p>}
        </div>
        <Verdict of={list} />
      </header>
      {list.units > 0 && (
        <Stats
          stats={[
            { label: "Points", value: `${list.points}` },
            { label: "Power", value: `${list.power}` },
            { label: "CP", value: `${list.command_points}` },
            { label: "Warlord", value: list.warlord || "Not marked" },
          ]}
        />
      )}
      {findings.filter(prominent).map(draw)}
      {list.changes && (
        <Notice tone="warp">
          <strong>Since it was last sent</strong>
          <ul>
            {list.changes.map((change, i) => (
              <li key={i}>{change}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div class="no-print">
        {list.units > 0 && (
          <details open={alone}>
            <summary>Detachments and units</summary>
            <div class="stack">
              {findings.filter((finding) => !prominent(finding)).map(draw)}
              <Breakdown list={list} />
            </div>
          </details>
        )}
        <details>
          <summary>Message for the player</summary>
          <Copyable label={`Message about ${title}`} text={list.message} rows={8} />
        </details>
        <button type="button" class="quiet" onClick={onRemove}>
          Remove this list
        </button>
      </div>
    </article>
  );
}

function FindingNotice({ finding, list, event, onEvent }: Judging & { finding: Finding }) {
  const [open, setOpen] = useState<"keyword" | "waiver">();
  const { label, tone } = severities[finding.severity];
  const Open = open && { keyword: KeywordSheet, waiver: WaiverSheet }[open];
  const save = (ruled: EventSettings) => {
    setOpen(undefined);
    onEvent(ruled);
  };
  return (
    <Notice tone={tone}>
      <p>
        <strong>{finding.waived ? "Waived" : label}.</strong> {finding.message} <Citation clause={finding.clause} />
      </p>
      {(finding.waived || finding.fix) && <p class="fix">{finding.waived || finding.fix}</p>}
      {finding.severity !== "note" && list.verdict !== "unreadable" && (
        <div class="row no-print">
          {finding.gap && (
            <button type="button" onClick={() => setOpen("keyword")}>
              Add a keyword
            </button>
          )}
          <button type="button" onClick={() => setOpen("waiver")}>
            Waive
          </button>
        </div>
      )}
      {Open && (
        <Open finding={finding} file={list.file} event={event} onSave={save} onClose={() => setOpen(undefined)} />
      )}
    </Notice>
  );
}

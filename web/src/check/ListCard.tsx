import { useState } from "preact/hooks";
import type { UserFile } from "../api/types";
import { Stats } from "../board/Card";
import { FileDrop } from "../ui/FileDrop";
import { classes } from "../ui/format";
import { Notice } from "../ui/Notice";
import { Copyable } from "../ui/Share";
import { Sheet } from "../ui/Sheet";
import { Breakdown } from "./Breakdown";
import type { Finding, List } from "./desk";
import { Corrections, FindingNotice, type Judging } from "./Findings";
import { PlayerSheet } from "./PlayerSheets";
import { useSteady } from "./steady";

const verdicts = {
  illegal: { label: "Illegal", tone: "danger" },
  unreadable: { label: "Unreadable", tone: "danger" },
  review: { label: "Needs review", tone: "warning" },
  legal: { label: "Passes", tone: "good" },
} as const;

export function Verdict({ of }: { of: List }) {
  const { label, tone } = verdicts[of.verdict];
  return <strong class={classes("tag verdict", tone)}>{label}</strong>;
}

export const cardId = (list: List) => `list-${encodeURIComponent(list.file)}`;

/** titles gives what a list goes by, and the rest of its names. */
export function titles(list: List): [string, string] {
  const [first, ...rest] = [list.player, list.name, list.file].filter(Boolean);
  return [first ?? "", rest.join(" · ")];
}

interface Props extends Judging {
  alone: boolean;
  /** The entrants who have sent no list. */
  missing: string[];
  onRemove: () => void;
  onResend: (file: UserFile) => Promise<void>;
  onPlay: () => void;
}

export function ListCard({ alone, missing, onRemove, onResend, onPlay, ...judging }: Props) {
  const { list } = judging;
  const [title, subtitle] = titles(list);
  const [open, setOpen] = useState<"player" | "resend">();
  const close = () => setOpen(undefined);
  const findings = useSteady(list.findings ?? [], (finding) => finding.id);
  const prominent = (finding: Finding) => alone || finding.severity !== "note" || !!finding.waived || !!finding.notable;
  const draw = (finding: Finding, i: number) => (
    <FindingNotice key={`${finding.id}/${i}`} finding={finding} {...judging} />
  );
  return (
    <article id={cardId(list)} class={classes("card checked", verdicts[list.verdict].tone)} aria-label={title}>
      <header>
        <div>
          <h3>{title}</h3>
          {subtitle && <p class="subtitle">{subtitle}</p>}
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
      <Corrections {...judging} />
      {(list.changes || list.replaces) && (
        <Notice tone="warp">
          <strong>{list.replaces ? `Replaces ${list.replaces}` : "Since it was last sent"}</strong>
          <ul>
            {(list.changes ?? ["Its units, points and verdict are the same."]).map((change, i) => (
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
        <div class="row">
          {list.units > 0 && (
            <button type="button" class={alone ? "primary" : "quiet"} onClick={onPlay}>
              Play this list
            </button>
          )}
          <button type="button" class="quiet" onClick={() => setOpen("player")}>
            {list.player ? "Change the player" : "Name the player"}
          </button>
          {!list.replaced_by && (
            <button type="button" class="quiet" onClick={() => setOpen("resend")}>
              Replace
            </button>
          )}
          <button type="button" class="quiet" aria-label="Remove this list" onClick={onRemove}>
            Remove
          </button>
        </div>
      </div>
      {open === "player" && <PlayerSheet {...judging} missing={missing} onClose={close} />}
      {open === "resend" && (
        <Sheet title={`Replace ${list.file}`} onClose={close}>
          <p>The new list keeps this one's player and rulings, and shows what changed.</p>
          <FileDrop label="Choose the new list" onFiles={([file]) => file && onResend(file).then(close)} />
        </Sheet>
      )}
    </article>
  );
}

import { useState } from "preact/hooks";
import { Citation } from "../ui/Citation";
import { Notice } from "../ui/Notice";
import type { EventSettings, Finding, List } from "./desk";
import { KeywordSheet, WaiverSheet } from "./RulingSheets";
import { describe, ownWaiver, withoutCorrection } from "./rulings";

const severities = {
  error: { label: "To mend", tone: "danger" },
  review: { label: "To confirm", tone: "warning" },
  note: { label: "Note", tone: undefined },
} as const;

export interface Judging {
  list: List;
  event: EventSettings;
  onEvent: (event: EventSettings) => void;
}

export function FindingNotice({ finding, list, event, onEvent }: Judging & { finding: Finding }) {
  const [open, setOpen] = useState<"keyword" | "waiver">();
  const { label, tone } = severities[finding.severity];
  const Open = open && { keyword: KeywordSheet, waiver: WaiverSheet }[open];
  const waiver = ownWaiver(event, list, finding);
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
      {finding.waived && waiver && (
        <div class="row no-print">
          <button
            type="button"
            onClick={() => onEvent({ ...event, waivers: event.waivers?.filter((other) => other !== waiver) })}
          >
            Withdraw the waiver
          </button>
        </div>
      )}
      {Open && <Open finding={finding} list={list} event={event} onSave={save} onClose={() => setOpen(undefined)} />}
    </Notice>
  );
}

/** Corrections shows the keywords that the organiser has given this list's units, each with a way to take it back. */
export function Corrections({ list, event, onEvent }: Judging) {
  return (
    <>
      {list.corrections?.map(({ correction, remark }, i) => (
        <p key={i} class="chosen corrected">
          <span>
            {describe(correction)} <small>{correction.list ? "in this list" : "in every list"}</small>
            {remark && <small class="remark">{remark}</small>}
          </span>
          <button
            type="button"
            class="quiet no-print"
            aria-label={`Withdraw ${describe(correction)}`}
            onClick={() => onEvent(withoutCorrection(event, correction))}
          >
            Withdraw
          </button>
        </p>
      ))}
    </>
  );
}

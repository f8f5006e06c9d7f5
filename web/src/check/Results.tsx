import { useState } from "preact/hooks";
import type { Schema, UserFile } from "../api/types";
import { download } from "../ui/files";
import { Notice } from "../ui/Notice";
import { Confirm } from "../ui/Sheet";
import type { EventSettings, List } from "./desk";
import { cardId, ListCard, titles, Verdict } from "./ListCard";
import { useSteady } from "./steady";

interface Props {
  summary: Schema["CheckSummary"];
  lists: List[];
  replaced: List[];
  /** The cards are sorted afresh when this changes. */
  occasion: string;
  /** Set while these results are out of date. */
  busy: boolean;
  event: EventSettings;
  onEvent: (event: EventSettings) => void;
  onRemove: (gone: (file: string) => boolean) => void;
  onResend: (list: List, file: UserFile) => Promise<void>;
  onPlay: (list: List) => void;
}

export function Results(props: Props) {
  const { summary, lists, replaced, occasion, busy, event, onEvent, onRemove, onResend, onPlay } = props;
  const [clearing, setClearing] = useState(false);
  const steady = useSteady(lists, (list) => list.file, occasion);
  const missing = summary.missing ?? [];
  const card = (list: List) => (
    <ListCard
      key={list.file}
      list={list}
      alone={lists.length === 1 && !list.replaced_by}
      missing={missing}
      event={event}
      onEvent={onEvent}
      onRemove={() => onRemove((file) => file === list.file)}
      onPlay={() => onPlay(list)}
      onResend={(file) => onResend(list, file)}
    />
  );
  return (
    <>
      <header class="stack tight">
        {event.name && <h2>{event.name}</h2>}
        <p role="status">
          <strong>{summary.summary}</strong>
        </p>
        <small>{summary.not_checked}</small>
      </header>
      {missing.length > 0 && (
        <Notice tone="warning">
          <p>
            <strong>No list yet from {missing.length}:</strong> {missing.join(", ")}
          </p>
        </Notice>
      )}
      {summary.warnings?.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {lists.length > 1 && <Table lists={lists} />}
      <div class="row no-print">
        <button type="button" disabled={busy} onClick={() => download(summary.csv)}>
          Save CSV
        </button>
        <button type="button" disabled={busy} onClick={() => download(summary.messages)}>
          Save messages
        </button>
        <button type="button" disabled={busy} onClick={() => print()}>
          Print
        </button>
        <button type="button" class="quiet" onClick={() => setClearing(true)}>
          Clear
        </button>
      </div>
      {steady.map(card)}
      {replaced.length > 0 && (
        <details class="no-print">
          <summary>Replaced by later lists: {replaced.length}</summary>
          <div class="stack">{replaced.map(card)}</div>
        </details>
      )}
      {clearing && (
        <Confirm
          title="Clear the lists"
          question="Take every list off this page? Your files and the event's settings are not touched."
          onYes={() => onRemove(() => true)}
          onClose={() => setClearing(false)}
        />
      )}
    </>
  );
}

function Table({ lists }: { lists: List[] }) {
  const show = (list: List) => document.getElementById(cardId(list))?.scrollIntoView();
  return (
    <table class="verdicts">
      <thead>
        <tr>
          <th>Verdict</th>
          <th>List</th>
          <th>Points</th>
          <th>CP</th>
        </tr>
      </thead>
      <tbody>
        {lists.map((list) => (
          <tr key={list.file}>
            <td>
              <Verdict of={list} />
            </td>
            <td>
              <button type="button" class="line" onClick={() => show(list)}>
                {titles(list)[0]}
                {titles(list)[1] && <small>{titles(list)[1]}</small>}
              </button>
            </td>
            <td>{list.units > 0 && list.points}</td>
            <td>{list.units > 0 && list.command_points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { useState } from "preact/hooks";
import type { Schema } from "../api/types";
import { download } from "../ui/files";
import { Notice } from "../ui/Notice";
import { Confirm } from "../ui/Sheet";
import type { EventSettings, List } from "./desk";
import { cardId, ListCard, Verdict } from "./ListCard";

interface Props {
  summary: Schema["CheckSummary"];
  lists: List[];
  event: EventSettings;
  onEvent: (event: EventSettings) => void;
  onRemove: (gone: (file: string) => boolean) => void;
}

export function Results({ summary, lists, event, onEvent, onRemove }: Props) {
  const [clearing, setClearing] = useState(false);
  return (
    <>
      <header class="stack tight">
        {event.name && <h2>{event.name}</h2>}
        <p role="status">
          <strong>{summary.summary}</strong>
        </p>
        <small>{summary.not_checked}</small>
      </header>
      {summary.warnings?.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {lists.length > 1 && <Table lists={lists} />}
      <div class="row no-print">
        <button type="button" onClick={() => download(summary.csv)}>
          Save CSV
        </button>
        <button type="button" onClick={() => download(summary.messages)}>
          Save messages
        </button>
        <button type="button" onClick={() => print()}>
          Print
        </button>
        <button type="button" class="quiet" onClick={() => setClearing(true)}>
          Clear
        </button>
      </div>
      {lists.map((list) => (
        <ListCard
          key={list.file}
          list={list}
          alone={lists.length === 1}
          event={event}
          onEvent={onEvent}
          onRemove={() => onRemove((file) => file === list.file)}
        />
      ))}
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
                {list.name || list.file}
                {list.name && <small>{list.file}</small>}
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

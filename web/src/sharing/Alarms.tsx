import type { Schema } from "../api/types";
import { classes, when } from "../ui/format";

type Alarm = Schema["Alarm"];

function Words({ alarm: { text, at, taken_back } }: { alarm: Alarm }) {
  return (
    <p>
      {taken_back ? <s>{text}</s> : <strong>{text}</strong>} {taken_back && <strong>Taken back by an undo.</strong>}{" "}
      <small>{when(at)}</small>
    </p>
  );
}

/** Alarms are those that the organisers have yet to acknowledge. */
export function Alarms({ alarms, onAcknowledge }: { alarms: Alarm[]; onAcknowledge: (id: string) => void }) {
  return (
    <>
      {alarms.map((alarm) => (
        <div key={alarm.id} class={classes("notice alarm", alarm.taken_back ? "warning" : "danger")} role="alert">
          <Words alarm={alarm} />
          <button type="button" onClick={() => onAcknowledge(alarm.id)}>
            Acknowledge
          </button>
        </div>
      ))}
    </>
  );
}

export function EarlierAlarms({ alarms }: { alarms: Alarm[] }) {
  if (alarms.length === 0) return null;
  return (
    <details class="group">
      <summary>
        <h2>Earlier alerts</h2>
        <span class="note">{alarms.length} dealt with</span>
      </summary>
      <div class="stack tight">
        {alarms.map((alarm) => (
          <Words key={alarm.id} alarm={alarm} />
        ))}
      </div>
    </details>
  );
}

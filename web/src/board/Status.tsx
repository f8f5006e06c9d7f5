import type { Schema, View } from "../api/types";
import { classes } from "../ui/format";
import { Buttons, type Press } from "./Buttons";

type Status = Schema["BoardStatus"];

/** StatusLine stays in sight. It speaks for this phone's army, or for the one in play on a phone that holds both. */
export function StatusLine({ view: { board, side, player }, status }: { view: View; status: Status }) {
  const army = (side || status.active) - 1;
  const phase = status.track?.find(({ now }) => now)?.title;
  const turn = !!side && !!status.active && (side === status.active ? "Your turn" : "Their turn");
  const me = player ? board.players?.find((one) => one.side === side && one.number === player)?.name : undefined;
  // A team's pools each carry their player's name.
  const pools = status.own?.[army]?.filter(({ note }) => !me || !note || note === me);
  return (
    <div class={classes("status", side === status.active && "mine")}>
      <strong>{[turn, status.round, phase].filter(Boolean).join(" · ")}</strong>
      <p>
        <span class="army">
          {!!side && "You: "}
          {me ?? board.sides?.[army]}
        </span>
        {pools?.map(({ label, value, note }) => (
          <b key={label + note} title={note}>
            {value} {label}
          </b>
        ))}
      </p>
    </div>
  );
}

interface TrackProps {
  status: Status;
  /** The button that moves play on, if this phone has it. */
  next?: Schema["BoardButton"];
  press?: Press;
}

export function Track({ status, next, press }: TrackProps) {
  return (
    <div class="track no-print">
      <ol aria-label="Phases">
        {status.track?.map(({ title, now, button }) => (
          <li key={title} aria-current={now ? "step" : undefined}>
            {button && press ? (
              <button type="button" onClick={() => press(button)}>
                {title}
              </button>
            ) : (
              title
            )}
          </li>
        ))}
      </ol>
      <Buttons buttons={next && [next]} press={press} />
    </div>
  );
}

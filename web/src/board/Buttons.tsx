import type { Schema } from "../api/types";
import { classes, percent } from "../ui/format";

export type Button = Schema["BoardButton"];
/** Press is missing while the buttons cannot be used. */
export type Press = ((button: Button) => void) | undefined;

/** interrupt stands in for a missing press on the buttons that may be used while an action waits. */
export function Buttons({ buttons, press, interrupt }: { buttons?: Button[] | null; press: Press; interrupt?: Press }) {
  if (!buttons?.length) return null;
  return (
    <div class="buttons">
      {buttons.map((button, i) => (
        <button
          key={i}
          type="button"
          class={classes(button.style === "row" ? "line" : button.style, button.tone)}
          disabled={!(press || (button.interrupts && interrupt)) || !!button.barred}
          onClick={() => (press ?? interrupt)?.(button)}
        >
          <span class="label">
            {button.label}
            {button.barred && <small>{button.barred}</small>}
          </span>
          {button.detail && <span class="detail">{button.detail}</span>}
          {button.chance !== undefined && <Chance of={button.chance} />}
        </button>
      ))}
    </div>
  );
}

export function Chance({ of }: { of: number }) {
  return (
    <span class="chance">
      {percent(of)}
      <span class="gauge" style={{ "--share": of }} />
    </span>
  );
}

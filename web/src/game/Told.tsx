import type { Schema } from "../api/types";
import { Citation } from "../ui/Citation";
import { Die } from "../ui/Die";
import { classes } from "../ui/format";

/** Told is an action's working: its dice, its sums and its clauses. */
export function Told({ lines }: { lines?: Schema["TableLine"][] | null }) {
  if (!lines?.length) return null;
  return (
    <ol class="told">
      {lines.map((line, i) => (
        <li key={i}>
          {line.faces && (
            <span class="faces">
              {line.faces.map((face, j) => (
                <Die key={j} face={face} />
              ))}
            </span>
          )}
          {line.text}{" "}
          {line.drawn && <small>{line.again ? "as the app rolled before an undo" : "rolled by the app"} </small>}
          {(line.ruling || line.clause !== lines[i + 1]?.clause) && (
            <Citation clause={line.clause} ruling={line.ruling} />
          )}
        </li>
      ))}
    </ol>
  );
}

/** Steps tells some of the history, the latest first. */
export function Steps({ steps }: { steps: Schema["GameStep"][] }) {
  return (
    <>
      {steps.toReversed().map((step) => (
        <section key={step.position} class={classes("step", step.undone && "undone")}>
          <h3>{step.undone ? <s>{step.title}</s> : step.title}</h3>
          {!step.undone && <Told lines={step.lines} />}
          {step.flag && <p class="notice warning">{step.flag}</p>}
        </section>
      ))}
    </>
  );
}

import type { ComponentChildren } from "preact";
import type { Schema } from "../api/types";
import { classes } from "./format";

export function Notice({ tone, children }: { tone?: Schema["BoardAlert"]["tone"]; children: ComponentChildren }) {
  return <div class={classes("notice", tone)}>{children}</div>;
}

/** Problem shows an error, if there is one, and reads it out. */
export function Problem({ error, retry }: { error?: Error; retry?: () => void }) {
  if (!error) return null;
  return (
    <div class="notice danger problem" role="alert">
      <p>{error.message}</p>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

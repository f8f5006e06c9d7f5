import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema } from "../api/types";
import { useLoad } from "./hooks";
import { Problem } from "./Notice";
import { Sheet } from "./Sheet";

/** Citing is the rulebook that the clauses on a page belong to, with its switches as they are set there. */
export const Citing = createContext<{ rulebook?: string; rulings?: Record<string, string> }>({});

/** Citation names a clause, and opens it on a tap. */
export function Citation({ clause, ruling }: { clause?: string; ruling?: string }) {
  const [open, setOpen] = useState(false);
  if (!clause) return null;
  return (
    <>
      <button type="button" class="cite" onClick={() => setOpen(true)}>
        {clause}
        {ruling && " · by a ruling"}
      </button>
      {open && <ClauseSheet id={clause} onClose={() => setOpen(false)} />}
    </>
  );
}

function ClauseSheet({ id, onClose }: { id: string; onClose: () => void }) {
  const { rulebook } = useContext(Citing);
  const rules = useLoad(() => call("rules", { rulebook }), [rulebook]);
  const clause = rules.value?.clauses?.find((candidate) => candidate.id === id);
  return (
    <Sheet title={clause?.title ?? id} onClose={onClose}>
      <Problem error={rules.error} />
      {clause && <ClauseText clause={clause} rulings={rules.value?.rulings ?? []} />}
    </Sheet>
  );
}

export function ClauseText({ clause, rulings }: { clause: Schema["Clause"]; rulings: Schema["Ruling"][] }) {
  const set = useContext(Citing).rulings;
  return (
    <>
      <p>{clause.summary}</p>
      {clause.readings && (
        <ul class="readings" aria-label="Our readings">
          {clause.readings.map((reading) => (
            <li key={reading}>{reading}</li>
          ))}
        </ul>
      )}
      {rulings
        .filter((ruling) => ruling.rulebook === clause.rulebook && ruling.clause === clause.id)
        .map((ruling) => (
          <p key={ruling.name} class="notice warp">
            <span>
              {ruling.question}{" "}
              <strong>{set?.[ruling.name] ? `Here: ${set[ruling.name]}.` : `${ruling.values?.join(", or ")}.`}</strong>{" "}
              The default is “{ruling.default}”. {ruling.why}
            </span>
          </p>
        ))}
      <small>From {clause.source}.</small>
    </>
  );
}

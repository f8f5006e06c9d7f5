import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { call } from "../api/client";
import type { OutputOf, Schema } from "../api/types";
import { useLoad } from "./hooks";
import { Problem } from "./Notice";
import { Sheet } from "./Sheet";

/** Citing is the rulebook that the clauses on a page belong to, with its switches as they are set there. */
export const Citing = createContext<{ rulebook?: string; rulings?: Record<string, string> }>({});

// A log cites hundreds of clauses, so each rulebook is fetched once.
const fetched = new Map<string | undefined, Promise<OutputOf<"rules">>>();

function rulesOf(rulebook?: string) {
  const rules = fetched.get(rulebook) ?? call("rules", { rulebook });
  fetched.set(rulebook, rules);
  rules.catch(() => fetched.delete(rulebook));
  return rules;
}

/** Citation names a clause by its title, and opens it on a tap. */
export function Citation({ clause: id, ruling }: { clause?: string; ruling?: string }) {
  const [open, setOpen] = useState(false);
  const { rulebook } = useContext(Citing);
  const rules = useLoad(async () => (id ? rulesOf(rulebook) : undefined), [rulebook, !id, open]);
  if (!id) return null;
  const clause = rules.value?.clauses?.find((candidate) => candidate.id === id);
  const title = clause?.title ?? "The rule";
  return (
    <>
      <button type="button" class="cite" onClick={() => setOpen(true)}>
        {title}
        {ruling && " · by a ruling"}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Problem error={rules.error} />
          {clause && <ClauseText clause={clause} rulings={rules.value?.rulings ?? []} />}
        </Sheet>
      )}
    </>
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

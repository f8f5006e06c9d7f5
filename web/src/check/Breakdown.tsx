import { Fragment } from "preact";
import type { Schema } from "../api/types";
import { Citation } from "../ui/Citation";
import { classes } from "../ui/format";
import type { List } from "./desk";

const bonds = { pass: "passes", fail: "fails", unknown: "cannot tell" };

/** Breakdown is a list's working: its Command Points, its detachments with their units, and its psykers. */
export function Breakdown({ list }: { list: List }) {
  return (
    <>
      <table class="itemised" aria-label="Command Points">
        <tbody>
          {list.command_point_items?.map(({ source, points, clause, note }) => (
            <tr key={source}>
              <td>
                {source} <Citation clause={clause} />
                {note && <small>{note}</small>}
              </td>
              <td>{points < 0 ? `−${-points}` : `+${points}`}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">Command Points</th>
            <td>
              <strong>{list.command_points}</strong>
            </td>
          </tr>
        </tbody>
      </table>
      {list.detachments?.map((detachment) => (
        <Detachment key={detachment.name} of={detachment} />
      ))}
      {!!list.psykers?.length && (
        <section class="stack tight">
          <h4>Psykers</h4>
          <ul>
            {list.psykers.map(({ name, casts, denies, brotherhood }, i) => (
              <li key={i}>
                {name}{" "}
                <small>
                  casts {casts}, denies {denies}
                  {brotherhood && ", Brotherhood"}
                </small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Detachment({ of }: { of: Schema["CheckDetachment"] }) {
  const slots = of.slots?.filter((slot) => slot.count > 0 || !slot.ok) ?? [];
  const shared = of.battle_brothers === "pass" ? ` on ${of.shared_keywords?.join(", ")}` : "";
  return (
    <section class="stack tight">
      <h4>
        {of.name} <small>{of.points} points</small>
      </h4>
      {slots.length > 0 && (
        <>
          <p class="tags">
            {slots.map(({ role, count, min, max, ok }) => (
              <span key={role} class={classes("tag", !ok && "danger")}>
                {role} {count}
                {ok ? " of" : ", needs"} {min === max ? max : `${min}–${max}`}
              </span>
            ))}
          </p>
          <p>
            Battle Brothers: {bonds[of.battle_brothers]}
            {shared}.
          </p>
        </>
      )}
      <div>
        {of.units?.map((unit, i) => (
          <Unit key={i} of={unit} />
        ))}
      </div>
    </section>
  );
}

function Unit({ of }: { of: Schema["CheckUnit"] }) {
  const lines = [
    { label: "Faction", names: of.faction_keywords?.length ? of.faction_keywords : ["None in the file"] },
    { label: "Keywords", names: of.keywords },
    { label: "Abilities", names: of.abilities },
    { label: "Gained", names: of.gained },
    { label: "Lost", names: of.lost },
  ].filter(({ names }) => names?.length);
  return (
    <details class="unit">
      <summary>
        <span>{of.name}</span>
        <small>
          {of.role}, {of.points}
        </small>
      </summary>
      <dl>
        {lines.map(({ label, names }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{names?.join(", ")}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}

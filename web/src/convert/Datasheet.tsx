import type { ComponentChildren } from "preact";
import type { Schema } from "../api/types";
import { Citation } from "../ui/Citation";
import { Notice } from "../ui/Notice";
import type { Guide } from "./draft";

interface Props {
  guide: Guide;
  unit: Schema["ConvertUnit"];
  sheet: Schema["ConvertDatasheet"];
  /** Buttons that change the unit. */
  children: ComponentChildren;
}

function StatTable({
  headings,
  lines,
}: {
  headings: string[] | null;
  lines: { name: string; cells: string[] | null }[];
}) {
  return (
    <table>
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {lines.map(({ name, cells }) => (
        <tbody key={name}>
          {lines.length > 1 && (
            <tr>
              <th scope="rowgroup" colSpan={headings?.length}>
                {name}
              </th>
            </tr>
          )}
          <tr>
            {cells?.map((cell, i) => (
              <td key={headings?.[i]}>{cell}</td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

function Listed({ label, items }: { label: string; items?: string[] | null }) {
  if (!items?.length) return null;
  return (
    <p>
      <b>{label}</b> {items.join(" · ")}
    </p>
  );
}

function Entries({ entries }: { entries: Schema["ConvertEntry"][] | null }) {
  return (
    <>
      {entries?.map(({ name, profile }) => (
        <p key={name + profile}>
          <b>{name}</b> {profile}
        </p>
      ))}
    </>
  );
}

/** Appendix is the working of every unit, which is printed after the cards. */
export function Appendix({ army, cards }: Pick<Schema["ConvertConversion"], "army" | "cards">) {
  return (
    <section class="on-paper appendix">
      <h2>The working</h2>
      {army.units?.map(({ id, name, assumed, warnings }, at) => (
        <p key={id}>
          <b>{name}</b> {[...(cards?.[at]?.working ?? []), ...(assumed ?? []), ...(warnings ?? [])].join(" ")}
        </p>
      ))}
    </section>
  );
}

/** Datasheet is a unit in 40k, beside what it was in Fantasy and the working between them. */
export function Datasheet({ guide, unit, sheet, children }: Props) {
  const lines = sheet.lines ?? [];
  const entries = [sheet.weapons, sheet.powers, sheet.items].flatMap((list) => list ?? []);
  return (
    <article class="datasheet" aria-label={unit.name}>
      <header>
        <h3>{unit.name}</h3>
        <span>{unit.slot}</span>
        <strong>{unit.points === null ? "No price" : `${unit.points} pts`}</strong>
      </header>
      {unit.problem ? (
        <Notice tone="danger">{unit.problem}</Notice>
      ) : (
        <div class="sides">
          <div class="after">
            <p class="kicker">40k · {sheet.kind}</p>
            <StatTable headings={guide.headings} lines={lines} />
            <Entries entries={entries} />
            <div class="no-print">
              <Listed label="Rules" items={sheet.rules} />
            </div>
            <div class="no-print">
              <Listed label="Unconverted" items={unit.unconverted} />
            </div>
            <div class="on-paper">
              <Entries entries={sheet.explained} />
            </div>
          </div>
          <div class="before no-print">
            <p class="kicker">
              Fantasy · {sheet.was} · {unit.fantasy_points} pts
            </p>
            <StatTable
              headings={guide.fantasy_headings}
              lines={lines.map(({ name, fantasy }) => ({ name, cells: fantasy }))}
            />
            <Listed label="Bought" items={unit.options} />
            <Listed label="Translated" items={sheet.translations} />
            <p class="sum">{unit.sum}</p>
          </div>
        </div>
      )}
      <div class="stack tight no-print">
        {unit.warnings?.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}

        <Listed label="Assumed" items={unit.assumed} />
      </div>
      {sheet.explained?.some(({ profile }) => profile) && (
        <details class="no-print">
          <summary>What its rules do</summary>
          <Entries entries={sheet.explained} />
        </details>
      )}
      {!unit.problem && (
        <details class="no-print">
          <summary>The working</summary>
          <ol>
            {sheet.working?.map((step, i) => (
              <li key={step}>
                {step} <Citation clause={unit.working?.[i]?.match(/\[([a-z-]+)\]$/)?.[1]} />
              </li>
            ))}
          </ol>
        </details>
      )}
      <footer class="row no-print">{children}</footer>
    </article>
  );
}

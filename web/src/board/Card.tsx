import type { Schema } from "../api/types";
import { classes } from "../ui/format";
import { Buttons, type Press } from "./Buttons";

export type CardData = Schema["BoardCard"];

export function Stats({ stats, large }: { stats?: Schema["BoardStat"][] | null; large?: boolean }) {
  if (!stats?.length) return null;
  return (
    <dl class={classes("stats", large && "large")}>
      {stats.map(({ label, value, note, tone }, i) => (
        <div key={i} class={tone}>
          <dt>{label}</dt>
          <dd>
            {value} {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Tags({ tags }: Pick<CardData, "tags">) {
  if (!tags?.length) return null;
  return (
    <span class="tags">
      {tags.map(({ text, tone }, i) => (
        <span key={i} class={classes("tag", tone)}>
          {text}
        </span>
      ))}
    </span>
  );
}

export function Card({ card, press }: { card: CardData; press?: Press }) {
  return (
    <article
      class={classes("card", card.tone, card.spent && "spent", card.playing && "playing", card.brief && "brief")}
      aria-label={card.title}
    >
      <header>
        <h3>{card.title}</h3>
        {card.subtitle && <p class="subtitle">{card.subtitle}</p>}
      </header>
      <Tags tags={card.tags} />
      <CardBody card={card} press={press} />
    </article>
  );
}

/** More quiet buttons than this are folded into one line. */
const fewQuiet = 3;

/** CardBody puts what is done most often first: the powers to cast, then the numbers, then the reading. */
export function CardBody({ card, press }: { card: CardData; press?: Press }) {
  const lines = card.buttons?.filter(({ style }) => style === "row");
  const quiet = card.buttons?.filter(({ style }) => style === "quiet") ?? [];
  const seldom = quiet.length > fewQuiet && !card.row ? quiet : [];
  const others = card.buttons?.filter((button) => !lines?.includes(button) && !seldom.includes(button));
  return (
    <>
      <Stats stats={card.stats} />
      <Buttons buttons={lines} press={press} />
      {card.tables?.map((table, i) => (
        <Profiles key={i} table={table} of={card.title} />
      ))}
      {card.text?.map((text, i) => (
        <p key={i} class="text">
          {text}
        </p>
      ))}
      <Buttons buttons={others} press={press} />
      {seldom.length > 0 && (
        <details class="seldom">
          <summary>
            <span>{seldom.map(({ label }) => label).join(" · ")}</span>
          </summary>
          <Buttons buttons={seldom} press={press} />
        </details>
      )}
      {card.rules?.map(({ name, use, does, text }, i) => (
        <p key={i} class="rule">
          <strong>{name}</strong> {use && <span class={classes("tag", use !== "reminder" && "warp")}>{use}</span>}{" "}
          {does && <em>{does} </em>}
          {text}
        </p>
      ))}
    </>
  );
}

/** A cell longer than this is prose, which gets a line of its own so that the numbers fit a phone. */
const longestFigure = 18;

function Profiles({ table, of }: { table: Schema["BoardTable"]; of: string }) {
  const [kind, ...columns] = table.columns ?? [];
  const rows = (table.rows ?? []).map((row) => row ?? []);
  const isProse = (i: number) => rows.some((row) => (row[i + 1]?.length ?? 0) > longestFigure);
  const figures = columns.map((_, i) => i).filter((i) => !isProse(i));
  return (
    <table class="profiles" aria-label={`${of}: ${kind}`}>
      <thead>
        <tr>
          <th scope="col">{kind}</th>
          {figures.map((i) => (
            <th key={i} scope="col">
              {columns[i]}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map(([name, ...cells], at) => {
        const prose = cells.filter((cell, i) => isProse(i) && /\w/.test(cell)).join(" · ");
        return (
          <tbody key={at}>
            <tr>
              <th scope="row">{name}</th>
              {figures.map((i) => (
                <td key={i}>{cells[i]}</td>
              ))}
            </tr>
            {prose && (
              <tr>
                <td class="prose" colSpan={figures.length + 1}>
                  {prose}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

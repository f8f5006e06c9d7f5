import type { ComponentChildren } from "preact";
import type { Schema } from "../api/types";
import { Citation } from "./Citation";
import { classes, percent } from "./format";
import { Notice } from "./Notice";

// This file draws any rulebook's board. See package board in Go.

export type Button = Schema["BoardButton"];
/** Press is missing while the buttons cannot be used. */
export type Press = ((button: Button) => void) | undefined;

export function Stats({ stats, large }: { stats?: Schema["BoardStat"][] | null; large?: boolean }) {
  if (!stats?.length) return null;
  return (
    <dl class={classes("stats", large && "large")}>
      {stats.map(({ label, value, note, tone }, i) => (
        <div key={i} class={tone}>
          <dt>{label}</dt>
          <dd>
            {value}
            {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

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

export function Card({ card, press }: { card: Schema["BoardCard"]; press?: Press }) {
  return (
    <article
      class={classes("card", card.tone, card.spent && "spent", card.playing && "playing")}
      aria-label={card.title}
    >
      <header>
        <h3>{card.title}</h3>
        {card.subtitle && <p class="subtitle">{card.subtitle}</p>}
      </header>
      {!!card.tags?.length && (
        <p class="tags">
          {card.tags.map(({ text, tone }, i) => (
            <span key={i} class={classes("tag", tone)}>
              {text}
            </span>
          ))}
        </p>
      )}
      <Stats stats={card.stats} />
      {card.text?.map((text, i) => (
        <p key={i} class="text">
          {text}
        </p>
      ))}
      <Buttons buttons={card.buttons} press={press} />
    </article>
  );
}

export function Group({ group, press }: { group: Schema["BoardGroup"]; press?: Press }) {
  const heading = (
    <>
      {group.title && <h2>{group.title}</h2>}
      {group.note && <span class="note">{group.note}</span>}
    </>
  );
  const body = (
    <div class="stack">
      <Stats stats={group.stats} large />
      {!!group.cards?.length && (
        <div class="cards">
          {group.cards.map((card, i) => (
            <Card key={`${card.id}/${i}`} card={card} press={press} />
          ))}
        </div>
      )}
      <Buttons buttons={group.buttons} press={press} />
    </div>
  );
  return group.folded ? (
    <details class="group">
      <summary>{heading}</summary>
      {body}
    </details>
  ) : (
    <section class="group">
      {(group.title || group.note) && <header>{heading}</header>}
      {body}
    </section>
  );
}

interface TopProps {
  board: Schema["Board"];
  press?: Press;
  interrupt?: Press;
  children?: ComponentChildren;
}

/** BoardTop is what stands above a board's tabs, apart from its headline. */
export function BoardTop({ board, press, interrupt, children }: TopProps) {
  return (
    <>
      <div class="board-top">
        <Stats stats={board.stats} large />
        {children}
        <Buttons buttons={board.buttons} press={press} interrupt={interrupt} />
      </div>
      {board.alerts?.map((alert, i) => (
        <Notice key={i} tone={alert.tone}>
          <p>
            {alert.text} <Citation clause={alert.clause} />
          </p>
          <Buttons buttons={alert.buttons} press={press} />
        </Notice>
      ))}
    </>
  );
}

import type { Schema } from "../api/types";
import { Citation } from "../ui/Citation";
import { Notice } from "../ui/Notice";
import { Buttons, type Press } from "./Buttons";
import { Card, Stats } from "./Card";
import { useHidden } from "./hidden";
import { Row } from "./Row";

// This folder draws any rulebook's board. See package board in Go.

interface GroupProps {
  group: Schema["BoardGroup"];
  press?: Press;
  /** It holds the only card that a search has found. */
  found?: boolean;
}

export function Group({ group, press, found }: GroupProps) {
  const { isHidden, show } = useHidden();
  const hidden = group.cards?.filter(isHidden) ?? [];
  const cards = group.cards?.filter((card) => !isHidden(card)) ?? [];
  const heading = (
    <>
      {group.title && <h2>{group.title}</h2>}
      {group.note && <span class="note">{group.note}</span>}
    </>
  );
  const body = (
    <div class="stack">
      <Stats stats={group.stats} large={!cards.some(({ row }) => row)} />
      {cards.length > 0 && (
        <div class="cards">
          {cards.map((card, i) => {
            const key = `${card.id}/${cards.slice(0, i).filter(({ id }) => id === card.id).length}`;
            return card.row ? (
              <Row key={key} card={card} press={press} found={found} />
            ) : (
              <Card key={key} card={card} press={press} />
            );
          })}
        </div>
      )}
      {hidden.length > 0 && (
        <button type="button" class="quiet" onClick={() => show(hidden)}>
          Show {hidden.length} hidden
        </button>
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

export function Alerts({ board, press }: { board: Schema["Board"]; press?: Press }) {
  return (
    <>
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

interface TopProps {
  board: Schema["Board"];
  press?: Press;
  interrupt?: Press;
}

/** BoardTop is what stands above the tabs of a board that has no turns, apart from its headline. */
export function BoardTop({ board, press, interrupt }: TopProps) {
  return (
    <>
      <div class="board-top">
        <Stats stats={board.stats} large />
        <Buttons buttons={board.buttons} press={press} interrupt={interrupt} />
      </div>
      <Alerts board={board} press={press} />
    </>
  );
}

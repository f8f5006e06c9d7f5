import { useEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../api/types";
import { classes, range } from "../ui/format";
import type { Press } from "./Buttons";
import { CardBody, type CardData, Tags } from "./Card";
import { useHidden } from "./hidden";

interface Props {
  card: CardData;
  press?: Press;
  /** The one row that a search has found opens by itself. */
  found?: boolean;
}

/** Row is a card as one line, which a tap opens. */
export function Row({ card, press, found }: Props) {
  const [opened, setOpened] = useState<boolean>();
  const { hide } = useHidden();
  const open = opened ?? !!found;
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    if (opened)
      row.current?.scrollIntoView({ block: row.current.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
  }, [opened]);
  const lose = card.meter?.button;
  return (
    <article
      ref={row}
      class={classes("card slim", card.tone, card.spent && "spent", open && "open")}
      aria-label={card.title}
    >
      <header>
        <button type="button" class="opener" aria-expanded={open} onClick={() => setOpened(!open)}>
          <span class="name">
            {card.title} <Tags tags={card.tags} />
            {card.hideable && <small>{card.subtitle}</small>}
          </span>
          {card.meter && <Meter meter={card.meter} />}
        </button>
        {lose && (
          <button
            type="button"
            class="plain lose"
            aria-label={`${lose.label}: ${card.title}`}
            disabled={!press}
            onClick={() => press?.(lose)}
          >
            −
          </button>
        )}
        {card.hideable && (
          <button type="button" class="quiet" aria-label={`Hide ${card.title}`} onClick={() => hide(card.id)}>
            Hide
          </button>
        )}
      </header>
      <div class="opened">
        {!card.hideable && card.subtitle && <p class="subtitle">{card.subtitle}</p>}
        <CardBody card={card} press={press} />
      </div>
    </article>
  );
}

/** More than this many wounds are drawn as a bar. */
const mostPips = 10;

function Meter({ meter: { label, left, full } }: { meter: Schema["BoardMeter"] }) {
  return (
    <span class="meter">
      <span>
        <span class="unseen">{label} </span>
        {left}/{full}
      </span>
      {full > mostPips ? (
        <span class="gauge" style={{ "--share": left / full }} />
      ) : (
        <span class="pips">
          {range(1, full).map((pip) => (
            <i key={pip} class={classes(pip > left && "lost")} />
          ))}
        </span>
      )}
    </span>
  );
}

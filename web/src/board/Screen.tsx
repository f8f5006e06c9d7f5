import { useState } from "preact/hooks";
import type { Schema, View } from "../api/types";
import { classes } from "../ui/format";
import { Group } from "./Board";
import type { Press } from "./Buttons";
import type { CardData } from "./Card";

type Tab = Schema["BoardTab"];

/** screensOf lists the tabs of use now, with the two armies' as one, and this phone's army first in each. */
export function screensOf({ board, side }: View): Tab[] {
  const all = board.tabs?.filter(({ aside }) => !aside) ?? [];
  const pair = all.filter((tab) => tab.pair);
  const units = { id: "units", title: "Units", groups: pair.flatMap(({ groups }) => groups ?? []) };
  const isTheirs = (group: Schema["BoardGroup"]) => Number(!!side && !!group.side && group.side !== side);
  return all
    .flatMap((tab) => (tab === pair[0] ? units : tab.pair ? [] : tab))
    .map((tab) => ({ ...tab, groups: tab.groups?.toSorted((a, b) => isTheirs(a) - isTheirs(b)) }));
}

/** A screen with more rows than this gets a search box. */
const fewRows = 8;

/** searched gives the cards whose names hold the words, or else those with a weapon, keyword or rule that does. */
function searched(cards: CardData[], words: string): CardData[] {
  const holding = (textsOf: (card: CardData) => unknown[]) =>
    cards.filter((card) => textsOf(card).join("\n").toLowerCase().includes(words.trim().toLowerCase()));
  const named = holding(({ title }) => [title]);
  if (named.length > 0) return named;
  return holding(({ subtitle, tables, rules }) => [
    subtitle,
    ...(tables ?? []).flatMap(({ rows }) => rows?.map((row) => row?.[0])),
    ...(rules ?? []).map(({ name }) => name),
  ]);
}

/** Screen draws one tab, with the two armies side by side where there is room. */
export function Screen({ tab, press }: { tab: Tab; press?: Press }) {
  const [words, setWords] = useState("");
  const groups = tab.groups ?? [];
  const cards = groups.flatMap((group) => group.cards ?? []);
  const hasSheets = cards.some(({ tables, meter }) => tables?.length && meter);
  const searchable = hasSheets && cards.length > fewRows;
  const found = searchable && words.trim() ? searched(cards, words) : undefined;
  const isPair = groups.length === 2 && groups.every(({ side }) => side);
  return (
    <>
      {hasSheets && (
        <div class="copyable no-print">
          {searchable && (
            <input
              type="search"
              aria-label="Find a unit"
              placeholder="Find a unit, weapon or rule"
              value={words}
              onInput={(event) => setWords(event.currentTarget.value)}
            />
          )}
          <button type="button" class="quiet" onClick={() => print()}>
            Print cards
          </button>
        </div>
      )}
      {found?.length === 0 && <p class="note">No unit has that in its name, weapons or rules.</p>}
      <div class={classes("groups", isPair && "sides")}>
        {groups.map((group, i) => {
          const some = found && group.cards?.filter((card) => found.includes(card));
          const shown = found ? { title: group.title, cards: some } : group;
          return (
            (!found || !!some?.length) && (
              <Group key={`${i}/${group.title}`} group={shown} press={press} found={found?.length === 1} />
            )
          );
        })}
      </div>
    </>
  );
}

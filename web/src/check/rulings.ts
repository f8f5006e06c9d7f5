import type { Schema } from "../api/types";
import type { EventSettings, Finding, List } from "./desk";

// This file edits the organiser's own decisions, which are kept in the event's settings.

export type Correction = Schema["CheckCorrection"];

const correctionKey = (c: Correction) => JSON.stringify([c.list ?? "", c.unit, c.add ?? [], c.remove ?? []]);

export function describe({ unit, add, remove }: Correction): string {
  return `${unit}: ${[...(add ?? []), ...(remove ?? []).map((word) => `not ${word}`)].join(", ")}`;
}

/** owner is what a ruling on one list names. A player's name outlasts a file's. */
export const owner = (list: List) => list.player || list.file;

export function withoutCorrection(event: EventSettings, gone: Correction): EventSettings {
  return { ...event, keywords: event.keywords?.filter((c) => correctionKey(c) !== correctionKey(gone)) };
}

/** ownWaiver is the one made for just this finding in this list, and not for a clause or for every list. */
export function ownWaiver(event: EventSettings, list: List, finding: Finding) {
  return event.waivers?.find((w) => w.finding === finding.id && (w.list === list.file || w.list === owner(list)));
}

/** movingRulings makes the corrections and waivers for one name hold for another. */
export function movingRulings(event: EventSettings, from: string, to: string): EventSettings {
  const move = <T extends { list?: string }>(ruling: T) => (ruling.list === from ? { ...ruling, list: to } : ruling);
  return { ...event, keywords: event.keywords?.map(move), waivers: event.waivers?.map(move) };
}

/** naming says whose a file is. With no name, it takes that back. */
export function naming(event: EventSettings, file: string, player: string): EventSettings {
  const others = Object.entries(event.players ?? {}).filter(([list]) => list !== file);
  return { ...event, players: Object.fromEntries(player ? [...others, [file, player]] : others) };
}

/** keepingRulings takes an event's settings from a file without losing what was decided on the page. */
export function keepingRulings(old: EventSettings, loaded: EventSettings): EventSettings {
  const union = <T>(items: T[], key: (item: T) => string) => [
    ...new Map(items.map((item) => [key(item), item])).values(),
  ];
  return {
    ...loaded,
    entrants: loaded.entrants ?? old.entrants,
    players: { ...old.players, ...loaded.players },
    keywords: union([...(old.keywords ?? []), ...(loaded.keywords ?? [])], correctionKey),
    waivers: union([...(old.waivers ?? []), ...(loaded.waivers ?? [])], (w) => `${w.list}\n${w.finding}`),
  };
}

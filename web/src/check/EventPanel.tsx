import { useState } from "preact/hooks";
import type { UserFile } from "../api/types";
import { Control } from "../ui/Fields";
import { download } from "../ui/files";
import { Rulings } from "../ui/Rulings";
import { useRulebook } from "../ui/shelf";
import type { EventSettings } from "./desk";
import { field } from "./field";
import { EntrantsSheet } from "./PlayerSheets";
import { describe } from "./rulings";

const limits = [
  { key: "points", label: "Points", most: 99999 },
  { key: "power", label: "Power", most: 9999 },
  { key: "detachments", label: "Detachments", most: 99 },
  {
    key: "datasheet_copies",
    label: "Copies of a datasheet",
    most: 99,
    help: "Troops and Dedicated Transports are exempt.",
  },
] as const;

interface Props {
  event: EventSettings;
  onChange: (event: EventSettings) => void;
  /** The settings as a file, once Go has written it. */
  file?: UserFile;
}

/** EventPanel holds the event's limits and switches, and the organiser's own corrections and waivers. */
export function EventPanel({ event, onChange, file }: Props) {
  const set = (change: EventSettings) => onChange({ ...event, ...change });
  const book = useRulebook("bigfaq");
  const [entering, setEntering] = useState(false);
  const keywords = event.keywords ?? [];
  const waivers = event.waivers ?? [];
  const ruled = [
    ...keywords.map((fix) => ({
      text: describe(fix),
      list: fix.list,
      without: { keywords: keywords.filter((other) => other !== fix) },
    })),
    ...waivers.map((waiver) => ({
      text: `Waived: ${waiver.about || waiver.finding}${waiver.reason ? ` (${waiver.reason})` : ""}`,
      list: waiver.list,
      without: { waivers: waivers.filter((other) => other !== waiver) },
    })),
  ];
  return (
    <details class="panel event">
      <summary>Event settings{event.name && `: ${event.name}`}</summary>
      <div class="stack">
        <Control field={field("text", "Event name")} value={event.name ?? ""} onChange={(name) => set({ name })} />
        <button type="button" onClick={() => setEntering(true)}>
          Entrants{event.entrants?.length ? `: ${event.entrants.length}` : ""}
        </button>
        {entering && <EntrantsSheet event={event} onEvent={onChange} onClose={() => setEntering(false)} />}
        <small>Leave a limit empty for none.</small>
        {limits.map(({ key, label, ...more }) => (
          <Control
            key={key}
            field={field("number", label, more)}
            value={String(event[key] || "")}
            onChange={(typed) => set({ [key]: Math.min(more.most, Number(typed.replace(/\D/g, ""))) })}
          />
        ))}
        <Control
          field={field("yes-no", "The whole army must share a Faction keyword")}
          value={event.army_faction ? "yes" : "no"}
          onChange={(value) => set({ army_faction: value === "yes" })}
        />
        <Control
          field={field("yes-no", "The catalogues are the law", {
            help: "A role, size, option or price that differs from them is then illegal, and not only noted.",
          })}
          value={event.catalogues_are_law ? "yes" : "no"}
          onChange={(value) => set({ catalogues_are_law: value === "yes" })}
        />
        <Rulings rulings={book?.rulings ?? []} set={event.rulings ?? {}} onChange={(rulings) => set({ rulings })} />
        {ruled.map(({ text, list, without }, i) => (
          <p key={i} class="chosen">
            <span>
              {text} <small>{list || "every list"}</small>
            </span>
            <button type="button" class="quiet" aria-label={`Withdraw ${text}`} onClick={() => set(without)}>
              Withdraw
            </button>
          </p>
        ))}
        <button type="button" disabled={!file} onClick={() => file && download(file)}>
          Save the settings for players
        </button>
      </div>
    </details>
  );
}

import { useState } from "preact/hooks";
import { Control } from "../ui/Fields";
import { Sheet } from "../ui/Sheet";
import type { EventSettings, Finding, List } from "./desk";
import { field } from "./field";
import { owner } from "./rulings";

// This file is how an organiser rules on a finding. Both kinds of ruling are kept in the event's settings.

interface Props {
  finding: Finding;
  list: List;
  event: EventSettings;
  onSave: (event: EventSettings) => void;
  onClose: () => void;
}

export function KeywordSheet({ finding, list, event, onSave, onClose }: Props) {
  const units = finding.units ?? [];
  const [keyword, setKeyword] = useState(finding.keyword ?? "");
  const [chosen, setChosen] = useState(units.map((_, i) => i).join(","));
  const [everywhere, setEverywhere] = useState("no");
  const added = units
    .filter((_, i) => chosen.split(",").includes(`${i}`))
    .map((unit) => ({ unit, add: [keyword.trim()], list: everywhere === "yes" ? undefined : owner(list) }));
  return (
    <Sheet title="Add a keyword" onClose={onClose}>
      <Control field={field("text", "Faction keyword")} value={keyword} onChange={setKeyword} />
      <Control
        field={field("choices", "Units that have it", { options: units.map((label, i) => ({ id: `${i}`, label })) })}
        value={chosen}
        onChange={setChosen}
      />
      <Control field={field("yes-no", "In every list")} value={everywhere} onChange={setEverywhere} />
      <button
        type="button"
        class="primary"
        disabled={!keyword.trim() || added.length === 0}
        onClick={() => onSave({ ...event, keywords: [...(event.keywords ?? []), ...added] })}
      >
        Add it
      </button>
    </Sheet>
  );
}

export function WaiverSheet({ finding, list, event, onSave, onClose }: Props) {
  const [reason, setReason] = useState("");
  const waiver = { list: owner(list), finding: finding.id, about: finding.message, reason: reason.trim() };
  return (
    <Sheet title="Waive a finding" onClose={onClose}>
      <p>{finding.message}</p>
      <Control
        field={field("text", "Reason", { help: "The player's message shows it." })}
        value={reason}
        onChange={setReason}
      />
      <button
        type="button"
        class="primary"
        onClick={() => onSave({ ...event, waivers: [...(event.waivers ?? []), waiver] })}
      >
        Let it pass
      </button>
    </Sheet>
  );
}

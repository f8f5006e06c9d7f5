import { useState } from "preact/hooks";
import { Control } from "../ui/Fields";
import { Sheet } from "../ui/Sheet";
import type { EventSettings } from "./desk";
import type { Judging } from "./Findings";
import { field } from "./field";
import { movingRulings, naming } from "./rulings";

export function PlayerSheet({
  list,
  event,
  missing,
  onEvent,
  onClose,
}: Judging & { missing: string[]; onClose: () => void }) {
  const [typed, setTyped] = useState(list.player ?? "");
  const likelyFirst = [...new Set([...missing, ...(event.entrants ?? [])])].filter(Boolean);
  const save = () => {
    const player = typed.trim();
    onClose();
    onEvent(naming(movingRulings(event, list.file, player || list.file), list.file, player));
  };
  return (
    <Sheet title="Whose list is it?" onClose={onClose}>
      <Control
        field={field("text", "Player", {
          help: "Of two lists from one player, the later counts.",
          options: likelyFirst.map((id) => ({ id, label: id })),
        })}
        value={typed}
        onChange={setTyped}
      />
      <button type="button" class="primary" onClick={save}>
        Save the name
      </button>
    </Sheet>
  );
}

interface EntrantsProps {
  event: EventSettings;
  onEvent: (event: EventSettings) => void;
  onClose: () => void;
}

export function EntrantsSheet({ event, onEvent, onClose }: EntrantsProps) {
  const [typed, setTyped] = useState(event.entrants?.join("\n") ?? "");
  const save = () => {
    onClose();
    onEvent({ ...event, entrants: typed.split("\n").filter((line) => line.trim()) });
  };
  return (
    <Sheet title="Entrants" onClose={onClose}>
      <p>A list is matched to the entrant whose name is in its file's name, its folder's, or its title.</p>
      <label class="field">
        Names, one on each line
        <textarea rows={8} value={typed} onInput={(e) => setTyped(e.currentTarget.value)} />
      </label>
      <button type="button" class="primary" onClick={save}>
        Save the entrants
      </button>
    </Sheet>
  );
}

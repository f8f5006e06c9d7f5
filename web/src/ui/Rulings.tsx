import type { Schema } from "../api/types";
import { Control } from "./Fields";

interface Props {
  rulings: Schema["RulebookRuling"][];
  set: Record<string, string>;
  onChange: (set: Record<string, string>) => void;
}

/** Rulings lets a group switch the close calls. */
export function Rulings({ rulings, set, onChange }: Props) {
  if (rulings.length === 0) return null;
  const changed = rulings.filter(({ name, values }) => name in set && set[name] !== values?.[0]).length;
  return (
    <details>
      <summary>Rulings: {changed ? `${changed} changed` : "our defaults"}</summary>
      <div class="stack">
        {rulings.map(({ name, question, why, values }) => (
          <Control
            key={name}
            field={{
              name,
              label: question,
              help: `The default is “${values?.[0]}”. ${why}`,
              kind: "choice",
              options: (values ?? []).map((id) => ({ id, label: id })),
              least: 0,
              most: 0,
            }}
            value={set[name] ?? values?.[0] ?? ""}
            onChange={(value) => onChange({ ...set, [name]: value })}
          />
        ))}
      </div>
    </details>
  );
}

import type { Schema } from "../api/types";
import { Sheet } from "../ui/Sheet";
import type { FantasyUnit, Guide } from "./draft";

type Gear = Schema["ConvertGear"];

interface Props {
  guide: Guide;
  source: FantasyUnit;
  unit: Schema["ConvertUnit"];
  onChange: (unit: FantasyUnit) => void;
  onClose: () => void;
}

/** Purchases drops options, and buys the magic items that the conversion allows where an army book does not. */
export function Purchases({ guide, source, unit, onChange, onClose }: Props) {
  const bought = [source, ...(source.parts ?? [])].flatMap(({ options }) => options ?? []);
  const without = <T extends { options?: Gear[] | null }>(owner: T, gear: Gear): T => ({
    ...owner,
    options: owner.options?.filter((option) => option !== gear),
  });
  const offered = (guide.common_items ?? []).filter(({ kind }) =>
    kind === "banner" ? unit.may_take_banner : unit.may_take_items,
  );
  return (
    <Sheet title={`${unit.name}: ${unit.points} points`} onClose={onClose}>
      {bought.length === 0 && <p class="note">It has no options.</p>}
      {bought.map((gear, i) => (
        <div key={`${i} ${gear.name}`} class="chosen">
          <span>
            {gear.name} <small>{gear.points}</small>
          </span>
          <button
            type="button"
            class="quiet"
            aria-label={`Drop ${gear.name}`}
            onClick={() =>
              onChange({ ...without(source, gear), parts: source.parts?.map((part) => without(part, gear)) })
            }
          >
            Drop
          </button>
        </div>
      ))}
      {offered.length > 0 && <h3>Buy a common magic item</h3>}
      <div class="row">
        {offered.map((item) => (
          <button
            key={item.name}
            type="button"
            onClick={() => onChange({ ...source, options: [...(source.options ?? []), item] })}
          >
            {item.name} <small>{item.points}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

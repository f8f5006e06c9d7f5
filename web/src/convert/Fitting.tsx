import type { Schema } from "../api/types";
import type { Draft } from "./draft";
import { Count, Fold } from "./fields";

type Fix = Schema["ConvertFix"];

const usualLimits = [500, 1000, 1500, 2000];
const mostInView = 4;

const spare = (left: number) => (left < 0 ? `${-left} too many` : `${left} left`);

interface Props {
  about: Draft["about"];
  army: Schema["ConvertArmy"];
  fixes: Fix[];
  /** Set while the fixes are for an earlier army. */
  stale: boolean;
  onChange: (about: Draft["about"]) => void;
  onFix: (fix: Fix) => void;
}

/** Fitting sets the size of the game, and offers the changes that make the army legal or fill it. */
export function Fitting({ about, army, fixes, stale, onChange, onFix }: Props) {
  const left = army.points_left;
  const offer = (fix: Fix) => (
    <button key={fix.label} type="button" class={fix.needed ? "primary" : undefined} onClick={() => onFix(fix)}>
      {fix.label}
    </button>
  );
  return (
    <div class="stack tight no-print">
      <Fold
        title={typeof left === "number" ? `${about.points} points: ${spare(left)}` : "Set a points limit"}
        open={false}
      >
        <div class="row even limits">
          {usualLimits.map((points) => (
            <button key={points} type="button" onClick={() => onChange({ ...about, points })}>
              {points}
            </button>
          ))}
        </div>
        <Count
          field={{ name: "points", label: "Points limit", least: 0, most: 9999 }}
          count={about.points ?? 0}
          onChange={(points) => onChange({ ...about, points })}
        />
        <Count
          field={{ name: "charts", label: "Force organisation charts", least: 1, most: 10 }}
          count={about.charts ?? 1}
          onChange={(charts) => onChange({ ...about, charts })}
        />
      </Fold>
      {fixes.length > 0 && (
        <fieldset class="stack tight fixes" disabled={stale} aria-label="Fixes">
          {fixes.slice(0, mostInView).map(offer)}
          {fixes.length > mostInView && (
            <details>
              <summary>Other changes ({fixes.length - mostInView})</summary>
              <div class="stack tight">{fixes.slice(mostInView).map(offer)}</div>
            </details>
          )}
        </fieldset>
      )}
    </div>
  );
}

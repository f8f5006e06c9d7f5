/** roundStep is the least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least a size. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((times) => times * power >= size * (1 - 1e-9)) ?? 10);
}

/** gridLevels are a few round levels that cover zero and every height. */
export function gridLevels(heights: number[]): number[] {
  const [lowest, highest] = [Math.min(0, ...heights), Math.max(0, ...heights)];
  const step = roundStep((highest - lowest || 1) / 5);
  const first = Math.floor(lowest / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(highest / step - 1e-9));
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

export function levelText(level: number, chance?: boolean): string {
  return `${Number((chance ? 100 * level : level).toPrecision(8))}${chance ? "%" : ""}`;
}

/** labelled picks the ticks that have room for a label, and prefers round ones. */
export function labelled(ticks: number[], every: number): number[] {
  const all = ticks.map((_, i) => i);
  if (every <= 1) return all;
  const gap = (ticks[1] ?? 1) - (ticks[0] ?? 0);
  const even = ticks.every((tick, i) => tick === (ticks[0] ?? 0) + i * gap);
  const step = roundStep(every * gap);
  const round = even ? all.filter((i) => (ticks[i] ?? 0) % step === 0) : [];
  return round.length > 1 ? round : all.filter((i) => i % Math.ceil(every) === 0);
}

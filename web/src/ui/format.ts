/** percent never rounds the possible to 0%, or the uncertain to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1 - 1e-12) return ">99.9%";
  return `${Number((100 * chance).toFixed(1))}%`;
}

export function when(time: string): string {
  return new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** classes joins the class names that are not false or missing. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, i) => least + i);
}

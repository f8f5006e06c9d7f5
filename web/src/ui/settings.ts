import { Signal, useSignal } from "./signal";

// The version in this prefix is that of every setting's format.
const prefix = "perils/v1/";

// Settings still hold for the visit where the browser refuses to keep them.
const unsaved = new Map<string, unknown>();
const changed = new Signal("");

export function readSetting<T>(name: string, fallback: T): T {
  if (unsaved.has(name)) return unsaved.get(name) as T;
  try {
    const stored = localStorage.getItem(prefix + name);
    return stored === null ? fallback : (JSON.parse(stored) as T);
  } catch {
    return fallback;
  }
}

export function writeSetting<T>(name: string, value: T): void {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  changed.set(name);
}

/** useSetting is state that this browser keeps between visits. */
export function useSetting<T>(name: string, fallback: T): [T, (value: T) => void] {
  useSignal(changed);
  return [readSetting(name, fallback), (value) => writeSetting(name, value)];
}

/** settingsUnder gives every setting whose name starts in some way. */
export function settingsUnder<T>(start: string): T[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix + start))
    .flatMap((key) => readSetting<T | null>(key.slice(prefix.length), null) ?? []);
}

import { useEffect, useState } from "preact/hooks";

/** Signal is a value that lives outside any component, and tells its listeners each time that it is set. */
export class Signal<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  listen(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState(0);
  useEffect(() => {
    const bump = () => redraw((count) => count + 1);
    bump();
    return signal.listen(bump);
  }, [signal]);
  return signal.value;
}

import { useEffect, useRef, useState } from "preact/hooks";

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

export interface Loaded<T> {
  /** The latest value, which stays while a newer one loads. */
  value?: T;
  error?: Error;
  busy: boolean;
  reload: () => void;
}

/** useLoad fetches a value, and again whenever an input changes. The fetch before is aborted. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({ busy: true });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    setState(({ value }) => ({ value, busy: true }));
    load(stop.signal).then(
      (value) => stop.signal.aborted || setState({ value, busy: false }),
      (thrown) => stop.signal.aborted || setState({ error: asError(thrown), busy: false }),
    );
    return () => stop.abort();
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}

export interface Task {
  /** run does some work, unless other work is still going. What it throws becomes the error. */
  run: (work: () => Promise<unknown>) => Promise<void>;
  busy: boolean;
  error?: Error;
  clear: () => void;
}

let tasksUnderWay = 0;

/** working is whether anything that the user has asked for, anywhere on the page, has yet to finish. */
export const working = () => tasksUnderWay > 0;

/** useTask runs what a user asks for, one thing at a time. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    tasksUnderWay++;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (thrown) {
      setState({ busy: false, error: asError(thrown) });
    } finally {
      running.current = false;
      tasksUnderWay--;
    }
  };
  return { ...state, run, clear: () => setState(({ busy }) => ({ busy })) };
}

/** useSettled is a value that changes only once it has stopped changing, as when someone pauses in typing. */
export function useSettled<T>(value: T, milliseconds = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

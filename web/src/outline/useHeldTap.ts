import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** useHeldTap makes a tap outside some element wait while an edit is on its way, so that no button acts on the old file. */
export function useHeldTap(waiting: boolean) {
  const inside = useRef<HTMLDivElement>(null);
  const held = useRef<HTMLElement>(undefined);
  useLayoutEffect(() => {
    if (!waiting) return;
    const hold = (event: MouseEvent) => {
      const target = event.target instanceof Element && event.target.closest<HTMLElement>("button, a");
      if (!target || inside.current?.contains(target)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      held.current = target;
    };
    addEventListener("click", hold, { capture: true });
    return () => removeEventListener("click", hold, { capture: true });
  }, [waiting]);
  useEffect(() => {
    if (waiting) return;
    held.current?.click();
    held.current = undefined;
  }, [waiting]);
  return inside;
}

import { useRef } from "preact/hooks";

/**
 * useSteady keeps items where they first were, so that nothing moves under a finger. New ones go last.
 * It takes the order given afresh whenever the occasion changes.
 */
export function useSteady<T>(items: T[], key: (item: T) => string, occasion = ""): T[] {
  const kept = useRef({ occasion, order: new Map<string, number>() });
  if (kept.current.occasion !== occasion) kept.current = { occasion, order: new Map() };
  const { order } = kept.current;
  for (const item of items) if (!order.has(key(item))) order.set(key(item), order.size);
  return [...items].sort((a, b) => (order.get(key(a)) ?? 0) - (order.get(key(b)) ?? 0));
}

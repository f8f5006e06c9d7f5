import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Rulebook } from "../api/types";

export const Shelf = createContext<Rulebook[]>([]);

export function useRulebooks(): Rulebook[] {
  return useContext(Shelf);
}

export function useRulebook(id: string | undefined): Rulebook | undefined {
  return useRulebooks().find((book) => book.id === id);
}

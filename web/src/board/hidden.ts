import { useSetting } from "../ui/settings";
import type { CardData } from "./Card";

/** useHidden is the reminders that this player knows by heart, in every game. */
export function useHidden() {
  const [hidden, setHidden] = useSetting<string[]>("hidden-reminders", []);
  return {
    isHidden: (card: CardData) => !!card.hideable && hidden.includes(card.id),
    hide: (id: string) => setHidden([...hidden, id]),
    show: (cards: CardData[]) => setHidden(hidden.filter((id) => !cards.some((card) => card.id === id))),
  };
}

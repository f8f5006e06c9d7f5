import { call } from "../api/client";
import type { InputOf } from "../api/types";
import { go } from "../ui/route";

export async function startGame(
  setup: InputOf<"event-new">,
  how: "game-new" | "event-new" = "game-new",
): Promise<void> {
  go(`game/${(await call(how, setup)).id}`);
}

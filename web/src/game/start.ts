import { call } from "../api/client";
import type { InputOf } from "../api/types";
import { go } from "../ui/route";

export async function startGame(setup: InputOf<"game-new">): Promise<void> {
  go(`game/${(await call("game-new", setup)).id}`);
}

import { call } from "../api/client";
import type { Input, InputOf, Rulebook, UserFile } from "../api/types";
import { go } from "../ui/route";

export async function startGame(
  setup: InputOf<"event-new">,
  how: "game-new" | "event-new" = "game-new",
): Promise<void> {
  go(`game/${(await call(how, setup)).id}`);
}

/** Prepared is a set-up form that another page has partly filled in. */
export interface Prepared {
  input: Input;
  rulings?: Record<string, string>;
}

let prepared: Prepared | undefined;

export function takePrepared(): Prepared {
  const taken = prepared ?? { input: {} };
  prepared = undefined;
  return taken;
}

/** filling puts files of one kind into the rulebook's fields for them, in order: your army, and then the enemy. */
function filling(book: Rulebook, kind: string, files: UserFile[]): Input {
  const fields = book.game.setup?.filter(({ takes }) => takes === kind) ?? [];
  return { files: Object.fromEntries(fields.flatMap(({ name }, i) => (files[i] ? [[name, files[i]]] : []))) };
}

/** setUpGame opens a rulebook's set-up form with some files already in it. */
export function setUpGame(book: Rulebook, kind: string, files: UserFile[], rulings?: Prepared["rulings"]): void {
  prepared = { input: filling(book, kind, files), rulings };
  go(`new/${book.id}`);
}

/** playArmies starts at once, unless the rulebook also asks for a table or a codex. */
export async function playArmies(book: Rulebook, armies: UserFile[]): Promise<void> {
  if (book.game.setup?.some(({ takes, folded }) => takes && takes !== "army" && !folded))
    setUpGame(book, "army", armies);
  else await startGame({ rulebook: book.id, input: filling(book, "army", armies) });
}

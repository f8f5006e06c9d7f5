import { useState } from "preact/hooks";
import { playArmies } from "../game/start";
import { type Item, openItem, useLibrary } from "../library/items";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { useSetting } from "../ui/settings";
import { useRulebooks } from "../ui/shelf";

/** Matchup is "my army, their army, go", for someone who has armies in their library. */
export function Matchup() {
  const armies = useLibrary("army");
  const [myID, setMyID] = useSetting("my-army", "");
  const [theirID, setTheirID] = useState("");
  const task = useTask();
  const mine = armies.find(({ id }) => id === myID) ?? armies[0];
  const rivals = armies.filter(({ rulebooks }) => rulebooks?.some((id) => mine?.rulebooks?.includes(id)));
  const theirs = rivals.find(({ id }) => id === theirID);
  const playing = [mine, theirs].filter((army) => army !== undefined);
  const books = useRulebooks().filter(({ id }) => playing.every(({ rulebooks }) => rulebooks?.includes(id)));
  if (!mine) return null;

  const picker = (label: string, items: Item[], chosen: Item | undefined, choose: (id: string) => void) => (
    <label class="field">
      <span class="kicker">{label}</span>
      <select aria-label={label} value={chosen?.id ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
        {items === rivals && <option value="">No list</option>}
        {items.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <section class="panel stack tight" aria-label="A new game">
      <div class="row even">
        {picker("My army", armies, mine, setMyID)}
        {picker("Their army", rivals, theirs, setTheirID)}
      </div>
      {books.map((book) => (
        <button
          key={book.id}
          type="button"
          class="primary"
          aria-busy={task.busy}
          onClick={() =>
            task.run(async () => playArmies(book, await Promise.all(playing.map(({ id }) => openItem(id)))))
          }
        >
          Play {book.name}
        </button>
      ))}
      <Problem error={task.error} />
    </section>
  );
}

import { useContext, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Rulebook, Schema, UserFile } from "../api/types";
import { playArmies, startGame } from "../game/start";
import { keepIfReadable } from "../library/items";
import { FileDrop } from "../ui/FileDrop";
import { textOf } from "../ui/files";
import { handOver } from "../ui/handover";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Menu } from "../ui/Page";
import { go } from "../ui/route";
import { Sheet } from "../ui/Sheet";
import { useRulebooks } from "../ui/shelf";

/** Use is one thing that could be done with what was dropped. */
interface Use {
  label: string;
  act: () => Promise<void> | void;
}

/** keepAfter puts files in the library once their game has begun, so that play does not wait for it. */
async function keepAfter(begun: Promise<void>, files: UserFile[]): Promise<void> {
  await begun;
  for (const file of files) await keepIfReadable({ file });
}

/** Intake takes whatever is dropped on the first screen, and asks what it is for only if that is in doubt. */
export function Intake() {
  const books = useRulebooks();
  const menu = useContext(Menu);
  const task = useTask();
  const [uses, setUses] = useState<Use[]>();
  const onPages = (pages: typeof menu, files: UserFile[]): Use[] =>
    pages.map(({ path, title }) => ({ label: title, act: () => handOver(path, files) }));

  const usesOfOne = async (file: UserFile): Promise<Use[]> => {
    // An app on an iPhone's home screen cannot be opened by a link, so a link can be pasted.
    const route = /^\s*https?:\/\/\S+?#\/(\S+)\s*$/.exec(textOf(file) ?? "")?.[1];
    if (route) return [{ label: "Follow the link", act: () => go(route) }];
    const found = await call("recognise", { file }).catch(async (refusal) => {
      if (!(await keepIfReadable({ file }))) throw refusal;
    });
    if (!found) return [{ label: "See it in your library", act: () => go("library") }];
    if (found.saved)
      return [{ label: "Open the game", act: async () => go(`game/${(await call("game-import", { file })).id}`) }];
    const starts = found.starts ?? [];
    const pages = menu.filter(({ takesFilesOf }) => starts.some(({ rulebook }) => rulebook === takesFilesOf));
    return [
      ...onPages(pages, [file]),
      ...starts.map(({ rulebook, field }) => ({
        label: `Play ${books.find(({ id }) => id === rulebook)?.name}`,
        act: () => keepAfter(startGame({ rulebook, input: { files: { [field]: file } } }), [file]),
      })),
    ];
  };

  const usesOfSeveral = async (files: UserFile[]): Promise<Use[]> => {
    // Whatever is wrong with a file, the page that takes many says so.
    const recognise = (file: UserFile) => call("recognise", { file }).catch((): Schema["Recognition"] => ({}));
    const found = files.length === 2 ? await Promise.all(files.map(recognise)) : [{}];
    const isArmyOf = (book: Rulebook, { rulebook, field }: Schema["Start"]) =>
      rulebook === book.id && book.game.setup?.some(({ name, takes }) => name === field && takes === "army");
    const games = books
      .filter((book) => found.every(({ starts }) => starts?.some((start) => isArmyOf(book, start))))
      .flatMap((book) =>
        [files, files.toReversed()].map((armies) => ({
          label: `Play ${book.name} as ${armies[0]?.name}`,
          act: () => keepAfter(playArmies(book, armies), armies),
        })),
      );
    const pages = menu.filter(({ takesMany }) => takesMany);
    return [...games, ...onPages(pages, files)];
  };

  const take = async (files: UserFile[]) => {
    const found = files[0] && files.length === 1 ? await usesOfOne(files[0]) : await usesOfSeveral(files);
    if (found.length === 1) await found[0]?.act();
    else setUses(found);
  };
  return (
    <>
      <FileDrop
        label="Drop your list"
        hint="A roster or two, a saved game, or a folder of lists to check"
        multiple
        onFiles={take}
      />
      {uses && (
        <Sheet title="What is this for?" onClose={() => setUses(undefined)}>
          {uses.map(({ label, act }, i) => (
            <button
              key={i}
              type="button"
              class={i === 0 ? "primary" : undefined}
              onClick={() => task.run(async () => act())}
            >
              {label}
            </button>
          ))}
          <Problem error={task.error} />
        </Sheet>
      )}
    </>
  );
}

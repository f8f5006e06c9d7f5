import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { UserFile } from "../api/types";
import { setUpGame } from "../game/start";
import { FileDrop } from "../ui/FileDrop";
import { download } from "../ui/files";
import { when } from "../ui/format";
import { asError, useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Confirm, Sheet } from "../ui/Sheet";
import { useRulebooks } from "../ui/shelf";
import { type Item, keep, openItem, refreshLibrary, useLibrary } from "./items";

const headings: Record<string, string> = {
  army: "Armies",
  catalogue: "Catalogues",
  table: "Tables",
  codex: "Codexes",
  deck: "Decks",
  rules: "Taught rules",
  remembered: "What you have told perils",
};

/** addAll keeps every file that it can, and names each that it cannot. */
async function addAll(files: UserFile[]): Promise<void> {
  const refusals: string[] = [];
  for (const file of files) await keep({ file }).catch((thrown) => refusals.push(asError(thrown).message));
  if (refusals.length > 0) throw new Error(refusals.join("\n"));
}

export function LibraryPage() {
  const items = useLibrary();
  const loaded = useLoad(refreshLibrary, []);
  const books = useRulebooks();
  const [openID, setOpenID] = useState<string>();
  const open = items.find(({ id }) => id === openID);
  const kinds = new Set([...Object.keys(headings), ...items.map(({ kind }) => kind)]);
  const about = ({ rulebooks, updated }: Item) => [
    ...books.filter(({ id }) => rulebooks?.includes(id)).map(({ name }) => name),
    ...(updated ? [when(updated)] : []),
  ];

  return (
    <Page title="Your library" lead="Drop a file once, and pick it by name on every page.">
      <FileDrop label="Add to it" hint="Armies, catalogues, tables, codexes and decks" multiple onFiles={addAll} />
      <Problem error={loaded.error} retry={loaded.reload} />
      <span aria-busy={loaded.busy} hidden />
      {loaded.value && items.length === 0 && <p class="note">It is empty. Each list that you play is kept here.</p>}
      {[...kinds].map((kind) => {
        const some = items.filter((item) => item.kind === kind);
        return (
          some.length > 0 && (
            <section key={kind} class="stack tight">
              <h2>{headings[kind] ?? "From a newer perils"}</h2>
              {some.map((item) => (
                <button key={item.id} type="button" class="option" onClick={() => setOpenID(item.id)}>
                  {item.name}
                  <small>{about(item).join(" · ")}</small>
                </button>
              ))}
            </section>
          )
        );
      })}
      {open && <ItemSheet item={open} onClose={() => setOpenID(undefined)} />}
    </Page>
  );
}

function ItemSheet({ item, onClose }: { item: Item; onClose: () => void }) {
  const [name, setName] = useState(item.name);
  const [deleting, setDeleting] = useState(false);
  const task = useTask();
  const isFile = item.kind !== "remembered";
  const books = useRulebooks().filter(({ id }) => isFile && item.rulebooks?.includes(id));
  const change = (work: () => Promise<unknown>) =>
    task.run(async () => {
      await work();
      await refreshLibrary();
      onClose();
    });
  return (
    <Sheet title={item.name} onClose={onClose}>
      {books.map((book) => (
        <button
          key={book.id}
          type="button"
          class="primary"
          onClick={() => task.run(async () => setUpGame(book, item.kind, [await openItem(item.id)]))}
        >
          Play {book.name}
        </button>
      ))}
      {isFile && (
        <form
          class="copyable"
          onSubmit={(event) => {
            event.preventDefault();
            change(() => call("library-rename", { item: item.id, name }));
          }}
        >
          <input
            aria-label="Name"
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              task.clear();
            }}
          />
          <button type="submit" disabled={name === item.name}>
            Rename
          </button>
        </form>
      )}
      <div class="row even" aria-busy={task.busy}>
        <button type="button" onClick={() => task.run(async () => download(await openItem(item.id)))}>
          Save as a file
        </button>
        <button type="button" class="danger" onClick={() => setDeleting(true)}>
          Delete
        </button>
      </div>
      <Problem error={task.error} />
      {deleting && (
        <Confirm
          title={`Delete ${item.name}`}
          question="This cannot be undone. Games that began with it keep their own copies. Delete it?"
          onYes={() => change(() => call("library-delete", { item: item.id }))}
          onClose={() => setDeleting(false)}
        />
      )}
    </Sheet>
  );
}

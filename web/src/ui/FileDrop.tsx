import { useEffect, useState } from "preact/hooks";
import type { UserFile } from "../api/types";
import { readFile, textFile } from "./files";
import { classes } from "./format";
import { takeHandedFiles } from "./handover";
import { useTask } from "./hooks";
import { Icon } from "./Icon";
import { Problem } from "./Notice";

interface Props {
  label: string;
  hint?: string;
  /** Takes several files at once, and dropped folders. */
  multiple?: boolean;
  /** Names each file by its path inside a dropped folder, and gives the oldest first. */
  keepFolders?: boolean;
  /** Leaves out the paste box, for a caller that has its own. */
  noPaste?: boolean;
  compact?: boolean;
  onFiles: (files: UserFile[]) => unknown;
}

/** paths are those of dropped files, below the folder that was dropped. */
const paths = new WeakMap<File, string>();

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    paths.set(file, entry.fullPath.split("/").slice(2).join("/"));
    return [file];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is read in batches, until one comes back empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

async function dropped(transfer: DataTransfer): Promise<File[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesUnder))).flat() : [...transfer.files];
}

/** FileDrop takes files by dropping, choosing or pasting. It has no accept attribute, as iPhones would grey out .rosz. */
export function FileDrop({ label, hint, multiple, keepFolders, noPaste, compact, onFiles }: Props) {
  const [over, setOver] = useState(false);
  const [pasted, setPasted] = useState("");
  const task = useTask();
  const take = (chosen: File[] | Promise<File[]>) =>
    task.run(async () => {
      const files = await chosen;
      if (files.length > 1 && !multiple) throw new Error(`That is ${files.length} files. Give one at a time here.`);
      if (keepFolders) files.sort((a, b) => a.lastModified - b.lastModified);
      const read = async (file: File) => ({
        ...(await readFile(file)),
        name: (keepFolders && paths.get(file)) || file.name,
      });
      if (files.length > 0) await onFiles(await Promise.all(files.map(read)));
    });
  useEffect(() => {
    const handed = takeHandedFiles();
    if (handed.length > 0) task.run(async () => onFiles(handed));
  }, []);

  return (
    <div class="stack tight">
      <label
        class={classes("drop", over && "over", compact && "compact")}
        aria-busy={task.busy}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          setOver(false);
          if (event.dataTransfer) take(dropped(event.dataTransfer));
        }}
      >
        <Icon name="upload" />
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
        <input
          type="file"
          class="unseen"
          multiple={multiple}
          onChange={({ currentTarget: input }) => {
            take([...(input.files ?? [])]);
            input.value = "";
          }}
        />
      </label>
      {!noPaste && (
        <details>
          <summary>Or paste it</summary>
          <div class="stack tight">
            <textarea
              rows={6}
              aria-label="Pasted text"
              value={pasted}
              onInput={(e) => setPasted(e.currentTarget.value)}
            />
            <button
              type="button"
              disabled={!pasted.trim()}
              onClick={() => task.run(async () => onFiles([textFile("Pasted text", pasted)]))}
            >
              Use this text
            </button>
          </div>
        </details>
      )}
      <Problem error={task.error} />
    </div>
  );
}

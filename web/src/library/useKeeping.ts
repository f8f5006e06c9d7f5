import { useEffect, useRef, useState } from "preact/hooks";
import type { UserFile } from "../api/types";
import { asError } from "../ui/hooks";
import { keepIfReadable, origins } from "./items";

/** pause is how long typing must stop before an edit is kept. */
const pause = 400;

/** useKeeping puts a form's file in the library, and then each edit in its place, one after another. */
export function useKeeping(others?: Record<string, UserFile>) {
  // A file is refused if it has a mistake.
  const [state, setState] = useState<{ busy: boolean; refused?: boolean; error?: Error }>({ busy: false });
  const work = useRef({ last: Promise.resolve(), timer: 0, due: undefined as (() => void) | undefined }).current;

  const save = (file: UserFile, earlier?: UserFile) => {
    work.last = work.last.then(async () => {
      try {
        const item = await keepIfReadable({ file, replaces: earlier && origins.get(earlier), with: others });
        setState({ busy: !!work.due, refused: !item });
      } catch (thrown) {
        setState({ busy: false, error: new Error(`It was not kept in your library. ${asError(thrown).message}`) });
      }
    });
  };
  const flush = () => {
    clearTimeout(work.timer);
    work.due?.();
    work.due = undefined;
  };
  useEffect(() => flush, []);

  // Between two saves, the item is found through the text that was saved last.
  const saved = useRef<UserFile>(undefined);
  return {
    ...state,
    flush,
    add: (file: UserFile) => {
      setState({ busy: true });
      save(file);
    },
    edit: (file: UserFile, before: UserFile) => {
      const earlier = work.due ? saved.current : before;
      const item = earlier && origins.get(earlier);
      if (item) origins.set(file, item);
      saved.current = earlier;
      work.due = () => save(file, earlier);
      clearTimeout(work.timer);
      work.timer = window.setTimeout(flush, pause);
      setState({ busy: true });
    },
  };
}

import "./outline.css";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
import { useLoad } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import type { Entry } from "./entries";
import { Section } from "./Section";
import { useHeldTap } from "./useHeldTap";

interface Props {
  rulebook: string;
  kind: string;
  /** It is read once. From then on the forms lead, and the file follows. */
  file: UserFile;
  /** A sample's comments only explain its keys, so they are no loss. */
  fromSample?: boolean;
  onChange: (file: UserFile) => void;
}

/** Outline edits a table or a codex in forms that Go describes, writes and checks. */
export function Outline({ rulebook, kind, file, fromSample, onChange }: Props) {
  const opened = useLoad((signal) => call("form-open", { rulebook, kind, file }, signal), []);
  const [edited, setEdited] = useState<Entry>();
  const [delivered, setDelivered] = useState<Entry>();
  const [open, setOpen] = useState("");
  const entry = edited ?? opened.value?.entry;
  const written = useLoad(
    async (signal) => {
      const made = entry && (await call("form-write", { rulebook, kind, name: file.name, entry }, signal));
      return made && { ...made, entry };
    },
    [entry],
  );
  useEffect(() => {
    if (!edited || written.value?.entry !== edited) return;
    onChange(written.value.file);
    setDelivered(edited);
  }, [written.value]);
  const waiting = edited !== delivered && !written.error;
  const frame = useHeldTap(waiting);
  const remarks: Schema["OutlineRemark"][] = written.value?.remarks ?? [];

  return (
    <div class="stack outline" ref={frame} aria-busy={opened.busy || written.busy || waiting}>
      <Problem error={opened.error ?? written.error} />
      {opened.value?.commented && !fromSample && !edited && (
        <Notice tone="warning">
          This file has comments, which a change here will drop. To keep them, save a copy or edit it as text.
        </Notice>
      )}
      {opened.value && entry && (
        <Section
          shape={opened.value.shape}
          entry={entry}
          path=""
          onChange={setEdited}
          view={{ remarks, open, setOpen }}
        />
      )}
    </div>
  );
}

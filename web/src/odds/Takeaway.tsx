import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { download } from "../ui/files";
import { useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { ShareLink } from "../ui/Share";
import { Sheet } from "../ui/Sheet";
import type { Experiment } from "./experiment";

/** Takeaway saves or shares the view. */
export function Takeaway({ experiment, link }: { experiment: Experiment; link?: string }) {
  const task = useTask();
  const [sharing, setSharing] = useState(false);
  const [saving, setSaving] = useState<AbortController>();
  useEffect(() => () => saving?.abort(), [saving]);
  const save = (format: "csv" | "markdown") =>
    task.run(async () => {
      const stop = new AbortController();
      setSaving(stop);
      try {
        download(await call("odds-export", { experiment, format }, stop.signal));
      } catch (thrown) {
        if (!stop.signal.aborted) throw thrown;
      }
    });
  return (
    <>
      <div class="row no-print">
        <button type="button" onClick={() => setSharing(true)}>
          Link
        </button>
        <button type="button" disabled={task.busy} onClick={() => save("csv")}>
          Save CSV
        </button>
        <button type="button" disabled={task.busy} onClick={() => save("markdown")}>
          Save Markdown
        </button>
        {task.busy && (
          <button type="button" class="quiet" onClick={() => saving?.abort()}>
            Stop saving
          </button>
        )}
      </div>
      <Problem error={task.error} />
      {sharing && link && (
        <Sheet title="A link to this view" onClose={() => setSharing(false)}>
          <p>The link holds everything here, your own files included.</p>
          <ShareLink label="The link" link={link} />
        </Sheet>
      )}
    </>
  );
}

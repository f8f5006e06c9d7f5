import { call } from "../api/client";
import type { Rulebook, Schema, UserFile } from "../api/types";
import { setUpGame } from "../game/start";
import { keepIfReadable, useLibrary } from "../library/items";
import { Citation } from "../ui/Citation";
import { download } from "../ui/files";
import { classes } from "../ui/format";
import { useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { useRulebook } from "../ui/shelf";

export const rulebook = "mystic";

const labels: Record<string, string> = { error: "Not legal", review: "To agree", note: "Note" };
const tones = { error: "danger", review: "warning" } as const;

/** Chart is the army against the force organisation chart. */
export function Chart({ army }: { army: Schema["ConvertArmy"] }) {
  return (
    <>
      <ul class="slots" aria-label="Force organisation">
        {army.chart?.map(({ slot, used, min, max, free, choices }) => (
          <li key={slot} class={classes((used < min || used > max) && "danger")} title={choices?.join(", ")}>
            <strong>{used}</strong>
            {slot}
            <small>
              {min}–{max}
              <br />
              {free} free
            </small>
          </li>
        ))}
      </ul>
      {army.chart && army.legal && <Notice tone="good">It fits the force organisation chart.</Notice>}
      {army.findings?.map(({ severity, message, clause }) => (
        <Notice key={message} tone={tones[severity as keyof typeof tones]}>
          <p>
            <b>{labels[severity]}.</b> {message} {severity !== "note" && <Citation clause={clause} />}
          </p>
        </Notice>
      ))}
    </>
  );
}

/** Outputs prints, saves or plays the army. */
export function Outputs({ request }: { request: Schema["ConvertRequest"] }) {
  const task = useTask();
  const book = useRulebook(rulebook);
  const armies = useLibrary("army", rulebook);
  const pdf = (paper: string) => async () =>
    call("document-datasheets", { army: (await call("convert", request)).army, paper });
  const excel = async () => call("document-workbook", await call("convert-sheets", request));
  const text = (format: string) => () => call("convert-export", { ...request, format });
  const saver = (label: string, make: () => Promise<UserFile>) => (
    <button type="button" disabled={task.busy} onClick={() => task.run(async () => download(await make()))}>
      {label}
    </button>
  );
  const play = async (book: Rulebook) => {
    const file = await call("convert-export", { ...request, format: "yaml" });
    const name = `${request.army.name || "Your army"} (converted)`;
    await keepIfReadable({ file, name, replaces: armies.find((army) => army.name === name)?.id });
    setUpGame(book, "army", [file], request.rulings);
  };
  return (
    <div class="stack tight no-print">
      <div class="row even outputs">
        {saver("PDF, A4", pdf("A4"))}
        {saver("PDF, Letter", pdf("Letter"))}
        <button type="button" onClick={() => print()}>
          Print
        </button>
        {saver("Excel", excel)}
        {saver("CSV", text("csv"))}
        {saver("JSON", text("json"))}
        {saver("Army file", text("yaml"))}
        {book && (
          <button type="button" class="primary" onClick={() => task.run(() => play(book))}>
            Play it
          </button>
        )}
      </div>
      <Problem error={task.error} />
    </div>
  );
}

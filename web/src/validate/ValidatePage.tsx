import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { UserFile } from "../api/types";
import { ItemPicker } from "../library/ItemPicker";
import { dataFor, isData, keep, openItem, useLibrary } from "../library/items";
import { FileDrop } from "../ui/FileDrop";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { Page } from "../ui/Page";

/** ValidatePage holds a roster of any game to its catalogues, which go into the library as they are dropped. */
export function ValidatePage() {
  const [list, setList] = useState<UserFile>();
  const task = useTask();
  const catalogues = useLibrary("catalogue");
  const found = useLoad(
    async () => list && call("validate", { list, data: await dataFor(list) }),
    [list, catalogues.length],
  );
  const take = async (files: UserFile[]) => {
    const lists = files.filter((file) => !isData(file));
    if (lists.length > 1) throw new Error("That is more than one roster. Drop one at a time.");
    for (const file of files.filter(isData)) await keep({ file });
    if (lists[0]) setList(lists[0]);
  };
  const report = found.value;
  const faults = [
    ...(report?.violations ?? []).map(({ message }) => message),
    ...(report?.errors ?? []),
    ...(report?.prices ?? []).map((p) => `${p.unit} is listed at ${p.listed} points, and costs ${p.catalogue}.`),
  ];
  return (
    <Page title="Validate a roster" lead="Any BattleScribe roster, against its catalogues' own limits and prices.">
      <FileDrop
        label="Drop a roster and its catalogues"
        hint="Catalogues are kept in your library, so they are needed only once"
        multiple
        onFiles={take}
      />
      <ItemPicker
        label="A roster"
        items={useLibrary("army")}
        onPick={(id) => task.run(async () => setList(await openItem(id)))}
      />
      <Problem error={task.error ?? found.error} />
      <section class="stack" aria-busy={found.busy} aria-live="polite">
        {report && (
          <>
            <h2>{report.name}</h2>
            <Notice tone={report.legal ? "good" : "danger"}>
              <strong>{report.legal ? "Legal" : "Not legal"} by its catalogues</strong>
              {faults.map((fault, i) => (
                <p key={i}>{fault}</p>
              ))}
            </Notice>
            {report.warnings?.map((warning) => (
              <Notice key={warning} tone="warning">
                {warning}
              </Notice>
            ))}
          </>
        )}
      </section>
    </Page>
  );
}

import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { UserFile } from "../api/types";
import { ItemPicker } from "../library/ItemPicker";
import { keepIfReadable, openItem, useLibrary } from "../library/items";
import { Citing } from "../ui/Citation";
import { FileDrop } from "../ui/FileDrop";
import { download } from "../ui/files";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Rulings } from "../ui/Rulings";
import { Confirm, Sheet } from "../ui/Sheet";
import { useSetting } from "../ui/settings";
import "./convert.css";
import { Datasheet } from "./Datasheet";
import { armyOf, type Catalogue, type Facts, type Guide, type Picking, type Row, useDraft } from "./draft";
import { FactsForm } from "./FactsForm";
import { takeIn } from "./intake";
import { Picker, PriceList } from "./Picker";
import { Purchases } from "./Purchases";
import { Spells } from "./Spells";
import { Chart, Outputs, rulebook } from "./Summary";
import { UnitForm } from "./UnitForm";

/** Dialog is what is open over the page, and the row that it is about. */
interface Dialog {
  kind: "form" | "list" | "pick" | "facts" | "buy" | "spells" | "forget";
  at?: number;
  picking?: Picking;
}

export function ConvertPage() {
  const loaded = useLoad(() => Promise.all([call("convert-guide", {}), call("convert-facts", {})]), []);
  return (
    <Page
      title="Convert a Fantasy army"
      kicker="Mystic Worlds"
      lead="From a Warhammer Fantasy list to priced 40k datasheets, with every sum shown."
      wide
    >
      <Problem error={loaded.error} retry={loaded.reload} />
      {loaded.value && <Converter guide={loaded.value[0]} remembered={loaded.value[1]} />}
    </Page>
  );
}

function Converter({ guide, remembered }: { guide: Guide; remembered: Facts }) {
  const { draft, change, replace, undo } = useDraft();
  const [catalogue, setCatalogue] = useSetting<Catalogue | null>("convert-catalogue", null);
  const [facts, setFacts] = useState(remembered);
  const [dialog, open] = useState<Dialog>();
  const task = useTask();
  useEffect(task.clear, [draft, facts]);
  const kept = [...useLibrary("army", rulebook), ...useLibrary("catalogue", rulebook)];
  const { rows, rulings } = draft;
  const request = { army: armyOf(draft), facts, rulings };
  const result = useLoad(async () => ({ ...(await call("convert", request)), rows }), [draft, facts]);
  const { army, cards } = result.value ?? {};
  const stale = result.value?.rows !== rows;

  const close = () => open(undefined);
  const addFacts = async (add: Facts) => setFacts(await call("convert-facts", { add }));
  const saveFacts = async (add: Facts) => setFacts(await call("convert-facts", { forget: true, add }));
  const take = async (files: UserFile[]) => {
    const intake = await takeIn(files);
    for (const more of intake.facts) await addFacts(more);
    if (intake.army) {
      const { units, ...about } = intake.army;
      change({ about, rows: (units ?? []).map((unit) => ({ unit })) });
    }
    if (intake.catalogue) {
      setCatalogue(intake.catalogue);
      open({ kind: "list" });
    }
  };
  const takeAndKeep = async (files: UserFile[]) => {
    await take(files);
    for (const file of files) await keepIfReadable({ file });
  };
  const done = (made: Row[]) => {
    replace(dialog?.at, made);
    close();
  };
  const split = async (at: number, { unit }: Row, sizes: number[]) => {
    const { units } = await call("convert-split", { unit, sizes });
    replace(
      at,
      (units ?? []).map((piece) => ({ unit: piece })),
    );
  };
  const button = (label: string, onClick: () => unknown, style?: string) => (
    <button type="button" class={style} onClick={onClick}>
      {label}
    </button>
  );

  const row = rows[dialog?.at ?? -1];
  const unit = army?.units?.[dialog?.at ?? -1];
  const factCount = (facts.units?.length ?? 0) + (facts.spells?.length ?? 0) + Object.keys(facts.grants ?? {}).length;
  const spells = [...(facts.spells ?? []), ...(draft.about.spells ?? []), ...(guide.sample_spells ?? [])];
  const book = catalogue && { catalogue, facts, rulings };

  return (
    <Citing.Provider value={{ rulebook, rulings }}>
      <div class="split converter">
        <div class="stack no-print">
          <FileDrop
            label="Drop your Fantasy list"
            hint={
              rows.length > 0 ? undefined : "A BattleScribe or New Recruit roster, a catalogue, a sheet or an army file"
            }
            compact={rows.length > 0}
            multiple
            onFiles={takeAndKeep}
          />
          <ItemPicker
            label="A list or a catalogue"
            items={kept}
            onPick={(id) => task.run(async () => take([await openItem(id)]))}
          />
          <div class="row even">
            {rows.length === 0 && button("Try an example", () => task.run(() => take([guide.example])), "primary")}
            {catalogue && button("Pick from the catalogue", () => open({ kind: "list" }))}
            {button("Type in a unit", () => open({ kind: "form" }))}
            {button("Your spells", () => open({ kind: "spells" }))}
          </div>
          <details>
            <summary>Templates, and remembered facts ({factCount})</summary>
            <div class="row even">
              {button("Excel template", () =>
                task.run(async () => download(await call("document-workbook", await call("convert-template", {})))),
              )}
              {button("CSV template", () => download(guide.template))}
              {factCount > 0 &&
                button("Save the facts", () =>
                  task.run(async () => download(await call("convert-export", { ...request, format: "facts" }))),
                )}
              {factCount > 0 && button("Forget the facts", () => open({ kind: "forget" }))}
            </div>
          </details>
          <Rulings rulings={guide.rulings ?? []} set={rulings} onChange={(set) => change({ rulings: set })} />
          <Problem error={task.error ?? result.error} />
          <div class="row">
            {undo && button("Undo", undo, "quiet")}
            {rows.length > 0 && button("Start a new army", () => change({ about: {}, rows: [] }), "quiet")}
          </div>
        </div>

        {army && rows.length > 0 && (
          <section class="stack" aria-label="The converted army" aria-busy={result.busy}>
            <header class="total" aria-live="polite">
              <h2>{army.name || "Your army"}</h2>
              <p>
                <small>{army.fantasy_points} in Fantasy →</small> <strong>{army.points} pts</strong>
              </p>
            </header>
            <Chart army={army} />
            <div class="stack no-print">
              <Outputs request={request} />
            </div>
            {army.units?.map((converted, at) => {
              const [source, sheet, sizes] = [rows[at], cards?.[at], converted.split];
              return (
                sheet && (
                  <Datasheet key={converted.id} guide={guide} unit={converted} sheet={sheet}>
                    {source && (
                      <fieldset class="row" disabled={stale}>
                        {sizes &&
                          button(
                            `Split into ${sizes.join(" + ")}`,
                            () => task.run(() => split(at, source, sizes)),
                            "primary",
                          )}
                        {source.typed && button("Change", () => open({ kind: "form", at }))}
                        {source.picked &&
                          catalogue &&
                          button("Change", () => open({ kind: "pick", at, picking: source.picked }))}
                        {button("Facts", () => open({ kind: "facts", at }), converted.problem ? "primary" : undefined)}
                        {!converted.problem && button("Options and items", () => open({ kind: "buy", at }))}
                        {button("Remove", () => replace(at, []), "quiet")}
                      </fieldset>
                    )}
                  </Datasheet>
                )
              );
            })}
          </section>
        )}
      </div>

      {dialog?.kind === "form" && <UnitForm guide={guide} typed={row?.typed} onDone={done} onClose={close} />}
      {dialog?.kind === "list" && book && (
        <Sheet title="Pick a unit" onClose={close}>
          <PriceList {...book} onPick={(picking) => open({ kind: "pick", picking })} />
        </Sheet>
      )}
      {dialog?.picking && book && <Picker {...book} start={dialog.picking} onDone={done} onClose={close} />}
      {dialog?.kind === "facts" && row && unit && army && (
        <FactsForm
          guide={guide}
          source={row.unit}
          unit={unit}
          army={army}
          spells={spells.filter(({ name }, i) => spells.findIndex((other) => other.name === name) === i)}
          facts={facts}
          onSave={saveFacts}
          onClose={close}
        />
      )}
      {dialog?.kind === "buy" && row && unit && (
        <Purchases
          guide={guide}
          source={row.unit}
          unit={unit}
          onChange={(changed) => replace(dialog.at, [{ unit: changed }])}
          onClose={close}
        />
      )}
      {dialog?.kind === "spells" && (
        <Spells guide={guide} facts={facts} onAdd={addFacts} onSave={saveFacts} onClose={close} />
      )}
      {dialog?.kind === "forget" && (
        <Confirm
          title="Forget the facts"
          question="Forget every fact and spell that you have supplied?"
          onYes={() => task.run(() => saveFacts({}))}
          onClose={close}
        />
      )}
    </Citing.Provider>
  );
}

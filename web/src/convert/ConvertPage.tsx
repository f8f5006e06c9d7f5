import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, UserFile } from "../api/types";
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
import { Appendix, Datasheet } from "./Datasheet";
import {
  armyOf,
  type Catalogue,
  draftOf,
  type Facts,
  type FantasyUnit,
  fixed,
  type Guide,
  type Picking,
  type Row,
  replaced,
  useDraft,
} from "./draft";
import { FactsForm } from "./FactsForm";
import { Fitting } from "./Fitting";
import { takeIn } from "./intake";
import { Picker, PriceList } from "./Picker";
import { Purchases } from "./Purchases";
import { Spells } from "./Spells";
import { Chart, Outputs, rulebook } from "./Summary";
import { UnitEditor } from "./UnitEditor";
import { UnitForm } from "./UnitForm";

/** Dialog is what is open over the page, and the row that it is about. */
interface Dialog {
  kind: "form" | "edit" | "second" | "list" | "pick" | "facts" | "buy" | "spells" | "forget";
  at?: number;
  picking?: Picking;
  /** An army that was opened while another was on the page. */
  second?: Schema["ConvertFantasyArmy"];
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
  const { draft, facts, change, remember, undo } = useDraft(remembered);
  const [catalogue, setCatalogue] = useSetting<Catalogue | null>("convert-catalogue", null);
  const [dialog, open] = useState<Dialog>();
  const task = useTask();
  useEffect(task.clear, [draft, facts]);
  const kept = [...useLibrary("army", rulebook), ...useLibrary("catalogue", rulebook)];
  const { rows, rulings } = draft;
  const request = { army: armyOf(draft), facts, rulings };
  const result = useLoad(async () => ({ ...(await call("convert", request)), draft }), [draft, facts]);
  const { army, cards, sources, fixes } = result.value ?? {};
  const stale = result.value?.draft !== draft;

  const close = () => open(undefined);
  const replace = (at: number | undefined, made: Row[]) => change(replaced(draft, at, made));
  const saveFacts = (add: Facts) => remember({ forget: true, add });
  const take = async (files: UserFile[]) => {
    const intake = await takeIn(files);
    let known: Facts | undefined;
    for (const add of intake.facts) known = await call("convert-facts", { add });
    const fresh = intake.army && rows.length === 0 ? draftOf(intake.army, rulings) : undefined;
    if (fresh || known) change(fresh ?? {}, known);
    if (intake.army && !fresh) open({ kind: "second", second: intake.army });
    if (intake.catalogue) {
      setCatalogue(intake.catalogue);
      open({ kind: "list" });
    }
  };
  const takeAndKeep = async (files: UserFile[]) => {
    await take(files);
    for (const file of files) await keepIfReadable({ file });
  };
  const done = (made: Row[], spells: Schema["ConvertFantasySpell"][] = []) => {
    const others = draft.about.spells?.filter(({ name }) => !spells.some((spell) => spell.name === name)) ?? [];
    change({ ...replaced(draft, dialog?.at, made), about: { ...draft.about, spells: [...others, ...spells] } });
    close();
  };
  const saveUnit = (changed: FantasyUnit) =>
    remember({ changed }, replaced(draft, dialog?.at, [{ unit: changed }])).then(close);
  const takeSecond = async (second: Schema["ConvertFantasyArmy"], adding: boolean) => {
    close();
    if (!adding) return change(draftOf(second, rulings));
    const both = draftOf(await call("convert-combine", { army: request.army, others: [second] }), rulings);
    change({ about: both.about, rows: [...rows, ...both.rows.slice(rows.length)] });
  };
  /** pickAgain opens a unit in the catalogue that it came from, which the library has if another is open now. */
  const pickAgain = async (at: number, picking: Picking) => {
    if (picking.from && picking.from !== catalogue?.file.name) {
      const books = await Promise.all(kept.filter(({ kind }) => kind === "catalogue").map(({ id }) => openItem(id)));
      const file = books.find(({ name }) => name === picking.from);
      if (!file) throw new Error(`${picking.from} is not in your library. Drop it here again, or use Change.`);
      setCatalogue((await takeIn([file])).catalogue ?? null);
    }
    open({ kind: "pick", at, picking });
  };
  const button = (label: string, onClick: () => unknown, style?: string) => (
    <button type="button" class={style} onClick={onClick}>
      {label}
    </button>
  );

  const row = rows[dialog?.at ?? -1];
  const unit = army?.units?.[dialog?.at ?? -1];
  const factCount = (facts.units?.length ?? 0) + (facts.spells?.length ?? 0) + Object.keys(facts.grants ?? {}).length;
  const source = sources?.[dialog?.at ?? -1];
  const second = dialog?.second;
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
            {undo && button("Undo", () => task.run(undo), "quiet")}
            {rows.length > 0 && button("Start a new army", () => change({ about: {}, rows: [] }), "quiet")}
          </div>
        </div>

        {army && rows.length > 0 && (
          <section class="stack" aria-label="The converted army" aria-busy={result.busy || (stale && !result.error)}>
            <header class="total" aria-live="polite">
              <h2>{army.name || "Your army"}</h2>
              <p>
                <small>{army.fantasy_points} in Fantasy →</small> <strong>{army.points} pts</strong>
              </p>
            </header>
            <Chart army={army} />
            <Fitting
              about={draft.about}
              army={army}
              fixes={fixes ?? []}
              stale={stale}
              onChange={(about) => change({ about })}
              onFix={(fix) => change(fixed(draft, fix))}
            />
            <div class="stack no-print">
              <Outputs request={request} />
            </div>
            {army.units?.map((converted, at) => {
              const [picked, sheet] = [rows[at]?.picked, cards?.[at]];
              return (
                sheet && (
                  <Datasheet key={converted.id} guide={guide} unit={converted} sheet={sheet}>
                    <fieldset class="row" disabled={stale}>
                      {button("Change", () => open({ kind: "edit", at }))}
                      {picked && catalogue && button("Catalogue options", () => task.run(() => pickAgain(at, picked)))}
                      {button("Facts", () => open({ kind: "facts", at }), converted.problem ? "primary" : undefined)}
                      {!converted.problem && button("Options and items", () => open({ kind: "buy", at }))}
                      {button("Remove", () => replace(at, []), "quiet")}
                    </fieldset>
                  </Datasheet>
                )
              );
            })}
            <Appendix army={army} cards={cards ?? []} />
          </section>
        )}
      </div>

      {dialog?.kind === "form" && <UnitForm guide={guide} onDone={done} onClose={close} />}
      {dialog?.kind === "edit" && source && unit && (
        <UnitEditor guide={guide} source={source} models={unit.models} onSave={saveUnit} onClose={close} />
      )}
      {second && (
        <Sheet title={second.name || "Another list"} onClose={close}>
          <p>You have an army open already.</p>
          {button("Add its units to mine", () => task.run(() => takeSecond(second, true)))}
          {button("Open it in place of mine", () => task.run(() => takeSecond(second, false)), "primary")}
        </Sheet>
      )}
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
          armySpells={draft.about.spells ?? []}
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
        <Spells guide={guide} facts={facts} onAdd={(add) => remember({ add })} onSave={saveFacts} onClose={close} />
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

import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Input, Rulebook } from "../api/types";
import { Fields } from "../ui/Fields";
import { useLoad, useSettled } from "../ui/hooks";
import { Rulings } from "../ui/Rulings";
import { Tabs } from "../ui/Tabs";
import { asking, type Change, difference, type Experiment, overlay, type Question } from "./experiment";
import { Picker } from "./Picker";

interface Props {
  book: Rulebook;
  question?: Question;
  experiment: Experiment;
  change: Change;
  start: (experiment: Experiment) => void;
}

const versions = [
  { id: "a", title: "Version A" },
  { id: "b", title: "Version B" },
];

/** QuestionForm fills in any rulebook's question. Version B keeps only what it changes, and follows A in the rest. */
export function QuestionForm({ book, question, experiment, change, start }: Props) {
  const { input, rulings = {}, versus, sweep, down } = experiment;
  const [tab, setTab] = useState("b");
  const onB = !!versus && tab === "b";
  const questions = book.questions ?? [];
  const shown = overlay(input, onB ? versus.input : undefined);
  const settled = useSettled(experiment);
  const asked = useLoad(
    async (signal) =>
      question && call("odds-form", { rulebook: book.id, question: question.name, input: shown }, signal),
    [settled, onB],
  ).value;
  const fields = ((asked?.name === question?.name ? asked : question)?.fields ?? []).filter(
    ({ name }) => name !== sweep?.field && !(sweep && name === down?.field),
  );

  const fill = (whole: Input) =>
    change(onB ? { versus: { ...versus, input: difference(input, whole, fields) } } : { input: whole });
  const rule = (whole: Record<string, string>) => {
    const inA = (name: string) => rulings[name] ?? book.rulings?.find((ruling) => ruling.name === name)?.values?.[0];
    const differing = Object.entries(whole).filter(([name, value]) => value !== inA(name));
    change(onB ? { versus: { ...versus, rulings: Object.fromEntries(differing) } } : { rulings: whole });
  };
  const pick = (name: string) =>
    start(
      asking(
        book,
        questions.find((other) => other.name === name),
      ),
    );

  return (
    <>
      <Picker
        label="Question"
        options={questions.map(({ name, title }) => ({ id: name, label: title }))}
        value={question?.name ?? ""}
        onChange={pick}
      />
      {versus && <Tabs label="The version to edit" tabs={versions} current={tab} onPick={setTab} />}
      {onB && <small>Change any number, file or ruling. The rest stays as in version A.</small>}
      <div class="stack" key={`${question?.name}/${onB}`}>
        <Fields fields={fields} input={shown} onChange={fill} rulebook={book.id} tryingOut />
        <Rulings rulings={book.rulings ?? []} set={{ ...rulings, ...(onB && versus.rulings) }} onChange={rule} />
      </div>
    </>
  );
}

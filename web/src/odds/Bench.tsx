import { useState } from "preact/hooks";
import { Control } from "../ui/Fields";
import { NotationInput } from "./DiceForm";
import { type Change, type Experiment, maps, type Question, type Report, sweeps } from "./experiment";
import { Picker } from "./Picker";

interface Props {
  experiment: Experiment;
  question?: Question;
  /** The latest report, which knows the results on offer and the sweep's ends. */
  report?: Report;
  change: Change;
}

/** Bench holds the lab's instruments: compare, sweep, look for a target, and read one result. */
export function Bench(props: Props) {
  const { experiment, question, change } = props;
  const { versus, expression } = experiment;
  return (
    <div class="stack bench">
      <Switch
        label="Compare two versions"
        on={!!versus}
        onChange={(on) => change({ versus: on ? { expression } : undefined })}
      />
      {versus && !question && (
        <NotationInput
          label="Version B"
          value={versus.expression ?? ""}
          onChange={(typed) => change({ versus: { expression: typed } })}
        />
      )}
      <Sweep {...props} />
      <Reading {...props} />
    </div>
  );
}

function Switch({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <Control
      field={{ name: label, label, kind: "yes-no", least: 0, most: 0 }}
      value={on ? "yes" : "no"}
      onChange={(value) => onChange(value === "yes")}
    />
  );
}

interface BlankProps {
  label: string;
  value?: string;
  /** What is used if it is left empty. */
  hint?: string | number;
  onChange: (value: string) => void;
}

function Blank({ label, value, hint, onChange }: BlankProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        placeholder={`${hint ?? ""}`}
        value={value ?? ""}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function Sweep({ experiment, question, report, change }: Props) {
  const { target, versus } = experiment;
  const numbers = (question?.fields ?? []).filter(({ kind }) => kind === "number");
  const picker = (which: "sweep" | "down", other: "sweep" | "down", label: string, none: string) => {
    const free = numbers.filter(({ name }) => name !== experiment[other]?.field);
    const pick = (field: string) => {
      const { [field]: _swept, ...values } = versus?.input?.values ?? {};
      change({
        [which]: field ? { field } : undefined,
        ...(!field && { down: undefined }),
        versus: versus && { ...versus, input: { ...versus.input, values } },
      });
    };
    return (
      free.length > 0 && (
        <Picker
          label={label}
          options={[{ id: "", label: none }, ...free.map(({ name, label }) => ({ id: name, label }))]}
          value={experiment[which]?.field ?? ""}
          onChange={pick}
        />
      )
    );
  };
  const ends = (which: "sweep" | "down", axis: Report["axis"], [from, to, step]: [string, string, string]) => {
    const sweep = experiment[which];
    const set = (key: string) => (typed: string) => change({ [which]: { ...sweep, [key]: typed } });
    return (
      <>
        <Blank label={from} value={sweep?.from} hint={axis?.from} onChange={set("from")} />
        <Blank label={to} value={sweep?.to} hint={axis?.to} onChange={set("to")} />
        <Blank label={step} value={sweep?.step} hint={1} onChange={set("step")} />
      </>
    );
  };
  return (
    <>
      {picker("sweep", "down", "Sweep a number", "No sweep")}
      {!question && !sweeps(experiment) && <small>To sweep a number, put an N in its place, as in ND6&gt;=20.</small>}
      {sweeps(experiment) && (
        <div class="blanks">
          {ends("sweep", report?.axis, ["From", "To", "Step"])}
          {!maps(experiment) && (
            <Blank
              label="Which value gives…"
              value={target}
              hint="60%, or an average"
              onChange={(typed) => change({ target: typed })}
            />
          )}
        </div>
      )}
      {sweeps(experiment) && picker("down", "sweep", "A second, for a heat map", "No heat map")}
      {!question && sweeps(experiment) && !maps(experiment) && <small>For a heat map, put an M for a second.</small>}
      {maps(experiment) && <div class="blanks">{ends("down", report?.down, ["Top row", "Last row", "Row step"])}</div>}
    </>
  );
}

function Reading({ experiment, report, change }: Props) {
  const { result, at_least, exact } = experiment;
  const offered = report?.offered ?? [];
  const [open] = useState(!!(result || at_least || exact));
  const counted = !(offered.find(({ name }) => name === result) ?? offered[0])?.yes_no;
  return (
    <details open={open}>
      <summary>What to show</summary>
      <div class="stack">
        {(offered.length > 1 || result) && (
          <Picker
            label="Result"
            options={[{ id: "", label: "All of them" }, ...offered.map(({ name, label }) => ({ id: name, label }))]}
            value={result ?? ""}
            onChange={(name) => change({ result: name, at_least: undefined })}
          />
        )}
        {(counted || at_least) && (
          <Blank
            label="The chance of at least"
            value={at_least}
            hint="a number"
            onChange={(typed) => change({ at_least: typed })}
          />
        )}
        <Switch label="Exact fractions" on={!!exact} onChange={(on) => change({ exact: on })} />
      </div>
    </details>
  );
}

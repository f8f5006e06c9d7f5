import { useId } from "preact/hooks";
import type { Field, Input, UserFile } from "../api/types";
import { FileField, type Shelving } from "./FileField";

interface Props extends Shelving {
  fields: Field[];
  input: Input;
  onChange: (input: Input) => void;
  /** Every single choice is a drop-down list, to keep a long form short. */
  compact?: boolean;
}

export function withValue(input: Input, name: string, value: UserFile | string): Input {
  const { [name]: _value, ...values } = input.values ?? {};
  const { [name]: _file, ...files } = input.files ?? {};
  return typeof value === "string"
    ? { values: { ...values, [name]: value }, files }
    : { values, files: { ...files, [name]: value } };
}

/** Fields draws any form that Go describes. It checks nothing: Go does. */
export function Fields({ fields, input, onChange, compact, ...shelving }: Props) {
  const draw = (field: Field) => {
    const value = input.values?.[field.name] ?? field.default ?? "";
    const set = (to: UserFile | string) => onChange(withValue(input, field.name, to));
    return field.kind === "file" ? (
      <FileField
        key={field.name}
        field={field}
        value={input.files?.[field.name] ?? value}
        others={input.files}
        onChange={set}
        {...shelving}
      />
    ) : (
      <Control key={field.name} field={field} value={value} onChange={set} compact={compact} />
    );
  };
  const folded = fields.filter((field) => field.folded);
  return (
    <>
      {fields.filter((field) => !field.folded).map(draw)}
      {folded.length > 0 && (
        <details>
          <summary>More</summary>
          <div class="stack">{folded.map(draw)}</div>
        </details>
      )}
    </>
  );
}

interface ControlProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
}

/** Control is one field that is not a file. */
export function Control({ field, value, onChange, compact }: ControlProps & Pick<Props, "compact">) {
  const id = useId();
  const options = field.options ?? [];
  const help = field.help && <small>{field.help}</small>;
  const label = (
    <label for={id}>
      {field.label}
      {help}
    </label>
  );

  if (field.kind === "yes-no") {
    return (
      <div class="field inline">
        {label}
        <input
          id={id}
          type="checkbox"
          checked={value === "yes"}
          onChange={(e) => onChange(e.currentTarget.checked ? "yes" : "no")}
        />
      </div>
    );
  }
  if (field.kind === "number") {
    return (
      <div class="field inline">
        {label}
        <Stepper id={id} field={field} value={value} onChange={onChange} />
      </div>
    );
  }
  if (field.prose) {
    return (
      <div class="field">
        {label}
        <textarea id={id} rows={3} value={value} onInput={(e) => onChange(e.currentTarget.value)} />
      </div>
    );
  }
  if (field.kind === "text") {
    return (
      <div class="field">
        {label}
        <input
          id={id}
          type="text"
          autocomplete="off"
          list={`${id}-hints`}
          value={value}
          onInput={(e) => onChange(e.currentTarget.value)}
        />
        <datalist id={`${id}-hints`}>
          {options.map((option) => (
            <option key={option.id} value={option.id} />
          ))}
        </datalist>
      </div>
    );
  }
  if (field.kind === "choices" || (options.length <= mostChips && !compact))
    return <Chips field={field} value={value} onChange={onChange} />;
  return (
    <div class="field">
      {label}
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {(!value || field.optional) && options[0]?.id !== "" && (
          <option value="">{field.optional ? "None" : "Choose…"}</option>
        )}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A longer choice is a drop-down list. */
const mostChips = 6;

function Chips({ field, value, onChange }: ControlProps) {
  const group = useId();
  const options = field.options ?? [];
  const many = field.kind === "choices";
  const only = !many && !field.optional && options.length === 1 ? options[0]?.id : undefined;
  const chosen = (value || only)?.split(",") ?? [];
  const pick = (id: string) => {
    const others = many ? chosen.filter((other) => other !== id) : [];
    const keeps = !chosen.includes(id) || (!many && !field.optional);
    onChange((keeps ? [...others, id] : others).join(","));
  };
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      {field.help && <small>{field.help}</small>}
      <div class="row">
        {options.length === 0 && <small>There is nothing to choose from.</small>}
        {options.map(({ id, label }) => (
          <label key={id} class="chip">
            <input
              type={many ? "checkbox" : "radio"}
              name={group}
              checked={chosen.includes(id)}
              onClick={() => pick(id)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Stepper takes a number with no keyboard, and with one too. */
function Stepper({ id, field, value, onChange }: ControlProps & { id: string }) {
  const step = (by: number) => {
    const next = value === "" || Number.isNaN(Number(value)) ? Math.max(by, 0) : Number(value) + by;
    onChange(String(Math.min(field.most, Math.max(field.least, next))));
  };
  return (
    <span class="stepper" data-repeats>
      <button type="button" aria-label={`Less: ${field.label}`} onClick={() => step(-1)}>
        −
      </button>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={(e) => onChange(e.currentTarget.value)}
      />
      <button type="button" aria-label={`More: ${field.label}`} onClick={() => step(1)}>
        +
      </button>
    </span>
  );
}

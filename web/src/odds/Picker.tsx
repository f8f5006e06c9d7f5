import { useId } from "preact/hooks";

interface Props {
  label: string;
  options: { id: string; label: string }[];
  value: string;
  onChange: (id: string) => void;
}

/** Picker is a drop-down list, however few its options, as the lab is short of room. */
export function Picker({ label, options, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

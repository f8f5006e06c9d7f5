import type { Item } from "./items";

interface Props {
  label: string;
  items: Item[];
  onPick: (item: string) => void;
}

/** ItemPicker offers some of the library, if there is any to offer. */
export function ItemPicker({ label, items, onPick }: Props) {
  if (items.length === 0) return null;
  return (
    <select aria-label={`${label}: from your library`} value="" onChange={(event) => onPick(event.currentTarget.value)}>
      <option value="">From your library…</option>
      {items.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface Props {
  label: string;
  tabs: { id: string; title: string }[];
  current: string;
  onPick: (id: string) => void;
}

/** Tabs switch between the screens of one page. One tab alone is not drawn. */
export function Tabs({ label, tabs, current, onPick }: Props) {
  if (tabs.length < 2) return null;
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ id, title }) => (
        <button key={id} type="button" aria-current={id === current} onClick={() => onPick(id)}>
          {title}
        </button>
      ))}
    </nav>
  );
}

const strokes = {
  sigil: "M4 22V12c0-5 3.5-8.5 8-11 4.5 2.5 8 6 8 11v10zM6.5 13.5c3-4.5 8-4.5 11 0-3 4.5-8 4.5-11 0zM12 11.5v4",
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
};

/** Icon is decoration: whatever holds it needs words of its own. */
export function Icon({ name }: { name: keyof typeof strokes }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

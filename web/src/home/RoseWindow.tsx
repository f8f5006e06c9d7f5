import { range } from "../ui/format";

/** RoseWindow is the emblem: a cathedral's window around an open eye. */
export function RoseWindow() {
  return (
    <svg class="rose" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="97" />
      <circle r="92" />
      {range(0, 11).map((petal) => (
        <g key={petal} transform={`rotate(${30 * petal})`}>
          <path class={petal % 2 ? "glass" : "glass lit"} d="M-10-46-17-68q3-14 17-22 14 8 17 22L10-46q-10-3-20 0z" />
          <circle cy="-72" r="5" />
          <circle cy="-84" r="2.5" transform="rotate(15)" />
          <path d="M0-67v19" />
        </g>
      ))}
      <circle r="42" />
      <path d="M-34 0C-18-25 18-25 34 0 18 25-18 25-34 0z" />
      <circle class="iris" r="15" />
      <path class="pupil" d="M0-13q8 13 0 26-8-13 0-26z" />
    </svg>
  );
}

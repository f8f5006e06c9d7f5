// Pips by face, as places on a three-by-three grid.
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Die draws a face. Face 0 is a die not yet thrown. */
export function Die({ face }: { face: number }) {
  return (
    <svg class={face ? "die" : "die blank"} viewBox="0 0 40 40" role="img" aria-label={face ? `${face}` : "Not thrown"}>
      <rect x="1.5" y="1.5" width="37" height="37" rx="8" />
      {pips[face]?.map((place) => (
        <circle key={place} cx={10.5 + 9.5 * (place % 3)} cy={10.5 + 9.5 * Math.floor(place / 3)} r="3.7" />
      )) ?? (
        <text x="20" y="27" text-anchor="middle">
          {face}
        </text>
      )}
    </svg>
  );
}

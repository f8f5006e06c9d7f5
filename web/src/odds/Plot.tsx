import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gridLevels, labelled, levelText } from "./scale";

/** Trace is one version's figures, one for each tick. */
interface Trace {
  version: number;
  name: string;
  heights: (number | undefined)[];
  texts: string[];
  /** The index of a point to put a ring round. */
  ringed?: number;
}

interface Props {
  kind: "bars" | "lines";
  title: string;
  /** The heights are chances. */
  chance?: boolean;
  ticks: number[];
  axis?: string;
  /** Words one tick, for the reading under the pointer. */
  place: (index: number) => string;
  traces: Trace[];
  target?: number;
}

// In pixels. The chart is drawn at the size that it is shown, so its text never shrinks.
const top = 22;
const letter = 7.7;

/** Plot is a chart. Version A is solid with round marks; B is hatched or dashed, with diamonds. */
export function Plot({ kind, title, chance, ticks, axis, place, traces, target }: Props) {
  const [figure, width] = useWidth();
  const [pointed, point] = useState<number>();
  const hatch = useId();
  const bottom = width > 500 ? 250 : 180;
  const levels = gridLevels([...traces.flatMap(({ heights }) => heights.map((height) => height ?? 0)), target ?? 0]);
  const [floor = 0, ceiling = 1] = [levels[0], levels.at(-1)];
  const left = 11 + letter * Math.max(...levels.map((level) => levelText(level, chance).length));
  const slot = (width - left - 6) / ticks.length;
  const x = (i: number) => left + slot * (i + 0.5);
  const y = (height: number) => bottom - ((height - floor) / (ceiling - floor)) * (bottom - top);
  const tickWidth = letter * Math.max(...ticks.map((tick) => `${tick}`.length));
  const inside = (i: number) => x(i) + tickWidth / 2 <= width;
  const barWidth = Math.min(56, (slot * (slot > 6 ? 0.8 : 1)) / traces.length);
  const barMiddle = (i: number, nth: number) => x(i) + barWidth * (nth + 0.5 - traces.length / 2);
  const longest = Math.max(...traces.flatMap(({ texts }) => texts.map((text) => text.length)));
  const worded =
    kind === "bars" ? (traces.length > 1 ? barWidth : slot) > longest * 7.4 : traces.length === 1 && slot > longest * 7;
  const at = pointed !== undefined && pointed < ticks.length ? pointed : undefined;

  const follow = (event: PointerEvent & { currentTarget: SVGSVGElement }) => {
    const index = Math.floor((event.clientX - event.currentTarget.getBoundingClientRect().left - left) / slot);
    point(Math.max(0, Math.min(ticks.length - 1, index)));
  };
  const bars = ({ version, heights }: Trace, nth: number) => (
    <path
      class="bars"
      style={version ? { fill: `url(#${hatch})` } : undefined}
      d={heights
        .map((height, i) =>
          height ? `M${barMiddle(i, nth) - barWidth / 2} ${y(0)}V${y(height)}h${barWidth}V${y(0)}z` : "",
        )
        .join("")}
    />
  );
  const line = ({ version, heights, ringed }: Trace) => {
    const each = (draw: (x: number, y: number, i: number) => string) =>
      heights.map((height, i) => (height === undefined ? "" : draw(x(i), y(height), i))).join("");
    const course = each((px, py, i) => `${heights[i - 1] === undefined ? "M" : "L"}${px} ${py}`);
    const unbroken = traces.length === 1 && !heights.includes(undefined);
    return (
      <>
        {unbroken && <path class="area" d={`${course}V${y(0)}H${x(0)}z`} />}
        <path class="course" d={course} />
        <path
          class="marks"
          d={each((px, py, i) => (slot >= 9 || i === at || i === ringed ? mark(version, px, py) : ""))}
        />
        {ringed !== undefined && <circle class="ring" cx={x(ringed)} cy={y(heights[ringed] ?? 0)} r="9" />}
      </>
    );
  };

  return (
    <figure class="plot" ref={figure}>
      <figcaption>
        <span class="kicker">{title}</span>
        <small>
          {at !== undefined && `${place(at)} → ${traces.map(({ name, texts }) => name + texts[at]).join(", ")}`}
        </small>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${bottom + (axis ? 42 : 22)}`}
        role="img"
        aria-label={`${title}, as a chart. The table has its figures.`}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
      >
        <pattern id={hatch} width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M2 0v4" />
        </pattern>
        {at !== undefined && <rect class="pointed" x={x(at) - slot / 2} y={top} width={slot} height={bottom - top} />}
        {levels.map((level) => (
          <g key={level} class={level ? "level" : "level zero"}>
            <path d={`M${left} ${y(level)}H${width}`} />
            <text x={left - 5} y={y(level) + 4} text-anchor="end">
              {levelText(level, chance)}
            </text>
          </g>
        ))}
        {labelled(ticks, (tickWidth + 6) / slot)
          .filter(inside)
          .map((i) => (
            <text key={i} x={x(i)} y={bottom + 17} text-anchor="middle">
              {ticks[i]}
            </text>
          ))}
        {axis && (
          <text x={(left + width) / 2} y={bottom + 36} text-anchor="middle">
            {axis}
          </text>
        )}
        {target !== undefined && <path class="target" d={`M${left} ${y(target)}H${width}`} />}
        {traces.map((trace, nth) => (
          <g key={trace.version} class={`version-${trace.version}`}>
            {kind === "bars" ? bars(trace, nth) : line(trace)}
            {worded &&
              trace.heights.map(
                (height, i) =>
                  height !== undefined && (
                    <text
                      key={i}
                      class="figure"
                      x={kind === "bars" ? barMiddle(i, nth) : x(i)}
                      y={y(height) - (kind === "bars" ? 5 : 11)}
                      text-anchor="middle"
                    >
                      {trace.texts[i]}
                    </text>
                  ),
              )}
          </g>
        ))}
      </svg>
    </figure>
  );
}

function mark(version: number, x: number, y: number): string {
  return version ? `M${x} ${y - 4.5}l4.5 4.5-4.5 4.5-4.5-4.5z` : `M${x - 3} ${y}a3 3 0 1 0 6 0a3 3 0 1 0-6 0`;
}

/** Swatch shows how a version is drawn. */
export function Swatch({ version, lines }: { version: number; lines: boolean }) {
  return (
    <span class={`swatch version-${version}`}>
      {!lines && <span class="meter" style={{ "--share": 1 }} />}
      <svg viewBox="0 0 36 12" aria-hidden="true">
        <path class="course" d="M0 6h36" />
        <path class="marks" d={mark(version, 18, 6)} />
      </svg>
    </span>
  );
}

function useWidth() {
  const element = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const measure = () => setWidth(Math.max(200, element.current?.clientWidth ?? 0));
    // Redrawing inside the observer's own call would resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width] as const;
}

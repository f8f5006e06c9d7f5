import { useState } from "preact/hooks";
import type { Schema } from "../api/types";
import { Notice } from "../ui/Notice";
import type { Report } from "./experiment";
import { HeatMap } from "./HeatMap";
import { Plot, Swatch } from "./Plot";

type Spread = Schema["LabSpread"];

function prefix(report: Report, version: number): string {
  const name = report.versions?.[version]?.name;
  return name ? `${name}: ` : "";
}

function meanTitle({ label, yes_no }: Schema["LabHeading"]): string {
  return yes_no ? label : `${label}, on average`;
}

/** headline is the main finding in a line. */
export function headline(report: Report): string {
  const spread = report.spreads?.[0];
  if (!spread) return report.solutions?.[0]?.text ?? (report.down ? "See the heat maps" : "See the curves");
  return `${meanTitle(spread)}: ${spread.series?.map(({ text }) => text).join(" against ")}`;
}

/** Findings draws a report. Every figure and its wording comes from Go. */
export function Findings({ report }: { report: Report }) {
  const spreads = report.spreads ?? [];
  const chances = spreads.filter((spread) => spread.yes_no);
  const gauges = chances.length > 0 && <Chances report={report} chances={chances} />;
  const [main, ...others] = spreads.filter((spread) => !spread.yes_no);
  return (
    <>
      <h2 class={report.rulebook ? undefined : "expression"}>{report.title}</h2>
      {report.notes?.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {report.warnings?.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {report.versions?.[1] && (
        <ul class="key">
          {report.versions.map(({ name, label }, version) => (
            <li key={name}>
              <Swatch version={version} lines={!!report.curves} /> <strong>{name}</strong> {label}
            </li>
          ))}
        </ul>
      )}
      {report.solutions?.map(({ text, reached }) => (
        <Notice key={text} tone={reached ? "good" : "warning"}>
          {text}
        </Notice>
      ))}
      {spreads[0]?.yes_no && gauges}
      {main && <Distribution report={report} spread={main} />}
      {!spreads[0]?.yes_no && gauges}
      {others.map((spread) => (
        <Distribution key={spread.name} report={report} spread={spread} />
      ))}
      {report.axis && !report.down && <Curves report={report} axis={report.axis} />}
      {report.axis && report.down && <Maps report={report} across={report.axis} down={report.down} />}
      <ul class="readings">
        {report.given?.map((given) => (
          <li key={given}>{given}</li>
        ))}
      </ul>
    </>
  );
}

function Fraction({ text }: { text?: string }) {
  return text ? <small class="fraction">{text}</small> : null;
}

function Chances({ report, chances }: { report: Report; chances: Spread[] }) {
  return (
    <dl class="panel chances">
      {chances.map(({ name, label, series }) => (
        <div key={name}>
          <dt>{label}</dt>
          {series?.map(({ version, mean, mean_exact, text }) => (
            <dd key={version} class={`version-${version}`}>
              <span class="meter" style={{ "--share": mean }} />
              <strong>
                {prefix(report, version)}
                {text}
              </strong>
              <Fraction text={mean_exact} />
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

function Distribution({ report, spread }: { report: Report; spread: Spread }) {
  const series = spread.series ?? [];
  const rows = spread.table?.rows ?? [];
  const ticks = (spread.bins ?? []).map(({ from }) => from);
  // The table's columns are the value, each version's "exactly", and then each version's "at least".
  const traces = (reading: "exactly" | "at_least", column: number) =>
    series.map((one, i) => ({
      version: one.version,
      name: prefix(report, one.version),
      heights: one[reading] ?? [],
      texts: rows.map((row) => row?.[column + i] ?? ""),
    }));
  return (
    <section class="panel stack" aria-label={spread.label}>
      <header class="means">
        {spread.label !== report.title && <h3>{spread.label}</h3>}
        {series.map(({ version, text, mean_exact }) => (
          <p key={version}>
            {prefix(report, version)}
            <strong>{text}</strong> on average <Fraction text={mean_exact} />
          </p>
        ))}
      </header>
      <div class="plots">
        <Plot
          kind="bars"
          title="Exactly"
          chance
          ticks={ticks}
          place={(i) => `${rows[i]?.[0]}`}
          traces={traces("exactly", 1)}
        />
        <Plot
          kind="lines"
          title="At least"
          chance
          ticks={ticks}
          place={(i) => `${ticks[i]} or more`}
          traces={traces("at_least", 1 + series.length)}
        />
      </div>
      {spread.note && <small>{spread.note}</small>}
      <Figures label={spread.label} table={spread.table} />
    </section>
  );
}

function Curves({ report, axis }: { report: Report; axis: Schema["LabAxis"] }) {
  const values = axis.values ?? [];
  const draw = (curve: Schema["LabCurve"]) => (
    <Plot
      key={curve.name}
      kind="lines"
      title={meanTitle(curve)}
      chance={curve.yes_no}
      ticks={values}
      axis={axis.label}
      place={(i) => `at ${values[i]}`}
      target={curve.target}
      traces={(curve.lines ?? []).map(({ version, points }) => {
        const along = values.map((value) => points?.find((point) => point.value === value));
        const solved = curve.target !== undefined && report.solutions?.find((found) => found.version === version);
        return {
          version,
          name: prefix(report, version),
          heights: along.map((point) => point?.mean),
          texts: along.map((point) => point?.text ?? "no answer"),
          ringed: solved ? values.indexOf(solved.value) : undefined,
        };
      })}
    />
  );
  return (
    <section class="panel stack" aria-label="Curves">
      <div class="plots curves">{report.curves?.filter(({ flat }) => !flat).map(draw)}</div>
      <Flat results={report.curves} />
      <Figures label="The sweep" table={report.table} />
    </section>
  );
}

function Maps({ report, ...axes }: { report: Report; across: Schema["LabAxis"]; down: Schema["LabAxis"] }) {
  return (
    <>
      {report.maps
        ?.filter(({ flat }) => !flat)
        .map((map) => (
          <HeatMap
            key={`${map.name}/${map.version}`}
            title={prefix(report, map.version) + meanTitle(map)}
            map={map}
            {...axes}
          />
        ))}
      <Flat results={report.maps} />
    </>
  );
}

/** Flat names the results that a sweep does not move. */
function Flat({ results }: { results?: (Schema["LabHeading"] & { flat?: string })[] | null }) {
  return (
    <>
      {results
        ?.filter(({ flat }) => flat)
        .map((result) => (
          <p key={result.name}>
            {meanTitle(result)}: <strong>{result.flat}</strong> throughout
          </p>
        ))}
    </>
  );
}

/** Figures is the table behind a chart. It is drawn only once it is opened. */
function Figures({ label, table }: { label: string; table?: Schema["LabTable"] }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The table</summary>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="scrolls" tabIndex={0} aria-label={`${label}, as a table`}>
          <table class="figures">
            <thead>
              <tr>
                {table?.head?.map((cell, i) => (
                  <th key={i} scope="col">
                    {cell}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table?.rows?.map((row, i) => (
                <tr key={i}>
                  <th scope="row">{row?.[0]}</th>
                  {row?.slice(1).map((cell, j) => (
                    <td key={j}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </details>
  );
}

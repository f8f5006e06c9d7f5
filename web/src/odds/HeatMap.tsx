import type { Schema } from "../api/types";

interface Props {
  title: string;
  map: Schema["LabMap"];
  across: Schema["LabAxis"];
  down: Schema["LabAxis"];
}

/** HeatMap is a table whose cells are shaded by their figures. */
export function HeatMap({ title, map, across, down }: Props) {
  return (
    <section class="panel stack" aria-label={title}>
      <h3>{title}</h3>
      <small>
        {across.label} across, and {down.label} down
      </small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="scrolls" tabIndex={0} aria-label={`${title}, as a heat map`}>
        <table class="heat">
          <thead>
            <tr>
              <td />
              {across.values?.map((value) => (
                <th key={value} scope="col">
                  {value}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {map.rows?.map((row, i) => (
              <tr key={i}>
                <th scope="row">{down.values?.[i]}</th>
                {row?.map(({ text, heat, mean_exact }, j) => (
                  <td key={j} style={{ "--heat": heat }}>
                    {text || "none"} {mean_exact && <small class="fraction">{mean_exact}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}

import { useState } from "preact/hooks";
import { call } from "../api/client";
import { Chance } from "../ui/Board";
import { useLoad, useSettled } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";

export function OddsPage() {
  const [expression, setExpression] = useState("2D6");
  const asked = useSettled(expression);
  const odds = useLoad((signal) => call("odds", { expression: asked }, signal), [asked]);
  return (
    <Page title="The odds lab">
      <input type="text" aria-label="Dice" value={expression} onInput={(e) => setExpression(e.currentTarget.value)} />
      <Problem error={odds.error} />
      {odds.value?.results.value?.outcomes?.map(({ value, p }) => (
        <p key={value} class="row">
          {value} <Chance of={p} />
        </p>
      ))}
    </Page>
  );
}

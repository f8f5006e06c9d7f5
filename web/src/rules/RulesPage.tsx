import { useState } from "preact/hooks";
import { call } from "../api/client";
import { ClauseText } from "../ui/Citation";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { go, type Route } from "../ui/route";
import { useRulebooks } from "../ui/shelf";
import { Tabs } from "../ui/Tabs";

export function RulesPage({ route }: { route: Route }) {
  const books = useRulebooks();
  const book = books.find(({ id }) => id === route.parts[0]) ?? books[0];
  const [words, setWords] = useState("");
  const rules = useLoad((signal) => call("rules", { rulebook: book?.id, words }, signal), [words]);
  return (
    <Page title="The rules" kicker={book?.title} lead="In our own words. The texts themselves have the last word.">
      <Tabs
        label="Rulebooks"
        tabs={books.map(({ id, name }) => ({ id, title: name }))}
        current={book?.id ?? ""}
        onPick={(id) => go(`rules/${id}`)}
      />
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search"
        value={words}
        onInput={(e) => setWords(e.currentTarget.value)}
      />
      <Problem error={rules.error} />
      {rules.value?.clauses?.length === 0 && <p class="note">No clause of this rulebook holds all of those words.</p>}
      {rules.value?.clauses?.map((clause) => (
        <article key={clause.id} class="card">
          <h2>{clause.title}</h2>
          <ClauseText clause={clause} rulings={rules.value?.rulings ?? []} />
        </article>
      ))}
    </Page>
  );
}

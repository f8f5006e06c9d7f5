import type { ComponentType } from "preact";
import { CheckPage } from "./check/CheckPage";
import { ConvertPage } from "./convert/ConvertPage";
import { GamePage } from "./game/GamePage";
import { SetupPage } from "./game/SetupPage";
import { HomePage } from "./home/HomePage";
import { LibraryPage } from "./library/LibraryPage";
import { OddsPage } from "./odds/OddsPage";
import { PosterPage } from "./offline/PosterPage";
import { RulesPage } from "./rules/RulesPage";
import { JoinPage } from "./sharing/JoinPage";
import { ToolPage } from "./tools/ToolPage";
import type { MenuEntry } from "./ui/Page";
import type { Route } from "./ui/route";
import { ValidatePage } from "./validate/ValidatePage";

export interface PageEntry {
  /** The first part of the address after "#/". */
  path: string;
  component: ComponentType<{ route: Route }>;
  menu?: MenuEntry;
}

export const pages: PageEntry[] = [
  { path: "", component: HomePage },
  { path: "new", component: SetupPage },
  { path: "game", component: GamePage },
  { path: "join", component: JoinPage },
  { path: "poster", component: PosterPage },
  { path: "tool", component: ToolPage },
  {
    path: "library",
    component: LibraryPage,
    menu: { name: "Library", title: "Your library", blurb: "Your armies, catalogues, tables, codexes and decks." },
  },
  {
    path: "convert",
    component: ConvertPage,
    menu: {
      name: "Convert",
      title: "Convert a Fantasy army",
      blurb: "Priced 40k datasheets, ready to print.",
      takesFilesOf: "mystic",
    },
  },
  {
    path: "check",
    component: CheckPage,
    menu: {
      name: "Check",
      title: "Check army lists",
      blurb: "One 8th-edition list, or a whole event's.",
      takesMany: true,
    },
  },
  {
    path: "validate",
    component: ValidatePage,
    menu: { title: "Validate a roster", blurb: "Any game's roster, against its catalogues' limits and prices." },
  },
  {
    path: "odds",
    component: OddsPage,
    menu: { name: "Odds", title: "The odds lab", blurb: "Exact odds for any dice, or any rulebook's question." },
  },
  {
    path: "rules",
    component: RulesPage,
    menu: { name: "Rules", title: "Look up a rule", blurb: "Every clause, and how we read the close calls." },
  },
];

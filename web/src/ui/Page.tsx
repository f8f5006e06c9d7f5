import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { StorageWarning } from "../offline/Status";
import { classes } from "./format";
import { Icon } from "./Icon";
import { useTheme } from "./theme";

/** MenuEntry is a page that is linked from the top bar and the first screen. */
export interface MenuEntry {
  /** Without one, it is on the first screen only. */
  name?: string;
  title: string;
  blurb: string;
  /** The first screen hands it several files dropped at once, or offers it a file that one rulebook could play. */
  takesMany?: boolean;
  takesFilesOf?: string;
}

export const Menu = createContext<(MenuEntry & { path: string })[]>([]);

interface Props {
  title: string;
  /** Small capitals above the title. Name the rulebook here. */
  kicker?: string;
  lead?: string;
  /** Replaces the top bar's links. */
  bar?: ComponentChildren;
  /** A bare page draws its own h1. */
  bare?: boolean;
  wide?: boolean;
  lighting?: Parameters<typeof useTheme>[0];
  children: ComponentChildren;
}

/** Page is the frame of every page. */
export function Page({ title, kicker, lead, bar, bare, wide, lighting = "usual", children }: Props) {
  const menu = useContext(Menu);
  const [theme, choose] = useTheme(lighting);
  // From night the next step is dark, never straight to light.
  const next = ({ dark: lighting === "usual" ? "light" : "night", light: "night", night: "dark" } as const)[theme];
  useEffect(() => {
    document.title = title === "perils" ? title : `${title} · perils`;
  }, [title]);

  return (
    <>
      <header class="bar">
        <a class="brand" href="#/" aria-label="perils: home">
          <Icon name="sigil" />
          <span>perils</span>
        </a>
        {bar ?? (
          <nav aria-label="Main">
            {menu
              .filter(({ name }) => name)
              .map(({ path, name }) => (
                <a
                  key={path}
                  href={`#/${path}`}
                  aria-current={location.hash.startsWith(`#/${path}`) ? "page" : undefined}
                >
                  {name}
                </a>
              ))}
          </nav>
        )}
        <button type="button" class="plain" aria-label={`Change to the ${next} theme`} onClick={() => choose(next)}>
          <Icon name="moon" />
        </button>
      </header>
      <main class={classes("page", wide && "wide")}>
        <StorageWarning />
        {!bare && (
          <header class="title">
            {kicker && <p class="kicker">{kicker}</p>}
            <h1>{title}</h1>
            {lead && <p class="lead">{lead}</p>}
          </header>
        )}
        {children}
      </main>
    </>
  );
}

import { RoseWindow } from "./home/RoseWindow";
import "./styles/index.css";
import { render } from "preact";
import { call } from "./api/client";
import { moveIn } from "./library/moveIn";
import { pages } from "./pages";
import { useLoad } from "./ui/hooks";
import { Notice, Problem } from "./ui/Notice";
import { Menu, Page } from "./ui/Page";
import { useRoute } from "./ui/route";
import { Shelf } from "./ui/shelf";
import { ignoreDoubleTaps } from "./ui/taps";

const menu = pages.flatMap(({ path, menu }) => (menu ? [{ path, ...menu }] : []));

function App() {
  const route = useRoute();
  const shelf = useLoad(() => call("rulebooks", {}), []);
  const Current = pages.find((page) => page.path === route.page)?.component;

  if (shelf.error) {
    return (
      <Page title="perils" lighting="keep">
        <Problem error={shelf.error} retry={shelf.reload} />
      </Page>
    );
  }
  if (!shelf.value) {
    return (
      <div class="waking">
        <RoseWindow />
      </div>
    );
  }
  return (
    <Shelf.Provider value={shelf.value.rulebooks ?? []}>
      <Menu.Provider value={menu}>
        {Current ? (
          <Current key={[route.page, ...route.parts].join("/")} route={route} />
        ) : (
          <Page title="Nothing here">
            <Notice>This address leads nowhere. Check that the whole link was copied.</Notice>
          </Page>
        )}
      </Menu.Provider>
    </Shelf.Provider>
  );
}

export function start(): void {
  // A file dropped beside its target would replace the page.
  for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());
  ignoreDoubleTaps();
  // What cannot be moved now is tried again at the next visit.
  moveIn().catch(() => {});
  const root = document.getElementById("app");
  if (root) render(<App />, root);
}

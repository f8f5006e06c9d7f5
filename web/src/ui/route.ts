import { useEffect, useState } from "preact/hooks";

/** Route is an address such as "#/game/k3v7?tab=units". Routes live after the "#", so any host and sub-path will do. */
export interface Route {
  page: string;
  parts: string[];
  query: URLSearchParams;
}

function current(): Route {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const [page = "", ...parts] = path.split("/");
  return { page, parts, query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => {
      setRoute(current());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    setRoute(current());
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** rewrite changes the address quietly, so that a reload or a copied link restores the view. */
export function rewrite(path: string): void {
  history.replaceState(null, "", `#/${path}`);
}

/** linkTo is the whole address of a route, for sharing. */
export function linkTo(path: string): string {
  return `${location.href.split("#")[0]}#/${path}`;
}

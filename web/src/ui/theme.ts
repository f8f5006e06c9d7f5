import { useLayoutEffect } from "preact/hooks";
import { readSetting, useSetting, writeSetting } from "./settings";

export type Theme = "dark" | "light" | "night";

// An app that was closed at night opens at night, and stays so until its first screen is left.
let wokeAtNight = readSetting<string>("theme-shown", "") === "night";
addEventListener("hashchange", () => {
  wokeAtNight = false;
});

/**
 * useTheme shows the chosen theme, and gives the way to change it.
 * A page that is played in the dark has a choice of its own, which starts as night. "keep" changes nothing.
 */
export function useTheme(page: "usual" | "in-the-dark" | "keep"): [Theme, (theme: Theme) => void] {
  const [chosen, choose] = useSetting<Theme>(
    page === "in-the-dark" ? "theme-in-the-dark" : "theme",
    page === "in-the-dark" ? "night" : "dark",
  );
  const theme = page === "keep" || (page === "usual" && wokeAtNight) ? readSetting("theme-shown", chosen) : chosen;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    if (readSetting<string>("theme-shown", "") !== theme) writeSetting("theme-shown", theme);
  }, [theme]);
  return [
    theme,
    (next) => {
      wokeAtNight = false;
      choose(next);
    },
  ];
}

import { SHARED_STORE } from "../session/storage.ts";

export type Theme = "light" | "dark";

/** Until the user chooses, the style sheet follows the system. */
export function restoreTheme(): void {
  const stored = SHARED_STORE.read("theme");
  if (stored === "light" || stored === "dark") document.documentElement.dataset.theme = stored;
}

export function currentTheme(): Theme {
  const { theme } = document.documentElement.dataset;
  return (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  SHARED_STORE.write("theme", theme);
}

import { useSyncExternalStore } from "react";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const STORAGE_KEY = "klogline.theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const listeners = new Set<() => void>();
let theme = storedTheme();

function storedTheme(): Theme {
  try {
    return THEMES.find((name) => name === localStorage.getItem(STORAGE_KEY)) ?? "system";
  } catch {
    return "system";
  }
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme;
}

export function setTheme(chosen: Theme): void {
  theme = chosen;
  applyTheme();
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // Where storage is blocked, the choice lasts until the page is closed.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  prefersDark.addEventListener("change", listener);
  return () => {
    listeners.delete(listener);
    prefersDark.removeEventListener("change", listener);
  };
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => theme);
}

/** For canvases, which have to redraw when the colours change. */
export function useIsDark(): boolean {
  return useSyncExternalStore(subscribe, () => (theme === "system" ? prefersDark.matches : theme === "dark"));
}

import { type Lang, langOf } from "../messages/catalogue.ts";

export type Theme = "light" | "dark";
type Preference = "lang" | "theme";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Choices made on this visit, which hold even where the browser refuses storage. */
const chosen = new Map<Preference, string>();

const storageKey = (name: Preference): string => `bayes-explorer.${name}`;

function recall(name: Preference): string | null {
  try {
    return chosen.get(name) ?? localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

export function choose(name: Preference, value: Lang | Theme): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(storageKey(name), value);
  } catch {
    // Storage is blocked or full, so the choice lasts until the page is closed.
  }
}

/** The reader's choice, or else the browser's language. */
export function preferredLang(): Lang {
  return langOf(recall("lang") ?? navigator.language);
}

/** The reader's choice, or else the system's theme. */
export function preferredTheme(): Theme {
  const choice = recall("theme");
  return (choice ? choice === "dark" : prefersDark.matches) ? "dark" : "light";
}

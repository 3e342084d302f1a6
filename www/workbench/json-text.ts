import type { Scenario } from "../generated/types.ts";

/** Indenting a scenario longer than this could take it past the limit of 4 MB. */
const LONGEST_INDENTED = 500_000;

/** Indented JSON, with each list of numbers on one line. */
export function jsonText(scenario: Scenario): string {
  const compact = JSON.stringify(scenario);
  if (compact.length > LONGEST_INDENTED) return compact;
  // No string holds a raw line break, so this matches only real lists.
  return JSON.stringify(scenario, null, 2).replace(/\[\n[-+.,\de\snul]+\]/g, (list) =>
    list.replace(/\s/g, "").replaceAll(",", ", "),
  );
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]|[^\s"[\]{}:,]+/g;

/** Where the field at `path` begins in JSON text or, if it is missing, the closest field around it. */
export function offsetOf(path: string, text: string): number | undefined {
  /** The key or index being read in each open object or list. */
  const steps: (string | number)[] = [];
  let [previous, offset] = ["", undefined as number | undefined];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const last = steps.length - 1;
    const step = steps[last];
    const beginsField = (previous === "," || previous === "{" || previous === "[") && token !== "}" && token !== "]";
    if (beginsField) {
      steps[last] = typeof step === "number" ? step + 1 : token.slice(1, -1);
      const here = steps.map((each) => (typeof each === "number" ? `[${each}]` : `.${each}`)).join("");
      if (`.${path}` === here) return index;
      if (`.${path}`.startsWith(`${here}.`) || `.${path}`.startsWith(`${here}[`)) offset = index;
    }
    if (token === "{" || token === "[") steps.push(token === "[" ? -1 : "");
    if (token === "}" || token === "]") steps.pop();
    previous = token;
  }
  return offset;
}

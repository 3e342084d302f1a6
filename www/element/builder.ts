import { loadSibling, type Siblings } from "../engine/siblings.ts";
import type { Edit, Group, Scenario } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";

/** The groups that change a scenario's structure. Their code is in the typeset script, to keep a plain figure small. */
const BUILDER_GROUPS = ["title", "space", "classes", "actions", "truth", "samples"];

let engine: Siblings["typeset"]["engine"] | undefined;
/** The group that describes the reader's own points, by language. */
const ownSamplesGroups = new WeakMap<object, Partial<Record<Lang, Group[]>>>();

export const needsBuilder = (groups: string[]): boolean => groups.some((group) => BUILDER_GROUPS.includes(group));

export async function loadBuilder(): Promise<void> {
  ({ engine } = await loadSibling("typeset"));
}

const formOf = (scenario: Scenario, groups: string[], lang: Lang): Group[] =>
  engine?.call((wasm) => wasm.workbenchForm(scenario, groups, lang)) ?? [];

/** The groups, if the builder is needed for them and has been loaded. Of two with one name, the first counts. */
export function builderForm(scenario: Scenario, groups: string[], lang: Lang): Group[] | undefined {
  if (!engine || !needsBuilder(groups)) return undefined;
  const { samples, ...model } = scenario;
  if (!samples || !("points" in samples)) return formOf(scenario, groups, lang);
  // The points may be many, so they cross into wasm once and not on every frame.
  const known = ownSamplesGroups.get(samples) ?? {};
  known[lang] ??= formOf(scenario, ["samples"], lang);
  ownSamplesGroups.set(samples, known);
  return [...known[lang], ...formOf(model, groups, lang)];
}

/** The edits in a form that the element's own engine can apply. */
export function plainEdits(scenario: Scenario, edits: Edit[], lang: Lang): Edit[] {
  const isStructural = edits.some(({ type }) => type === "add" || type === "remove" || type === "choose");
  if (!engine || !isStructural) return edits;
  return [{ type: "set", path: "", value: engine.call((wasm) => wasm.rebuilt(scenario, edits, lang)) }];
}

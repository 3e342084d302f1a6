import { loadSibling } from "../engine/siblings";
import type { Scenario } from "../generated/types";

/** Goes by an ordinary link, so that Back returns to the chapter and the address can be shared. */
export async function openInWorkbench(scenario: Scenario): Promise<void> {
  const { packLink } = await loadSibling("element");
  location.hash = `#/workbench?s=${await packLink(JSON.stringify(scenario))}`;
}

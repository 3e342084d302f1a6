import type { BayesExplorer } from "../element/explorer.ts";
import { loadSibling } from "../engine/siblings.ts";
import type { Lang } from "../messages/catalogue.ts";
import { workbenchHash } from "../share/addresses.ts";

/** Goes by an ordinary link, so that Back returns to the chapter and the address can be shared. */
export async function openInWorkbench(figure: BayesExplorer, lang: Lang): Promise<void> {
  const { scenario } = figure;
  if (!scenario) return;
  const { packLink } = await loadSibling("element");
  location.hash = workbenchHash(await packLink(scenario, true, lang), figure.getAttribute("views"));
}

import "../share/index.ts";
import { BayesWorkbench } from "./workbench.ts";

declare global {
  interface HTMLElementTagNameMap {
    "bayes-workbench": BayesWorkbench;
  }
}

if (!customElements.get("bayes-workbench")) customElements.define("bayes-workbench", BayesWorkbench);

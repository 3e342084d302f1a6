// The entry of dist/bayes-explorer-data.js.
import { provide } from "../engine/siblings.ts";
import { DataImport } from "./element.ts";

declare global {
  interface HTMLElementTagNameMap {
    "bayes-data": DataImport;
  }
}

if (!customElements.get("bayes-data")) customElements.define("bayes-data", DataImport);
provide("data", {});

import { PracticeElement } from "./element.ts";

if (!customElements.get("bayes-practice")) customElements.define("bayes-practice", PracticeElement);

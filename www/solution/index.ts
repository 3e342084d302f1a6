// The script that is loaded on first use for whatever is typeset or exported.

import { provide } from "../engine/siblings.ts";
import * as api from "../generated/api/bayes.js";
import type { Scenario } from "../generated/types.ts";
import { SolutionElement } from "./element.ts";
import { engine } from "./engine.ts";
import { installMathFont } from "./font.ts";
import { renderInline, renderMarkdown } from "./markdown.ts";

const figure = (scenario: Scenario, options: object): string => engine.call(() => api.figure(scenario, options));
const offered = { api, engine, figure, renderInline, renderMarkdown };

declare module "../engine/siblings.ts" {
  interface Siblings {
    typeset: typeof offered;
  }
}

installMathFont();
const started = engine.start().then(() => offered);
// Whoever loads this script hears of a failure to start; unasked, it is no error of the host page.
started.catch(() => undefined);
provide("typeset", started);
if (!customElements.get("bayes-solution")) customElements.define("bayes-solution", SolutionElement);

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Scenario } from "../generated/types.ts";
import { type Lang, translator } from "../messages/catalogue.ts";
import messages from "../messages/site.ts";
import { nameIn } from "../share/title.ts";
import type { Block } from "./content.ts";
import { openInWorkbench } from "./handover.ts";
import "./forms.ts";
import "./game.ts";

/** The block's own words, as the thing to try with the figure below them. */
function tryTemplate(block: Block, lang: Lang): TemplateResult | typeof nothing {
  if (!block.html[lang]) return nothing;
  const label = translator(messages, lang)("try");
  return html`<div class="try typeset"><strong class="label">${label}</strong>${unsafeHTML(block.html[lang])}</div>`;
}

/** The scenario is set once: setting it again, on a change of language, would undo the reader's edits. */
function figureTemplate(
  scenario: Scenario,
  { views, answer, controls = "none", tools = "solution reset" }: Block["attributes"],
  lang: Lang,
): TemplateResult {
  const open = async (event: Event): Promise<void> => {
    const figure = (event.target as Element).closest("figure")?.querySelector("bayes-explorer");
    if (figure) await openInWorkbench(figure, lang);
  };
  return html`<figure>
    <bayes-explorer
      views=${ifDefined(views)}
      controls=${controls}
      tools=${tools}
      answer=${ifDefined(answer)}
      .scenario=${guard([], () => scenario)}
    ></bayes-explorer>
    <figcaption>
      <span>${nameIn(scenario.title, lang)}</span>
      <button class="quiet" @click=${open}>${translator(messages, lang)("openInWorkbench")}</button>
    </figcaption>
  </figure>`;
}

export function blockTemplate(block: Block, lang: Lang): TemplateResult {
  const t = translator(messages, lang);
  const words = unsafeHTML(block.html[lang]);
  switch (block.kind) {
    case "prose":
      return html`<div class="typeset">${words}</div>`;
    case "answer":
      return html`<details class="answer typeset"><summary>${t("answer")}</summary>${words}</details>`;
    case "figure":
    case "gallery":
      return html`<div class="wide ${block.kind}">
        ${tryTemplate(block, lang)}${block.scenarios.map((scenario) => figureTemplate(scenario, block.attributes, lang))}
      </div>`;
    case "forms":
      return html`<bayes-forms class="wide typeset" lang=${lang} .formulas=${block.html[lang]}></bayes-forms>`;
    case "game":
      return html`<div class="game">
        ${tryTemplate(block, lang)}<bayes-game lang=${lang} .scenario=${block.scenarios[0]}></bayes-game>
      </div>`;
    default:
      return html`<div class="aside typeset ${block.kind}" role="note">
        <strong class="label">${t(block.kind)}</strong>${words}
      </div>`;
  }
}

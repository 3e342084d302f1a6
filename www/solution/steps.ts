import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Step } from "../generated/types.ts";

/** The numbered steps of a solution, for steps.css. A block is typeset again only when its text changes. */
export function stepsTemplate(steps: readonly Step[], typeset: (markdown: string) => string): TemplateResult {
  const block = (markdown: string): unknown => guard([markdown], () => unsafeHTML(typeset(markdown)));
  return html`<ol class="steps typeset">
    ${steps.map(({ title, blocks }) => html`<li><p class="step-title">${title}</p>${blocks.map(block)}</li>`)}
  </ol>`;
}

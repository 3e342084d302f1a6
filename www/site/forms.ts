import { html, LitElement, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { failureText } from "../engine/failure.ts";
import { loadSibling } from "../engine/siblings.ts";
import type { FourForms } from "../generated/types.ts";
import { type Lang, translator } from "../messages/catalogue.ts";
import messages from "../messages/site.ts";

/** The four forms of the rule, with the numbers of the figure just above. */
class Forms extends LitElement {
  static override properties = { lang: {}, formulas: { attribute: false } };
  declare lang: Lang;
  /** Four typeset paragraphs, in the order of the engine's `fourForms`. */
  declare formulas: string;

  private compare?: () => FourForms;

  override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The engine that words the comparisons is fetched only as they come near the window. */
  override firstUpdated(): void {
    const approach = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        approach.disconnect();
        this.followFigure();
      },
      { rootMargin: "100%" },
    );
    approach.observe(this);
  }

  private async followFigure(): Promise<void> {
    const figure = this.previousElementSibling?.querySelector("bayes-explorer");
    figure?.addEventListener("change", () => this.requestUpdate());
    try {
      const { api } = await loadSibling("typeset");
      this.compare = () => api.fourForms(figure?.scenario, this.lang);
    } catch (error) {
      this.compare = () => {
        throw error;
      };
    }
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const t = translator(messages, this.lang);
    try {
      const result = this.compare?.();
      return this.cardsTemplate(
        result?.forms ?? [],
        result ? t("formsAt", { x: result.x, decision: result.decision }) : "",
      );
    } catch (error) {
      return this.cardsTemplate([], failureText(error, this.lang));
    }
  }

  private cardsTemplate(forms: readonly FourForms["forms"][number][], verdict: string): TemplateResult {
    const card = (formula: string, index: number): TemplateResult => {
      const { left, relation, right } = forms[index] ?? {};
      return html`<li>${unsafeHTML(formula)}<div class="numbers"><span>${left}</span> <b>${relation}</b> <span>${right}</span></div></li>`;
    };
    return html`
      <p class="verdict">${translator(messages, this.lang)("formsHeading")} <strong role="status">${verdict}</strong></p>
      <ul>${this.formulas.split(/(?=<p>)/).map(card)}</ul>`;
  }
}

customElements.define("bayes-forms", Forms);

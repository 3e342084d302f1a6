import { html, LitElement, nothing, type TemplateResult } from "lit";
import { failureText } from "../engine/failure.ts";
import type { Siblings } from "../engine/siblings.ts";
import { loadSibling } from "../engine/siblings.ts";
import type { Case, Scenario } from "../generated/types.ts";
import { type Lang, translator } from "../messages/catalogue.ts";
import messages from "../messages/site.ts";

const MODES = ["faceDown", "scoreShowing"] as const;
type Mode = (typeof MODES)[number];

interface Tally {
  played: number;
  you: number;
  rule: number;
}

/** The guessing game. The engine draws each paper from a seed, so a change of language shows the same paper. */
class Game extends LitElement {
  static override properties = { lang: {}, scenario: { attribute: false } };
  declare lang: Lang;
  declare scenario: Scenario;

  private engine?: Siblings["typeset"]["api"];
  private failure?: unknown;
  private seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
  private mode: Mode = "faceDown";
  private guess?: number;
  private readonly tallies: Record<Mode, Tally> = {
    faceDown: { played: 0, you: 0, rule: 0 },
    scoreShowing: { played: 0, you: 0, rule: 0 },
  };

  override createRenderRoot(): HTMLElement {
    return this;
  }

  private async draw(): Promise<void> {
    try {
      this.engine ??= (await loadSibling("typeset")).api;
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    this.nextPaper();
    await this.focusMove();
  }

  private nextPaper(): void {
    this.seed += 1;
    this.guess = undefined;
    this.requestUpdate();
  }

  /** A paper already seen cannot be guessed blind, so a change of mode takes a new one. */
  private setMode(mode: Mode): void {
    this.mode = mode;
    this.nextPaper();
  }

  private async answer(paper: Case, guess: number): Promise<void> {
    const tally = this.tallies[this.mode];
    const rulesGuess = this.mode === "faceDown" ? paper.blind : paper.informed;
    tally.played += 1;
    tally.you += Number(guess === paper.class);
    tally.rule += Number(rulesGuess === paper.class);
    this.guess = guess;
    this.requestUpdate();
    await this.focusMove();
  }

  /** Each move replaces the buttons, which would otherwise drop the keyboard's focus. */
  private async focusMove(): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(".moves button")?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const t = translator(messages, this.lang);
    const paper = this.engine?.drawCase(this.scenario, this.seed, this.lang);
    const choice = (mode: Mode): TemplateResult =>
      html`<button aria-pressed=${mode === this.mode} @click=${() => this.setMode(mode)}>${t(mode)}</button>`;
    return html`
      <div class="modes" role="group" aria-label=${t("gameMode")}>${MODES.map(choice)}</div>
      <div class="round" role="status">${this.paperTemplate(paper)}<p>${this.verdict(paper)}</p></div>
      <div class="moves">${this.movesTemplate(paper)}</div>
      ${this.talliesTemplate()}`;
  }

  private paperTemplate(paper: Case | undefined): TemplateResult {
    const revealed = paper && this.guess !== undefined;
    const faceUp = paper && (revealed || this.mode === "scoreShowing");
    return html`<div class="paper ${faceUp ? "" : "back"}">
      ${faceUp ? html`<span class="author">${revealed ? paper.classNames[paper.class] : "?"}</span> <b>${paper.observed}</b>` : nothing}
    </div>`;
  }

  private verdict(paper: Case | undefined): TemplateResult | string {
    const t = translator(messages, this.lang);
    if (this.failure) return html`<span class="fault">${failureText(this.failure, this.lang)}</span>`;
    if (!paper) return t("ready");
    if (this.guess === undefined) return html`<strong>${t("question")}</strong>`;
    const outcome = t(this.guess === paper.class ? "right" : "wrong", { name: paper.classNames[paper.class] });
    return html`<strong>${outcome}</strong> ${t("odds", { chance: paper.posterior[paper.class] })}`;
  }

  private movesTemplate(paper: Case | undefined): TemplateResult | TemplateResult[] {
    const t = translator(messages, this.lang);
    if (!paper || this.guess !== undefined) {
      return html`<button class="primary" @click=${this.draw}>${t(paper ? "drawAnother" : "draw")}</button>`;
    }
    return paper.classNames.map(
      (name, index) => html`<button @click=${() => this.answer(paper, index)}>${name}</button>`,
    );
  }

  private talliesTemplate(): TemplateResult {
    const t = translator(messages, this.lang);
    const row = (mode: Mode): TemplateResult => {
      const { played, you, rule } = this.tallies[mode];
      const cells = [you, rule].map((right) => html`<td>${t("tally", { right, played })}</td>`);
      return html`<tr><th scope="row">${t(mode)}</th>${cells}</tr>`;
    };
    const headings = (["rightGuesses", "you", "bestRule"] as const).map((key) => html`<th scope="col">${t(key)}</th>`);
    return html`<table><thead><tr>${headings}</tr></thead><tbody>${MODES.map(row)}</tbody></table>`;
  }
}

customElements.define("bayes-game", Game);

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import type { BayesExplorer } from "../element/explorer.ts";
import type { Content } from "../element/marks.ts";
import type { Theme } from "../element/surroundings.ts";
import { failureText } from "../engine/failure.ts";
import type { Siblings } from "../engine/siblings.ts";
import type { Scenario } from "../generated/types.ts";
import { type Lang, translator } from "../messages/catalogue.ts";
import messages, { type Key, type Words } from "../messages/share.ts";
import { hasOwnData, isLocal } from "./addresses.ts";
import styles from "./dialog.css";
import { titleOf } from "./title.ts";

/** The figure that a dialog is about. */
export interface Subject {
  explorer: BayesExplorer;
  scenario: Scenario;
  lang: Lang;
  theme: Theme;
}

/** Past this many characters, mail and chat programs begin to cut links off. */
const LONG_LINK = 8000;

/** What the Share, Embed and Save dialogs have in common. One removes itself when it is closed. */
export abstract class Dialog extends LitElement {
  static override styles = unsafeCSS(styles);

  protected readonly t: Words;
  /** The reader's own data leaves the browser only if they tick this, and it starts unticked each time. */
  protected withData = false;
  protected abstract readonly heading: Key;
  protected readonly wide: boolean = false;
  #failure = "";
  #copyStatus = "";

  constructor(
    protected readonly subject: Subject,
    protected readonly services: Siblings["element"],
  ) {
    super();
    this.t = translator(messages, subject.lang);
  }

  protected abstract body(): TemplateResult;

  /** Brings what the dialog offers up to date with its settings. */
  protected async prepare(): Promise<void> {}

  protected get figureTitle(): string {
    return titleOf(this.subject.scenario, this.subject.lang);
  }

  /** Changes a setting. */
  protected set(change: () => void): void {
    change();
    this.#copyStatus = "";
    void this.attempt(() => this.prepare());
    // What was on offer for the old settings must not stay there to be copied.
    this.requestUpdate();
  }

  protected async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.#failure = "";
    } catch (error) {
      this.#failure = failureText(error, this.subject.lang);
    }
    this.requestUpdate();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
    void this.attempt(() => this.prepare());
  }

  protected override render(): TemplateResult {
    const close = (): void => this.renderRoot.querySelector("dialog")?.close();
    return html`
      <dialog class=${this.wide ? "wide" : nothing} aria-labelledby="heading" @close=${() => this.remove()}>
        <header>
          <h2 id="heading">${this.t(this.heading)}</h2>
          <button class="quiet" @click=${close}>${this.t("close")}</button>
        </header>
        <div class="stack">
          ${this.#failure ? html`<p class="fault" role="alert">${this.#failure}</p>` : nothing}${this.body()}
        </div>
      </dialog>`;
  }

  protected checkbox(label: Key, on: boolean, change: (on: boolean) => void): TemplateResult {
    const flip = (): void => this.set(() => change(!on));
    return html`<label class="option"><input type="checkbox" .checked=${on} @change=${flip}>${this.t(label)}</label>`;
  }

  /** `options` are pairs of a value and its label. */
  protected select(label: Key, options: string[][], chosen: string, change: (value: string) => void): TemplateResult {
    const choose = ({ target }: Event): void => this.set(() => change((target as HTMLSelectElement).value));
    return html`
      <label class="field">${this.t(label)}
        <select aria-label=${this.t(label)} @change=${choose}>
          ${options.map(([value, text]) => html`<option value=${value} ?selected=${value === chosen}>${text}</option>`)}
        </select>
      </label>`;
  }

  protected ownDataChoice(): Content {
    if (!hasOwnData(this.subject.scenario)) return nothing;
    const choice = this.checkbox("ownData", this.withData, (on) => {
      this.withData = on;
    });
    return html`<div>${choice}<p class="hint">${this.t(this.withData ? "ownDataIncluded" : "ownDataLeftOut")}</p></div>`;
  }

  protected warnings(address: string, length: number): TemplateResult[] {
    const texts = [isLocal(address) && this.t("local"), length > LONG_LINK && this.t("long", { count: length })];
    return texts.filter(Boolean).map((text) => html`<p class="warning">${text}</p>`);
  }

  /** A text with its Copy button, and anything else that goes beside the button. */
  protected copyable(label: Key, text: string, beside: Content = nothing): TemplateResult {
    return html`
      <textarea readonly rows="4" aria-label=${this.t(label)} .value=${text}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
      <div class="line">
        <button class="primary" ?disabled=${!text} @click=${() => this.#copy(text)}>${this.t("copy")}</button>
        ${beside}<span role="status">${this.#copyStatus}</span>
      </div>`;
  }

  /** Plain HTTP and most iframes have no clipboard, so the text is then selected for the reader to copy. */
  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copyStatus = this.t("copied");
    } catch {
      this.renderRoot.querySelector("textarea")?.focus();
      this.#copyStatus = this.t(document.execCommand("copy") ? "copied" : "copyByHand");
    }
    this.requestUpdate();
  }
}

import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { historyShortcut } from "../element/keys.ts";
import type { Content } from "../element/marks.ts";
import { failureText } from "../engine/failure.ts";
import { loadSibling } from "../engine/siblings.ts";
import type { Scenario } from "../generated/types.ts";
import { type Lang, langOf, translator } from "../messages/catalogue.ts";
import shareMessages from "../messages/share.ts";
import messages, { type Words } from "../messages/workbench.ts";
import { chips } from "../share/chips.ts";
import { download } from "../share/download.ts";
import { titleOf } from "../share/title.ts";
import { query } from "./address.ts";
import { BLANK } from "./blank.ts";
import { Desk } from "./desk.ts";
import { earlierWork } from "./earlier.ts";
import { JsonEditor } from "./json-editor.ts";
import { jsonText } from "./json-text.ts";
import type { Stored } from "./shelf.ts";
import styles from "./workbench.css";

/** A file this large is refused unread. The engine applies the exact limit to the rest. */
const LARGEST_FILE = 5e6;

interface Notice {
  text: string;
  restore?: () => void;
}

/** `<bayes-workbench>`: an explorer with every control, and the means to start, keep and exchange work. */
export class BayesWorkbench extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = { lang: { reflect: true } };

  readonly #desk = new Desk({
    lang: () => this.#lang,
    changed: () => this.requestUpdate(),
    linkRefused: (error) => this.#tell({ text: this.#t("badLink", { reason: this.#reason(error) }) }),
  });

  readonly #json = new JsonEditor({
    apply: (text) => this.#desk.explorer.replace(text),
    requestUpdate: () => this.requestUpdate(),
  });

  #presets: Readonly<Record<string, Scenario>> = {};
  #notice: Notice | undefined;
  #showsEarlier = false;
  #showsData = false;
  /** It stays mounted when closed, so that the imported table is still there. */
  #importer: HTMLElementTagNameMap["bayes-data"] | undefined;
  #listening: AbortController | undefined;

  /** Shows a scenario, as one step that can be undone. The reader's earlier work is kept. */
  open(scenario: Scenario | string, options?: Parameters<Desk["open"]>[1]): Promise<void> {
    this.#tell(undefined);
    return this.#desk.open(scenario, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    addEventListener("hashchange", () => this.#followAddress(), options);
    addEventListener("pagehide", () => this.#desk.flush(), options);
    addEventListener("keydown", (event) => this.#shortcut(event), options);
    for (const type of ["dragover", "drop"] as const)
      this.addEventListener(type, (event) => this.#drop(event), options);
    document.addEventListener("visibilitychange", () => this.#desk.flush(), options);
    void loadSibling("element").then(({ presets }) => {
      this.#presets = presets;
      this.#followAddress();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#desk.flush();
    this.#listening?.abort();
  }

  protected override willUpdate(): void {
    this.#desk.explorer.lang = this.#lang;
    if (this.#importer) this.#importer.lang = this.#lang;
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const { explorer, scenario, isKept } = this.#desk;
    return html`
      <header>
        <h1>${t("title")}</h1>
        ${this.#commands(t)}
        <p class="hint">${t("lead")}</p>
      </header>
      ${this.#noticeBox(t)}${isKept ? nothing : html`<p class="notice" role="alert">${t("notKept")}</p>`}
      ${this.#showsEarlier ? this.#earlier(t) : nothing}
      <section class="drawer" aria-label=${t("importData")} ?hidden=${!this.#showsData} @fitted=${this.#takeFit}>${this.#importer}</section>
      ${scenario ? this.#viewChoice() : nothing}${explorer}${this.#json.render(scenario, t)}`;
  }

  get #lang(): Lang {
    return langOf(this.lang || document.documentElement.lang);
  }

  get #t(): Words {
    return translator(messages, this.#lang);
  }

  #commands(t: Words): TemplateResult {
    const pickFile = (): void => this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click();
    const toggleEarlier = (): void => {
      this.#showsEarlier = !this.#showsEarlier;
      this.requestUpdate();
    };
    return html`
      <div class="line commands">
        <button @click=${() => this.open(BLANK, { isExample: true })}>${t("blank")}</button>
        <select aria-label=${t("example")} @change=${this.#openExample}>
          <option value="">${t("examples")}</option>
          ${Object.entries(this.#presets).map(([name, preset]) => html`<option value=${name}>${titleOf(preset, this.#lang)}</option>`)}
        </select>
        <button @click=${pickFile}>${t("openFile")}</button>
        <input type="file" accept=".json,application/json" hidden @change=${this.#openPicked}>
        <button @click=${this.#saveFile}>${t("saveFile")}</button>
        <button class="import" aria-expanded=${this.#showsData} @click=${() => this.#showData(!this.#showsData)}>${t("importData")}</button>
        <button aria-expanded=${this.#showsEarlier} @click=${toggleEarlier}>${t("earlier")}</button>
      </div>`;
  }

  #noticeBox(t: Words): Content {
    if (!this.#notice) return nothing;
    const { text, restore } = this.#notice;
    return html`
      <div class="notice line">
        <p role="alert">${text}</p>
        ${restore ? html`<button @click=${restore}>${t("restore")}</button>` : nothing}
        <button class="quiet" @click=${() => this.#tell(undefined)}>${t("dismiss")}</button>
      </div>`;
  }

  #viewChoice(): TemplateResult {
    const { shown, available } = this.#desk.explorer.viewNames;
    const wanted = this.#desk.views?.split(" ").filter((view) => available.includes(view));
    const chosen = wanted?.length ? wanted : shown;
    const choose = (views: string[]): void => this.#desk.chooseViews(views.join(" "));
    return chips(translator(shareMessages, this.#lang), { kind: "view", all: available, chosen, choose });
  }

  #earlier(t: Words): TemplateResult {
    const { shelf } = this.#desk;
    const open = ({ scenario, views }: Stored): void => {
      this.#showsEarlier = false;
      this.#openOrTell(titleOf(scenario, this.#lang), () => this.open(scenario, { views }));
    };
    const remove = (work: Stored, title: string): void => {
      const restore = (): void => {
        shelf.putBack(work);
        this.#tell(undefined);
      };
      shelf.remove(work);
      this.#tell({ text: t("removed", { title }), restore });
    };
    return earlierWork(shelf.list(), this.#lang, t, { open, remove });
  }

  /** Shows or hides the import, and hands it any files. */
  async #showData(shows: boolean, files: File[] = []): Promise<void> {
    try {
      await loadSibling("data");
      this.#importer ??= document.createElement("bayes-data");
      this.#showsData = shows;
      this.#tell(undefined);
      if (files.length) this.#importer.add(files);
    } catch (error) {
      this.#tell({ text: this.#reason(error) });
    }
  }

  #takeFit({ detail: { scenario } }: CustomEvent<{ scenario: Scenario }>): void {
    this.#openOrTell(titleOf(scenario, this.#lang), async () => {
      await this.open(scenario);
      await this.#showData(false);
      this.renderRoot.querySelector<HTMLElement>(".import")?.focus();
    });
  }

  /** Without this, a file dropped beside the import would make the browser leave the page. */
  #drop(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type !== "drop" || !files.length) return;
    if (/\.json$/i.test(files[0].name)) this.#openFile(files[0]);
    else void this.#showData(true, files);
  }

  #openExample({ target }: Event): void {
    const select = target as HTMLSelectElement;
    if (select.value) void this.open(this.#presets[select.value], { isExample: true });
    select.value = "";
  }

  #openPicked({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) this.#openFile(file);
  }

  #openFile(file: File): void {
    this.#openOrTell(file.name, async () => {
      if (file.size > LARGEST_FILE) throw new Error(this.#t("tooLarge"));
      await this.open(await file.text());
    });
  }

  #openOrTell(file: string, open: () => Promise<void>): void {
    open().catch((error: unknown) => this.#tell({ text: this.#t("badFile", { file, reason: this.#reason(error) }) }));
  }

  #saveFile(): void {
    const { scenario } = this.#desk.explorer;
    if (!scenario) return;
    download(new Blob([jsonText(scenario), "\n"], { type: "application/json" }), titleOf(scenario, this.#lang), "json");
  }

  #followAddress(): void {
    this.#tell(undefined);
    void this.#desk.followAddress();
  }

  #shortcut(event: KeyboardEvent): void {
    const move = query() && historyShortcut(event);
    if (!move) return;
    event.preventDefault();
    this.#desk.explorer[move]();
  }

  #reason(error: unknown): string {
    return failureText(error, this.#lang);
  }

  #tell(notice: Notice | undefined): void {
    this.#notice = notice;
    this.requestUpdate();
  }
}

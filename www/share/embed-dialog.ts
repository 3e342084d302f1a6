import { html, nothing, type TemplateResult } from "lit";
import type { BayesExplorer } from "../element/explorer.ts";
import type { Scenario } from "../generated/types.ts";
import { builtFolder } from "./addresses.ts";
import { chips } from "./chips.ts";
import { Dialog } from "./dialog.ts";
import { packLink } from "./links.ts";
import { type Attributes, iframeSnippet, scriptSnippet } from "./snippets.ts";

const LANGUAGES = [
  ["en", "English"],
  ["zh", "中文"],
];
const THEMES = ["auto", "light", "dark"] as const;

/** The snippet always gives what the preview shows, so the figure can be adjusted there too. */
export class EmbedDialog extends Dialog {
  protected readonly heading = "embedTitle";
  protected override readonly wide = true;
  #views = this.subject.explorer.viewNames.shown;
  #groups = this.#firstGroups();
  #lang: string = this.subject.lang;
  #theme = "auto";
  #kind: "iframe" | "script" = "iframe";
  #grows = false;
  #folder = builtFolder();
  #snippet = "";
  #previewedWithData: boolean | undefined;
  /** Counts preparations, so that a slow one cannot overwrite a later one. */
  #turn = 0;
  readonly #preview = this.#newPreview();

  #firstGroups(): string[] {
    const all = this.services.panelGroups;
    const own = this.subject.explorer.getAttribute("controls")?.split(/[\s,]+/) ?? all;
    return own.every((group) => group === "none" || all.includes(group))
      ? all.filter((group) => own.includes(group))
      : all;
  }

  #newPreview(): BayesExplorer {
    const preview = document.createElement("bayes-explorer");
    // Edits of the preview are not edits of the figure behind the dialog.
    preview.addEventListener("change", (event) => event.stopPropagation());
    preview.addEventListener("changeend", (event) => this.set(() => event.stopPropagation()));
    return preview;
  }

  get #attributes(): Attributes {
    const isAll = this.#groups.length === this.services.panelGroups.length;
    return {
      views: this.#views.join(" "),
      controls: isAll ? "" : this.#groups.join(" ") || "none",
      lang: this.#lang,
      theme: this.#theme === "auto" ? "" : this.#theme,
    };
  }

  protected override async prepare(): Promise<void> {
    const turn = ++this.#turn;
    const [preview, attributes, { lang }] = [this.#preview, this.#attributes, this.subject];
    this.#snippet = "";
    for (const [name, value] of Object.entries(attributes)) preview.setAttribute(name, value ?? "");
    if (this.withData !== this.#previewedWithData) {
      this.#previewedWithData = this.withData;
      const { samples } = this.subject.scenario;
      const scenario = { ...(preview.scenario ?? this.subject.scenario), samples };
      preview.scenario = await this.services.shareable(scenario, this.withData, lang);
    }
    await preview.drawn;
    const snippet = await this.#snippetOf(preview.scenario as Scenario, attributes);
    if (turn === this.#turn) this.#snippet = snippet;
  }

  async #snippetOf(scenario: Scenario, attributes: Attributes): Promise<string> {
    const folder = this.#folder
      .trim()
      .replace(/(^|\/)[^/]*\.(html|js)([?#].*)?$/, "$1")
      .replace(/[^/]$/, "$&/");
    if (this.#kind === "script") return scriptSnippet(folder, scenario, attributes);
    const packed = await packLink(scenario, this.withData, this.subject.lang);
    const frame = { title: this.figureTitle, height: this.#preview.offsetHeight, grows: this.#grows };
    return iframeSnippet(folder, packed, attributes, frame);
  }

  protected body(): TemplateResult {
    const isFrame = this.#kind === "iframe";
    const setGrows = (on: boolean): void => {
      this.#grows = on;
    };
    return html`
      <div class="halves">
        <div class="stack">
          ${this.copyable("snippet", this.#snippet)}${this.ownDataChoice()}
          ${this.#folderField()}${this.warnings(this.#folder, isFrame ? this.#snippet.length : 0)}
          <fieldset>
            <legend>${this.t("kind")}</legend>
            ${this.#kindChoice("iframe")}${this.#kindChoice("script")}
            ${isFrame ? this.checkbox("grows", this.#grows, setGrows) : nothing}
          </fieldset>
          ${this.#contentChoices()}${this.#lookChoices()}
        </div>
        <section aria-label=${this.t("preview")}>${this.#preview}</section>
      </div>`;
  }

  #contentChoices(): TemplateResult[] {
    const chooseViews = (views: string[]): void => this.set(() => (this.#views = views));
    const chooseGroups = (groups: string[]): void => this.set(() => (this.#groups = groups));
    return [
      chips(this.t, {
        kind: "view",
        all: this.subject.explorer.viewNames.available,
        chosen: this.#views,
        choose: chooseViews,
      }),
      chips(this.t, { kind: "group", all: this.services.panelGroups, chosen: this.#groups, choose: chooseGroups }),
    ];
  }

  #lookChoices(): TemplateResult {
    const themes = THEMES.map((theme) => [theme, this.t(theme)]);
    return html`
      <div class="line">
        ${this.select("language", LANGUAGES, this.#lang, (lang) => (this.#lang = lang))}
        ${this.select("theme", themes, this.#theme, (theme) => (this.#theme = theme))}
      </div>`;
  }

  #kindChoice(kind: "iframe" | "script"): TemplateResult {
    return html`
      <label class="option">
        <input type="radio" name="kind" .checked=${kind === this.#kind} @change=${() => this.set(() => (this.#kind = kind))}>${this.t(kind)}
      </label>`;
  }

  #folderField(): TemplateResult {
    const type = ({ target }: Event): void => this.set(() => (this.#folder = (target as HTMLInputElement).value));
    return html`<label class="field">${this.t("folder")}<input type="text" spellcheck="false" .value=${this.#folder} @input=${type}></label>`;
  }
}

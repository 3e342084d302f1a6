import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { theme } from "../element/theme.ts";
import { failureText } from "../engine/failure.ts";
import type { DataReport, FitSummary } from "../generated/types.ts";
import { langOf, translator } from "../messages/catalogue.ts";
import messages from "../messages/data.ts";
import { download } from "../share/download.ts";
import { type Content, type Desk, downloadButton, obstacleNotice } from "./controls.ts";
import type { Purpose } from "./inputs.ts";
import { addFiles, addText, intake } from "./intake.ts";
import { fitObstacle, modelOptions } from "./model.ts";
import { errorCard, figure, pointsStep, testOutcome } from "./outcome.ts";
import { previewOf } from "./preview.ts";
import styles from "./styles/index.css";
import { NO_WORKER } from "./task.ts";
import { Work } from "./work.ts";

/** `<bayes-data>`: from the reader's files to a fitted scenario, which a `fitted` event hands on when they ask. */
export class DataImport extends LitElement {
  static override properties = { lang: {} };
  static override styles = [theme, unsafeCSS(styles)];

  private readonly work = new Work(this);
  private toldFailure: unknown;

  /** Adds training files, as if they were dropped. */
  add(files: readonly File[]): void {
    addFiles(this.desk(), "training", files);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("lang") && this.hasUpdated) this.desk().change({});
  }

  /** A failure is told at the top, which may be far from the step that caused it. */
  protected override updated(): void {
    if (this.work.failure !== this.toldFailure && this.work.failure) {
      this.renderRoot.querySelector(".notice")?.scrollIntoView({ block: "center" });
    }
    this.toldFailure = this.work.failure;
  }

  private desk(): Desk {
    const { work } = this;
    const lang = langOf(this.lang || document.documentElement.lang);
    const t = translator(messages, lang);
    return {
      t,
      lang,
      inputs: work.inputs,
      isCurrent: work.progress === undefined && work.report === work.lastFit,
      change: (changes) => void work.change({ ...work.inputs, ...changes }, lang),
      download: (rows) => void work.results(rows, lang, (file) => download(file, t(`${rows}File`), "csv")),
    };
  }

  protected override render(): TemplateResult {
    const desk = this.desk();
    const { report, lastFit, progress } = this.work;
    // Once the classes are known, what remains to go wrong is the fit.
    const hasClasses = Boolean(report?.classes.length);
    const reading = html`${this.failureNotice(desk)} ${intake(desk, "training", report?.preview)}
      ${report ? previewOf(desk, "training", report.preview) : html`<p class="hint private">${desk.t("private")}</p>`}
      ${hasClasses ? nothing : obstacleNotice(report?.obstacle)}`;
    return html`<div aria-busy=${progress !== undefined} @dragover=${this.dragged} @dragleave=${this.dragged} @drop=${this.dropped} @paste=${this.pasted}>
      ${progress === undefined ? nothing : this.progressBar(desk, progress)}
      ${step("training", desk.t("trainingStep"), reading)}
      ${report && (hasClasses || lastFit) ? step("fit", desk.t("fitStep"), this.fitStep(desk, report)) : nothing}
      ${lastFit?.fit ? this.laterSteps(desk, lastFit.fit, lastFit) : nothing}
    </div>`;
  }

  private fitStep(desk: Desk, report: DataReport): TemplateResult {
    const { lastFit } = this.work;
    const isOld = lastFit !== undefined && lastFit !== report;
    return html`${report.classes.length > 0 ? fitObstacle(desk, report) : nothing}
      <div class="fitting">
        ${modelOptions(desk, report)}
        <div class="outcome">
          ${isOld ? html`<p class="previous">${desk.t("previous")}</p>` : nothing}
          ${lastFit?.fit ? this.outcome(desk, lastFit.fit, lastFit) : nothing}
        </div>
      </div>`;
  }

  private outcome(desk: Desk, fit: FitSummary, report: DataReport): TemplateResult {
    const detail = { scenario: fit.scenario };
    const handOn = (): void => void this.dispatchEvent(new CustomEvent("fitted", { detail, bubbles: true }));
    return html`<div class="cards" aria-live="polite">
        ${errorCard(desk, "training", fit.training, report)}${errorCard(desk, "leaveOneOut", fit.leaveOneOut, report)}
      </div>
      ${figure(desk, fit, report)}
      ${fit.thinning ? html`<p class="hint">${fit.thinning}</p>` : nothing}
      <div class="buttons">
        <button class="primary" @click=${handOn}>${desk.t("open")}</button>${downloadButton(desk, "training")}
      </div>
      <details><summary>${desk.t("notes")}</summary><ul>${fit.notes.map((note) => html`<li>${note}</li>`)}</ul></details>`;
  }

  private laterSteps(desk: Desk, fit: FitSummary, report: DataReport): TemplateResult {
    const hasFiles = desk.inputs.test.files.length > 0;
    const isRead = hasFiles && (report.test || report.testObstacle);
    const testing = html`${intake(desk, "test", report.testPreview)}
      ${isRead ? html`${previewOf(desk, "test", report.testPreview)}${obstacleNotice(report.testObstacle)}${testOutcome(desk, report)}` : nothing}`;
    return html`<div ?inert=${report !== this.work.report}>
      ${step("test", desk.t("testStep"), testing)}${step("points", desk.t("pointsStep"), pointsStep(desk, fit, report))}
    </div>`;
  }

  private progressBar({ t }: Desk, done: number): TemplateResult {
    return html`<div class="progress">
      <progress aria-label=${t("working")} value=${done > 0 ? done : nothing}></progress><span>${t("working")}</span>
      <button @click=${() => this.work.cancel()}>${t("cancel")}</button>
    </div>`;
  }

  private failureNotice({ t, lang }: Desk): Content {
    const { failure } = this.work;
    if (!failure) return nothing;
    const known: Record<string, string> = {
      [NO_WORKER]: t("noWorker"),
      SecurityError: t("noWorker"),
      NotReadableError: t("unreadable"),
      NotFoundError: t("unreadable"),
      RuntimeError: t("crashed"),
      RangeError: t("crashed"),
    };
    return obstacleNotice({ message: known[(failure as Error).name] ?? failureText(failure, langOf(lang)) });
  }

  private dragged(event: DragEvent): void {
    const isOver = event.type === "dragover" && Boolean(event.dataTransfer?.types.includes("Files"));
    if (isOver) event.preventDefault();
    for (const section of this.renderRoot.querySelectorAll("section")) {
      section.classList.toggle("receiving", isOver && section.id === purposeAt(event));
    }
  }

  private dropped(event: DragEvent): void {
    this.dragged(event);
    if (event.dataTransfer?.files.length) this.addFrom(event, event.dataTransfer);
  }

  private pasted(event: ClipboardEvent): void {
    const isTyping = (event.composedPath()[0] as Element).matches("textarea, input");
    if (!isTyping) this.addFrom(event, event.clipboardData);
  }

  private addFrom(event: Event, transfer: DataTransfer | null): void {
    event.preventDefault();
    event.stopPropagation();
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const files = [...(transfer?.files ?? [])].filter(
      ({ type }) => event.type === "drop" || !type.startsWith("image/"),
    );
    if (files.length > 0) addFiles(this.desk(), purposeAt(event), files);
    else addText(this.desk(), purposeAt(event), transfer?.getData("text/plain") ?? "");
  }
}

function step(id: string, title: string, content: TemplateResult): TemplateResult {
  return html`<section id=${id} aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${content}</section>`;
}

/** Files are for testing if they arrive in that step, and for training anywhere else. */
function purposeAt(event: Event): Purpose {
  return (event.target as Element).closest("#test") ? "test" : "training";
}

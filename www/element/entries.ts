import type { Edit, Slider } from "../generated/types.ts";

/** What the panel's controls act on. */
export interface Editor {
  /** Applies all the edits or none, and returns the reason if they were refused. Edits of one step undo together. */
  tryEdits(edits: Edit[], step?: string): string | undefined;
  /** Takes the open step back. */
  cancelStep(step: string): void;
  closeStep(): void;
  requestUpdate(): void;
}

/** How long typing must pause, in milliseconds, before the text is tried. */
const PAUSE = 400;

/** What the reader has entered in the panel and the scenario does not show: unfinished or refused texts, and why. */
export class Entries {
  /** Shown in place of the scenario's own values, by path. */
  readonly texts = new Map<string, string>();
  readonly faults = new Map<string, string>();
  /** A slider's range follows its value, so it is held still while the thumb moves. */
  held: { path: string; slider: Slider } | undefined;
  readonly #editor: Editor;
  /** Counts the times that the reader has finished with a control. */
  #uses = 0;
  #untried: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Changes whenever a control might show something other than it should, though the form is the same. */
  get signature(): string {
    return JSON.stringify([[...this.texts], [...this.faults], this.#uses]);
  }

  type(path: string, text: string): void {
    if (path !== this.#untried) this.flush();
    this.texts.set(path, text);
    this.#untried = path;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE);
  }

  /**
   * Tries the text being typed. Each try starts from the scenario as it was before the first key, so the `1` on
   * the way to `1/3` leaves no trace in the other priors.
   */
  flush(): void {
    const path = this.#untried;
    if (path === undefined) return;
    this.#untried = undefined;
    this.#editor.cancelStep(path);
    const typed = ([path, text]: [string, string]): Edit => ({ type: "typed", path, text });
    const entries = [...this.texts];
    // Texts refused earlier may be valid along with this one, as when a matrix is typed cell by cell.
    if (entries.length > 1 && !this.#editor.tryEdits(entries.map(typed), path)) this.faults.clear();
    else this.#try(path, entries.filter(([own]) => own === path).map(typed), path);
    this.#editor.requestUpdate();
  }

  /** The reader has left a field or let go of a slider. */
  finish(): void {
    this.flush();
    for (const path of this.texts.keys()) if (!this.faults.has(path)) this.texts.delete(path);
    this.held = undefined;
    this.#uses++;
    this.#editor.closeStep();
    this.#editor.requestUpdate();
  }

  abandon(path: string): void {
    this.#editor.cancelStep(path);
    this.clear();
    this.finish();
  }

  slide(path: string, slider: Slider, value: number): void {
    if (this.held?.path !== path) this.held = { path, slider };
    this.press(path, { type: "slide", path, value }, `slide ${path}`);
  }

  press(path: string, edit: Edit, step?: string): void {
    this.clear();
    this.#try(path, [edit], step);
    if (!step) this.#uses++;
    this.#editor.requestUpdate();
  }

  /** The scenario changed some other way, so every field shows its value again. */
  clear(): void {
    this.#untried = undefined;
    this.texts.clear();
    this.faults.clear();
  }

  #try(path: string, edits: Edit[], step: string | undefined): void {
    const fault = this.#editor.tryEdits(edits, step);
    if (fault) this.faults.set(path, fault);
    else this.faults.delete(path);
  }
}

// The small pieces from which the steps are built.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Obstacle, ResultRows, Skipped } from "../generated/types.ts";
import type { Words } from "../messages/data.ts";
import type { Inputs } from "./inputs.ts";

export type Content = TemplateResult | typeof nothing;

/** What every step needs from the element. */
export interface Desk {
  readonly t: Words;
  readonly lang: string;
  readonly inputs: Inputs;
  /** Whether the results on show are for the current inputs. */
  readonly isCurrent: boolean;
  change(changes: Partial<Inputs>): void;
  download(rows: ResultRows): void;
}

export type Choice<Value> = readonly [value: Value, text: string];

export function select<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const changed = (event: Event): void => choose(choices[(event.target as HTMLSelectElement).selectedIndex][0]);
  const options = choices.map(([value, text]) => html`<option .selected=${live(value === current)}>${text}</option>`);
  return html`<select aria-label=${label} @change=${changed}>${options}</select>`;
}

/** A select with its name above it. */
export const field: typeof select = (label, ...rest) =>
  html`<label class="field"><span>${label}</span>${select(label, ...rest)}</label>`;

export function numberField(
  label: string,
  text: string,
  isWrong: boolean,
  enter: (text: string) => void,
): TemplateResult {
  const changed = (event: Event): void => enter((event.target as HTMLInputElement).value);
  return html`<input class="number" inputmode="decimal" aria-label=${label} aria-invalid=${isWrong} .value=${text} @change=${changed} />`;
}

/** A table that scrolls by itself, and by keyboard, where it is wider than the page. */
export function scroller(label: string, table: TemplateResult): TemplateResult {
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">${table}</div>`;
}

export function obstacleNotice(
  obstacle: Pick<Obstacle, "message"> | null | undefined,
  ways: unknown = nothing,
): Content {
  return obstacle ? html`<div class="notice" role="alert"><p>${obstacle.message}</p>${ways}</div>` : nothing;
}

export function skippedRows({ t }: Desk, rows: readonly Skipped[], total: number): Content {
  if (total === 0) return nothing;
  const items = rows.map(({ file, line, reason }) => html`<li><b>${t("place", { file, line })}</b> ${reason}</li>`);
  return html`<details class="skipped" open>
    <summary>${t("skipped", { count: total })}</summary>
    <ul tabindex="0">${items}${total > rows.length ? html`<li>${t("andMore", { count: total - rows.length })}</li>` : nothing}</ul>
  </details>`;
}

export function downloadButton(desk: Desk, rows: ResultRows): TemplateResult {
  return html`<button ?disabled=${!desk.isCurrent} @click=${() => desk.download(rows)}>${desk.t(`${rows}Download`)}</button>`;
}

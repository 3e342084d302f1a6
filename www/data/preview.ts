// What was understood of the files, with a control to change each choice.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ColumnPreview, FitOptions, Preview } from "../generated/types.ts";
import { type Choice, type Content, type Desk, field, scroller, skippedRows } from "./controls.ts";
import { type Purpose, withFeature, withLabel, withLayout } from "./inputs.ts";

const ENCODINGS = [
  "UTF-8",
  "UTF-16LE",
  "UTF-16BE",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "macintosh",
];
const SEPARATORS = ["comma", "tab", "semicolon", "blanks", "wideComma", "bar"] as const;
const DECIMAL_MARKS = ["point", "comma"] as const;

export function previewOf(desk: Desk, purpose: Purpose, preview: Preview): TemplateResult {
  return html`<div class="fields">${layoutFields(desk, purpose, preview)}${labelField(desk, purpose, preview)}</div>
    ${firstRows(desk, purpose, preview)} ${skippedRows(desk, preview.skipped, preview.skippedCount)}`;
}

function layoutFields(desk: Desk, purpose: Purpose, { tables }: Preview): Content[] {
  const { t } = desk;
  const source = desk.inputs[purpose];
  /** The first choice leaves it to the engine, and shows what that found in each file. */
  const setting = <Key extends "encoding" | "separator" | "decimal" | "header" | "sheet">(
    key: Key,
    values: readonly NonNullable<FitOptions[Key]>[],
    text: (value: NonNullable<FitOptions[Key]>) => string,
  ): TemplateResult => {
    const chosen = source.options[key];
    const found = new Set(
      tables.flatMap((table) => (table[key] as FitOptions[Key]) ?? []).map((value) => text(value as never)),
    );
    const automatic =
      chosen === undefined && found.size > 0 ? t("found", { what: [...found].join(" / ") }) : t("automatic");
    const choices: Choice<FitOptions[Key] | undefined>[] = [
      [undefined, automatic],
      ...values.map((value) => [value, text(value)] as const),
    ];
    return field(t(key), choices, chosen, (value) => desk.change({ [purpose]: withLayout(source, { [key]: value }) }));
  };
  const withChosen = <Value>(values: Value[], chosen: Value | undefined): Value[] => [
    ...new Set(chosen === undefined ? values : [...values, chosen]),
  ];
  const sheets = withChosen(tables[0]?.sheets ?? [], source.options.sheet);
  const lines = withChosen([0, ...(tables[0]?.topLines ?? [1])], source.options.header);
  const hasText = tables.length === 0 || tables.some((table) => table.encoding);
  return [
    sheets.length > 0 ? setting("sheet", sheets, String) : nothing,
    hasText ? setting("encoding", ENCODINGS, String) : nothing,
    hasText ? setting("separator", SEPARATORS, (value) => t(`${value}Separator`)) : nothing,
    setting("decimal", DECIMAL_MARKS, (value) => t(`${value}Mark`)),
    setting("header", lines, (line) => (line === 0 ? t("noHeader") : t("onLine", { line }))),
  ];
}

function labelField(desk: Desk, purpose: Purpose, preview: Preview): Content {
  if (preview.columns.length === 0) return nothing;
  const current = preview.isLabelledByFile ? "files" : preview.label;
  const choices: Choice<number | "files" | null>[] = [
    ...(current === null ? [[null, desk.t("chooseLabel")] as const] : []),
    ["files", desk.t("fileNames")],
    ...preview.columns.map(({ name }, index) => [index, name] as const),
  ];
  const choose = (label: number | "files" | null): void => {
    if (label !== null) desk.change({ [purpose]: withLabel(desk.inputs[purpose], label) });
  };
  return field(desk.t("label"), choices, current, choose);
}

function firstRows(desk: Desk, purpose: Purpose, preview: Preview): Content {
  if (preview.columns.length === 0) return nothing;
  const { t } = desk;
  const features = desk.inputs[purpose].options.features ?? preview.features;
  const role = (index: number): string =>
    index === preview.label ? "label" : features.includes(index) ? "feature" : "unused";
  const heading = ({ name, kind }: ColumnPreview, index: number): TemplateResult => {
    const canChoose =
      purpose === "training" && index !== preview.label && (kind === "numbers" || kind === "rowNumbers");
    const toggle = (event: Event): void =>
      desk.change({
        training: withFeature(desk.inputs.training, preview, index, (event.target as HTMLInputElement).checked),
      });
    const box = html`<input type="checkbox" .checked=${live(role(index) === "feature")} @change=${toggle} />`;
    const caption = role(index) === "unused" ? t(`${kind}Column`) : t(role(index) === "label" ? "label" : "feature");
    return html`<th scope="col" class=${role(index)}>
      ${canChoose ? html`<label>${box}${name}</label>` : name}<small>${caption}</small>
    </th>`;
  };
  const rows = preview.rows.map(
    ({ line, cells }) =>
      html`<tr><th scope="row">${line}</th>${cells.map((cell, index) => html`<td class=${role(index)}>${cell}</td>`)}</tr>`,
  );
  const title = t("firstRows", { file: desk.inputs[purpose].files[0]?.name ?? "" });
  return html`${scroller(
    title,
    html`<table class="rows"><thead><tr><th scope="col">${t("line")}</th>${preview.columns.map(heading)}</tr></thead><tbody>${rows}</tbody></table>`,
  )}<p class="hint">${title} ${preview.used > 0 ? t("used", { count: preview.used }) : nothing}</p>`;
}

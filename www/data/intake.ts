// Getting files in: by drop, picker or paste.
import { html, nothing, type TemplateResult } from "lit";
import type { Preview } from "../generated/types.ts";
import type { Desk } from "./controls.ts";
import { type Purpose, type Source, withFiles, withFilesAdded } from "./inputs.ts";
import iris from "./iris.csv";

const IRIS = new File([iris], "iris.csv");

/** The example makes way for the reader's own files. */
export function addFiles(desk: Desk, purpose: Purpose, files: readonly File[]): void {
  const source = desk.inputs[purpose];
  if (files.length === 0) return;
  desk.change({ [purpose]: source.files.includes(IRIS) ? withFiles(source, files) : withFilesAdded(source, files) });
}

/** Pasted text becomes a file with a name of its own, since that may have to name a class. */
export function addText(desk: Desk, purpose: Purpose, text: string): void {
  const taken = desk.inputs[purpose].files.map(({ name }) => name);
  let number = 1;
  while (taken.includes(desk.t("pastedName", { number }))) number++;
  if (text.trim()) addFiles(desk, purpose, [new File([text], desk.t("pastedName", { number }))]);
}

/** The place to drop files, which shrinks to a list of them once there are some. */
export function intake(desk: Desk, purpose: Purpose, preview: Preview | undefined): TemplateResult {
  const { t } = desk;
  const source = desk.inputs[purpose];
  const isEmpty = source.files.length === 0;
  const useIris = (): void => desk.change({ training: withFiles(source, [IRIS]) });
  const invitation = html`<svg class="tray" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 3v11m-4-4 4 4 4-4M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3" /></svg>
    <p class="lead">${t(`${purpose}Drop`)}</p><p class="hint">${t(`${purpose}Hint`)}</p>`;
  return html`<div class="intake ${isEmpty ? "empty" : ""}">
      ${isEmpty ? invitation : fileList(desk, purpose, source, preview)}
      <div class="buttons">
        ${picker(desk, purpose, isEmpty)}
        <button aria-expanded="false" @click=${togglePasting}>${t("paste")}</button>
        ${isEmpty && purpose === "training" ? html`<button @click=${useIris}>${t("iris")}</button>` : nothing}
      </div>
      ${pasting(desk, purpose)}
    </div>
    ${source.files.includes(IRIS) ? html`<p class="hint">${t("irisCredit")}</p>` : nothing}`;
}

function picker(desk: Desk, purpose: Purpose, isFirst: boolean): TemplateResult {
  const open = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    addFiles(desk, purpose, [...(input.files ?? [])]);
    // Otherwise picking the same file again, after mending it, would raise no event.
    input.value = "";
  };
  return html`<button class=${isFirst && purpose === "training" ? "primary" : ""} @click=${open}>${desk.t(isFirst ? "choose" : "add")}</button>
    <input type="file" multiple hidden @change=${picked} />`;
}

function fileList(desk: Desk, purpose: Purpose, source: Source, preview: Preview | undefined): TemplateResult {
  const item = (file: File, index: number): TemplateResult => {
    const table = preview?.tables.length === source.files.length ? preview.tables[index] : undefined;
    const remove = (): void =>
      desk.change({
        [purpose]: withFiles(
          source,
          source.files.filter((other) => other !== file),
        ),
      });
    return html`<li>
      <b>${file.name}</b>${table ? html`<span>${desk.t("rows", { count: table.rows })}</span>` : nothing}
      <button class="quiet" aria-label=${desk.t("remove", { file: file.name })} @click=${remove}>×</button>
    </li>`;
  };
  return html`<ul class="files">${source.files.map(item)}</ul>`;
}

function pasting(desk: Desk, purpose: Purpose): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    addText(desk, purpose, String(new FormData(form).get("table")));
    form.reset();
    togglePasting(event);
  };
  return html`<form hidden @submit=${submit}>
    <textarea name="table" rows="6" wrap="off" spellcheck="false" aria-label=${desk.t("pasteHere")} placeholder=${desk.t("pasteHere")}></textarea>
    <button class="primary">${desk.t("usePasted")}</button>
  </form>`;
}

function togglePasting(event: Event): void {
  const zone = (event.currentTarget as Element).closest(".intake");
  const [form, button] = [zone?.querySelector("form"), zone?.querySelector<HTMLElement>("[aria-expanded]")];
  if (!form || !button) return;
  form.hidden = !form.hidden;
  button.ariaExpanded = String(!form.hidden);
  (form.hidden ? button : form.querySelector("textarea"))?.focus();
}

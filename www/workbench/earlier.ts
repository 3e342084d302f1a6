import { html, type TemplateResult } from "lit";
import type { Lang } from "../messages/catalogue.ts";
import type { Words } from "../messages/workbench.ts";
import { titleOf } from "../share/title.ts";
import type { Stored } from "./shelf.ts";

export interface Actions {
  open(work: Stored): void;
  remove(work: Stored, title: string): void;
}

/** The list of what is on the shelf. */
export function earlierWork(works: Stored[], lang: Lang, t: Words, actions: Actions): TemplateResult {
  const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  const item = (work: Stored): TemplateResult => {
    const title = titleOf(work.scenario, lang);
    return html`
      <li>
        <button class="quiet work" @click=${() => actions.open(work)}><b>${title}</b> ${when.format(work.time)}</button>
        <button class="quiet" aria-label=${t("removeNamed", { title })} @click=${() => actions.remove(work, title)}>${t("remove")}</button>
      </li>`;
  };
  return html`
    <section class="drawer" aria-label=${t("earlier")}>
      <p class="hint">${t(works.length ? "earlierHint" : "nothingEarlier")}</p>
      <ul>${works.map(item)}</ul>
    </section>`;
}

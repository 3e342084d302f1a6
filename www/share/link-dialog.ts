import { html, nothing, type TemplateResult } from "lit";
import { workbenchHash, workbenchPage } from "./addresses.ts";
import { Dialog } from "./dialog.ts";
import { packLink } from "./links.ts";

export class LinkDialog extends Dialog {
  protected readonly heading = "shareTitle";
  #link = "";

  protected override async prepare(): Promise<void> {
    const { scenario, lang, explorer } = this.subject;
    this.#link = "";
    const packed = await packLink(scenario, this.withData, lang);
    this.#link = workbenchPage() + workbenchHash(packed, explorer.getAttribute("views"));
  }

  protected body(): TemplateResult {
    const link = this.#link;
    const isThere = link.endsWith(location.hash || "#");
    const open = html`<a href=${link} target="_blank" rel="noopener">${this.t("openLink")}</a>`;
    return html`
      <p>${this.t("shareLead")}</p>
      ${this.ownDataChoice()}${this.copyable("link", link, link && !isThere ? open : nothing)}
      ${this.warnings(link, link.length)}`;
  }
}

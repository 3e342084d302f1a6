/** Links, and the Share, Embed and Save dialogs. An element loads them on first use; the workbench has them built in. */
import { loadSibling, provide } from "../engine/siblings.ts";
import type { Subject } from "./dialog.ts";
import { EmbedDialog } from "./embed-dialog.ts";
import { LinkDialog } from "./link-dialog.ts";
import { unpackLink } from "./links.ts";
import { SaveDialog } from "./save-dialog.ts";

const DIALOGS = { share: LinkDialog, embed: EmbedDialog, save: SaveDialog };

/** `parent` is inside the element's frame, whose theme, font and hold on keys the dialog then shares. */
async function openDialog(kind: keyof typeof DIALOGS, subject: Subject, parent: HTMLElement): Promise<void> {
  parent.replaceChildren(new DIALOGS[kind](subject, await loadSibling("element")));
}

declare module "../engine/siblings.ts" {
  interface Siblings {
    share: { openDialog: typeof openDialog; unpackLink: typeof unpackLink };
  }
}

for (const [kind, dialog] of Object.entries(DIALOGS)) {
  if (!customElements.get(`bayes-${kind}-dialog`)) customElements.define(`bayes-${kind}-dialog`, dialog);
}
provide("share", { openDialog, unpackLink });

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Colours } from "../generated/types.ts";

export type Content = TemplateResult | typeof nothing;

/** A class's colour and shape, the same as in the figures, before a text that names the class. */
export function marked(colours: Colours, index: number | null, text: string): unknown {
  const look = index === null ? undefined : colours.classes[index];
  return guard([look, text], () => html`${look ? glyph(look) : nothing}${text}`);
}

export function glyph({ shape, colour }: { shape: string; colour: string }): TemplateResult {
  return html`<svg class="glyph" viewBox="-10 -10 20 20" aria-hidden="true"><path d=${shape} fill=${colour} /></svg>`;
}

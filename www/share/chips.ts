import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import messages, { type Key, type Words } from "../messages/share.ts";

export interface Options {
  kind: "view" | "group";
  all: string[];
  chosen: string[];
  choose(names: string[]): void;
}

export function labelOf(t: Words, kind: Options["kind"], name: string): string {
  const key = `${kind}.${name}`;
  return key in messages.en ? t(key as Key) : name;
}

/** A choice of several views or groups of controls. The last view cannot be taken away. */
export function chips(t: Words, { kind, all, chosen, choose }: Options): TemplateResult {
  const chip = (name: string): TemplateResult => {
    const on = chosen.includes(name);
    const toggled = on ? chosen.filter((other) => other !== name) : [...chosen, name];
    const next = kind === "group" ? all.filter((group) => toggled.includes(group)) : toggled.length ? toggled : chosen;
    return html`<label><input type="checkbox" .checked=${live(on)} @change=${() => choose(next)}>${labelOf(t, kind, name)}</label>`;
  };
  return html`
    <fieldset class="chips">
      <legend>${t(kind === "view" ? "views" : "controls")}</legend>
      ${all.map(chip)}
    </fieldset>`;
}

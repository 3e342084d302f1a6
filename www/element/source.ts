import { documentParsed } from "../engine/siblings.ts";
import type { Words } from "../messages/element.ts";
import { presets } from "../presets/index.ts";

/** The scenario that an element's markup names, as a value or as JSON text for the engine to check. */
export async function sourceOf(element: Element, t: Words): Promise<unknown> {
  const [src, preset] = [element.getAttribute("src"), element.getAttribute("preset")];
  if (src) return fetchText(src, t);
  const names = Object.keys(presets).join(", ");
  if (preset) {
    if (!Object.hasOwn(presets, preset)) throw new Error(t("unknownPreset", { preset, names }));
    return presets[preset];
  }
  await documentParsed();
  // Markdown may wrap the script in a paragraph, and MkDocs Material's instant navigation drops its type.
  const inline = element.querySelector("script");
  if (!inline) throw new Error(t("noSource", { names }));
  return inline.textContent;
}

async function fetchText(src: string, t: Words): Promise<string> {
  const response = await fetch(src).catch(() => undefined);
  if (!response) throw new Error(t("unreachable", { src }));
  if (!response.ok) throw new Error(t("notFound", { src, status: response.status }));
  return response.text();
}

import { Engine } from "../engine/engine.ts";
import { loadSibling } from "../engine/siblings.ts";
import * as glue from "../generated/links/bayes.js";
import packed from "../generated/links/bayes_bg.wasm";
import type { Scenario } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";

/** A small wasm that only unpacks, so that an iframe does not wait for the typeset script. */
const unpacker = new Engine(glue, packed);

/** The text that follows `s=` in a link. */
export async function packLink(scenario: Scenario, withData: boolean, lang: Lang): Promise<string> {
  return (await loadSibling("typeset")).engine.call((wasm) => wasm.packLink(scenario, { withData }, lang));
}

/** The JSON text inside a link. Rejects, in `lang`, if the link is cut off, too new or too large. */
export async function unpackLink(link: string, lang: Lang): Promise<string> {
  await unpacker.start();
  return unpacker.call((wasm) => wasm.unpackLink(link, lang));
}

import { guarded, startEngine } from "../engine/live.ts";
import { packLink, shareable, unpackLink } from "../generated/live/bayes.js";
import { presets } from "../presets/index.ts";
import { PANEL_GROUPS } from "./settings.ts";

function started<Arguments extends unknown[], Result>(call: (...all: Arguments) => Result) {
  return async (...all: Arguments): Promise<Result> => {
    await startEngine();
    return guarded(() => call(...all));
  };
}

/** What the element's script offers the workbench, the dialogs and embed.html, so that none needs a wasm of its own. */
export const services = {
  presets,
  panelGroups: PANEL_GROUPS,
  packLink: started(packLink),
  unpackLink: started(unpackLink),
  shareable: started(shareable),
};

declare module "../engine/siblings.ts" {
  interface Siblings {
    element: typeof services;
  }
}

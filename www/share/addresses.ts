import { builtFileUrl } from "../engine/siblings.ts";
import type { Scenario } from "../generated/types.ts";

export const WORKBENCH_ROUTE = "#/workbench";

/** Whether the scenario holds points that the reader imported, as opposed to a size and a seed. */
export function hasOwnData({ samples }: Scenario): boolean {
  return !!samples && "points" in samples;
}

/** The part of the address after `#` that opens a packed scenario in the workbench. */
export function workbenchHash(packed: string, views: string | null): string {
  return `${WORKBENCH_ROUTE}?${new URLSearchParams(views ? { views, s: packed } : { s: packed })}`;
}

/** The page that has the workbench: this one, or else the course beside the element's script. */
export function workbenchPage(): string {
  return customElements.get("bayes-workbench") ? location.href.replace(/#.*/, "") : builtFileUrl("index.html");
}

/** The folder of the built files, with its final slash. */
export const builtFolder = (): string => builtFileUrl("./");

const PRIVATE_HOST =
  /^([^.]*|.*\.(local|localhost|lan|internal)|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Whether other people cannot open the address. A relative one is taken to be published along with the notes. */
export function isLocal(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return !protocol.startsWith("http") || PRIVATE_HOST.test(hostname);
  } catch {
    return false;
  }
}

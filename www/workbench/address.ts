import { WORKBENCH_ROUTE, workbenchHash } from "../share/addresses.ts";
import { remember, tab } from "./tab.ts";

/** Safari throws after 100 changes of the address in 10 seconds. */
const INTERVAL = 250;

let latest: (() => Promise<void>) | undefined;
let resting = false;
/** The hash that was last written. Any other has been opened by the reader meanwhile, and must stay. */
let written = "";

/** The query of the address while the workbench is on show. On other pages the address is not ours. */
export function query(): URLSearchParams | undefined {
  const [path, ...rest] = location.hash.split("?");
  return path.replace(/\/$/, "") === WORKBENCH_ROUTE ? new URLSearchParams(rest.join("?")) : undefined;
}

/** A reload takes the address as it was when asked for, though the page may still have written a later one. */
const loadedWith: unknown = history.state?.link;

/** Whether this tab wrote the link itself, so that it brings nothing newer than the work that is kept. */
export const isOwnLink = (link: string): boolean => link === tab.link || (!written && link === loadedWith);

/** Puts a link in the address bar: at once, or as soon as the last change is long enough ago. */
export function writeLink(pack: () => Promise<string>, views: string | null): void {
  const { hash } = location;
  latest = async () => {
    const link = await pack();
    if (!query() || (location.hash !== hash && location.hash !== written)) return;
    written = workbenchHash(link, views);
    history.replaceState({ ...history.state, link }, "", new URL(written, location.href));
    remember({ link });
  };
  if (!resting) void drain();
}

async function drain(): Promise<void> {
  resting = true;
  while (latest) {
    const write = latest;
    latest = undefined;
    // A browser may refuse a very long address. The work is on the shelf all the same.
    await write().catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, INTERVAL));
  }
  resting = false;
}

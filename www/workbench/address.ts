import { WORKBENCH_ROUTE, workbenchHash } from "../share/addresses.ts";
import { remember, tab } from "./tab.ts";

/** Safari throws after 100 changes of the address in 10 seconds. */
const INTERVAL = 250;
const REMEMBERED = 20;

let latest: (() => Promise<void>) | undefined;
let resting = false;
/** The hash that was last written. Any other has been opened by the reader meanwhile, and must stay. */
let written = "";

/** The query of the address while the workbench is on show. On other pages the address is not ours. */
export function query(): URLSearchParams | undefined {
  const [path, ...rest] = location.hash.split("?");
  return path.replace(/\/$/, "") === WORKBENCH_ROUTE ? new URLSearchParams(rest.join("?")) : undefined;
}

/** A link begins with its version and ends in its checksum, so its two ends tell it from any other. */
const mark = (link: string): string => link.slice(0, 8) + link.slice(-24);

const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";

/**
 * Whether this tab wrote the link itself, so that it brings nothing newer than the work that is kept. A reload takes
 * the address as it was when asked for, though the old page may still have written later ones.
 */
export function isOwnLink(link: string): boolean {
  const age = tab.links?.indexOf(mark(link)) ?? -1;
  return age === 0 || (age > 0 && isReload && !written);
}

/** Puts a link in the address bar: at once, or as soon as the last change is long enough ago. */
export function writeLink(pack: () => Promise<string>, views: string | null): void {
  const { hash } = location;
  latest = async () => {
    const link = await pack();
    if (!query() || (location.hash !== hash && location.hash !== written)) return;
    written = workbenchHash(link, views);
    history.replaceState(history.state, "", new URL(written, location.href));
    remember({ links: [mark(link), ...(tab.links ?? [])].slice(0, REMEMBERED) });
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

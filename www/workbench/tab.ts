/** What one tab remembers over a reload. */
interface Memory {
  /** The shelf's key for the work on show, if it is there. */
  key?: string;
  /** Marks of the links that this tab put in the address, newest first. The shelf may hold a fuller state. */
  links?: string[];
  /** JSON that was typed and not applied. */
  draft?: string;
}

const KEY = "bayes-explorer:tab";

function load(): Memory {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const tab: Readonly<Memory> = load();

export function remember(changes: Memory): void {
  Object.assign(tab, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // The address still holds the state, and the shelf reports that storage is unusable.
  }
}

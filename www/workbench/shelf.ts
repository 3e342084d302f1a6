import type { Scenario } from "../generated/types.ts";

/** One piece of work, as it is stored. */
export interface Work {
  scenario: Scenario;
  /** The `views` attribute, if the reader chose any. */
  views: string | null;
  time: number;
}

export interface Stored extends Work {
  key: string;
}

const PREFIX = "bayes-explorer:work:";

const newKey = (): string => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
const content = ({ scenario }: Work): string => JSON.stringify(scenario);

/** Reading storage throws where it is turned off, and an entry may not be ours. */
function read(key: string): Stored | undefined {
  try {
    const work = JSON.parse(localStorage.getItem(key) ?? "") as Work;
    return Array.isArray(work.scenario.classes) && Number.isFinite(work.time) ? { ...work, key } : undefined;
  } catch {
    return undefined;
  }
}

function readAll(): Stored[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key) ?? []).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/**
 * The reader's work, in `localStorage`. Nothing is ever dropped unasked. A tab writes only to an entry that it began
 * or resumed and that nobody has changed since, so neither a link nor a second tab can overwrite anything.
 */
export class Shelf {
  /** The entry that this tab writes to, and the time it last saw there. */
  #own: { key: string; time: number } | undefined;

  /** Newest first. */
  list(): Stored[] {
    return readAll();
  }

  /** Carries on with an entry: the one given if it still exists, or else the newest. */
  resume(key: string | undefined): Stored | undefined {
    const work = (key && read(key)) || readAll()[0];
    this.#own = work && { key: work.key, time: work.time };
    return work;
  }

  /** Leaves the present entry as it is; the next save makes a new one. */
  begin(): void {
    this.#own = undefined;
  }

  /** Returns the key under which the work can be found. Throws if storage is full or turned off. */
  save(scenario: Scenario, views: string | null): string {
    const work = { scenario, views, time: Date.now() };
    const text = content(work);
    const all = readAll();
    const own = all.find(({ key, time }) => key === this.#own?.key && time === this.#own.time);
    const twin = all.find((other) => content(other) === text);
    const key = (twin ?? own)?.key ?? newKey();
    // Undo has gone back into other work, or that work was opened again. Further edits must overwrite neither entry.
    const isVisit = twin && twin !== own;
    localStorage.setItem(key, JSON.stringify(isVisit ? { ...work, time: twin.time } : work));
    this.#own = isVisit ? undefined : { key, time: work.time };
    return key;
  }

  remove({ key }: Stored): void {
    localStorage.removeItem(key);
  }

  putBack({ key, ...work }: Stored): void {
    localStorage.setItem(key, JSON.stringify(work));
  }
}

import type { BayesExplorer } from "../element/explorer.ts";
import { loadSibling } from "../engine/siblings.ts";
import type { Scenario } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";
import { packLink, unpackLink } from "../share/links.ts";
import { isOwnLink, query, writeLink } from "./address.ts";
import { Shelf } from "./shelf.ts";
import { remember, tab } from "./tab.ts";

/** The panel's groups, in the order in which an exercise states things. */
const GROUPS = "title space classes lock actions rule x features truth samples";
const FIRST_PRESET = "two-gaussians";

export interface Listener {
  lang(): Lang;
  changed(): void;
  linkRefused(error: unknown): void;
}

/** The work on show, kept in step with the shelf and the address. */
export class Desk {
  readonly shelf = new Shelf();
  readonly explorer: BayesExplorer = document.createElement("bayes-explorer");
  /** The state when the last edit ended. */
  scenario: Scenario | undefined;
  /** False if the last save failed. */
  isKept = true;
  readonly #listener: Listener;
  /** Whether an edit has begun and not been saved. */
  #editing = false;
  /** An example is not the reader's work until they edit it. */
  #isExample = false;
  /** Set while `open` replaces the scenario, and acted on only once that has proved valid. */
  #opening: { views: string | null; isExample: boolean } | undefined;
  #queue: Promise<unknown> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.explorer.setAttribute("controls", GROUPS);
    this.explorer.setAttribute("tools", "solution undo redo share embed save");
    this.explorer.setAttribute("answer", "all");
    this.explorer.setAttribute("preset", FIRST_PRESET);
    this.explorer.addEventListener("change", () => {
      this.#editing = true;
    });
    this.explorer.addEventListener("changeend", () => this.#keep());
  }

  get views(): string | null {
    return this.explorer.getAttribute("views");
  }

  chooseViews(views: string | null): void {
    this.#setViews(views);
    this.#keep();
  }

  /** Goes to other work as one step that can be undone, leaving the present work on the shelf. Rejects if invalid. */
  open(source: Scenario | string, { views = null as string | null, isExample = false } = {}): Promise<void> {
    return this.#inTurn(() => this.#open(source, views, isExample));
  }

  /** Opens the link in the address, if it is a new one. */
  followAddress(): Promise<void> {
    return this.#inTurn(async () => {
      const keys = query();
      const link = keys?.get("s") ?? undefined;
      if (!keys) return;
      if (link === undefined || (isOwnLink(link) && tab.key)) return this.#writeLink();
      try {
        this.#open(await unpackLink(link, this.#listener.lang()), keys.get("views"), isOwnLink(link));
      } catch (error) {
        this.#listener.linkRefused(error);
      }
    });
  }

  /** Saves an edit that is still under way, as when the page is closed in the middle of typing. */
  flush(): void {
    // Reading the scenario applies text that has only just been typed.
    if (this.explorer.scenario && this.#editing) this.#keep();
  }

  #inTurn(work: () => void | Promise<void>): Promise<void> {
    const turn = (this.#queue ?? this.#resume()).then(work);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #resume(): Promise<void> {
    await loadSibling("element");
    customElements.upgrade(this.explorer);
    const work = this.shelf.resume(tab.key);
    if (work) this.explorer.scenario = work.scenario;
    this.#setViews(work?.views ?? null);
    await this.explorer.drawn;
    // Work that this version cannot read stays on the shelf untouched.
    if (this.explorer.fault) this.shelf.begin();
    this.#isExample = !work;
    this.#refresh();
  }

  #open(source: Scenario | string, views: string | null, isExample: boolean): void {
    this.flush();
    this.#opening = { views, isExample };
    try {
      this.explorer.replace(source);
    } finally {
      this.#opening = undefined;
    }
  }

  #keep(): void {
    if (this.#opening) {
      this.shelf.begin();
      this.#setViews(this.#opening.views);
    }
    if (this.#editing) this.#isExample = this.#opening?.isExample ?? false;
    this.#editing = false;
    this.#refresh();
    this.#save();
    this.#writeLink();
  }

  #save(): void {
    try {
      remember({ key: this.#isExample || !this.scenario ? undefined : this.shelf.save(this.scenario, this.views) });
      this.isKept = true;
    } catch {
      remember({ key: undefined });
      this.isKept = false;
    }
  }

  #refresh(): void {
    this.scenario = this.explorer.scenario;
    this.#listener.changed();
    void this.explorer.drawn.then(() => this.#listener.changed());
  }

  #setViews(views: string | null): void {
    if (views) this.explorer.setAttribute("views", views);
    else this.explorer.removeAttribute("views");
  }

  /** The address never carries the reader's own data. */
  #writeLink(): void {
    const { scenario } = this;
    if (!scenario) return;
    writeLink(() => packLink(scenario, false, this.#listener.lang()), this.views);
  }
}

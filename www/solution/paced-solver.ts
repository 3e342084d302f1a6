import type { Solver } from "../generated/api/bayes.js";
import type { Scenario, Solution } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";
import { engine } from "./engine.ts";

/** In a drag the solver rests this many times as long as it has worked, which leaves the figure most of the processor. */
const REST = 4;
/** Changes to one problem that come within this many milliseconds are taken for a drag. */
const DRAG_GAP = 250;
/** Milliseconds of the engine's work for a scenario that has just changed, and for one that has stayed. */
const FIRST_SLICE = 2;
const LATER_SLICE = 12;

interface Request {
  scenario: Scenario;
  lang: Lang;
  isNew: boolean;
  isDragged: boolean;
}

/** Where solutions go. With a `rest`, the view shows one step at a time and awaits it after each. */
export interface View {
  show(solution: Solution, rest?: () => Promise<void>): Promise<void>;
  fail(failure: unknown): void;
}

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Solves the latest of the scenarios that it is given, in slices, and skips those that are overtaken. */
export class PacedSolver {
  /** Resolves once nothing is left to do. */
  settled: Promise<void> = Promise.resolve();
  #request: Request | undefined;
  #solver: Solver | undefined;
  #isRunning = false;
  #previous = { subject: "", time: 0 };

  constructor(private readonly view: View) {}

  request({ samples: _, ...scenario }: Scenario, lang: Lang): void {
    const [subject, time] = [JSON.stringify([lang, scenario.classes.map(({ name }) => name)]), performance.now()];
    const isDragged = subject === this.#previous.subject && time - this.#previous.time < DRAG_GAP;
    this.#previous = { subject, time };
    this.#request = { scenario, lang, isNew: true, isDragged };
    if (!this.#isRunning) this.settled = this.#run();
  }

  /** Drops the work in hand and frees its memory. A later request starts afresh. */
  stop(): void {
    this.#request = undefined;
    const solver = this.#solver;
    this.#solver = undefined;
    try {
      solver?.free();
    } catch {
      // A trap has replaced the instance, and with it this solver's memory.
    }
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#request) {
      try {
        await Promise.all([engine.start(), sleep(0)]);
        await this.#slice();
      } catch (failure) {
        this.stop();
        this.view.fail(failure);
      }
    }
    this.#isRunning = false;
  }

  async #slice(): Promise<void> {
    if (!this.#request) return;
    const { scenario, lang, isNew, isDragged } = this.#request;
    let awake = performance.now();
    const rest = async (): Promise<void> => {
      await sleep(REST * (performance.now() - awake));
      awake = performance.now();
    };
    const solution = engine.call<Solution>((api) => {
      this.#solver ??= new api.Solver();
      return this.#solver.solve(scenario, lang, isNew ? FIRST_SLICE : LATER_SLICE);
    });
    this.#request = solution.pending ? { scenario, lang, isNew: false, isDragged: false } : undefined;
    await this.view.show(solution, isDragged ? rest : undefined);
  }
}

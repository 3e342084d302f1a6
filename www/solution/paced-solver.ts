import type { Solver } from "../generated/api/bayes.js";
import type { Scenario, Solution } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";
import { engine } from "./engine.ts";

/** After an update the solver rests this many times as long as it took, which leaves a drag most of the processor. */
const REST = 5;
/** Milliseconds of the engine's work for a scenario that has just changed, and for one that has stayed. */
const FIRST_SLICE = 2;
const LATER_SLICE = 12;

interface Request {
  scenario: Scenario;
  lang: Lang;
  isNew: boolean;
}

/** Solves the latest of the scenarios that it is given, in slices, and skips those that are overtaken. */
export class PacedSolver {
  /** Resolves once nothing is left to do. */
  settled: Promise<void> = Promise.resolve();
  #request: Request | undefined;
  #solver: Solver | undefined;
  #isRunning = false;
  #restUntil = 0;

  constructor(private readonly show: (solution: Solution | undefined, failure?: unknown) => void) {}

  request({ samples: _, ...scenario }: Scenario, lang: Lang): void {
    this.#request = { scenario, lang, isNew: true };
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
      const wait = this.#request.isNew ? this.#restUntil - performance.now() : 0;
      await new Promise((resolve) => setTimeout(resolve, wait));
      try {
        await engine.start();
        this.#slice();
      } catch (failure) {
        this.stop();
        this.show(undefined, failure);
      }
    }
    this.#isRunning = false;
  }

  #slice(): void {
    if (!this.#request) return;
    const { scenario, lang, isNew } = this.#request;
    const start = performance.now();
    const solution = engine.call<Solution>((api) => {
      this.#solver ??= new api.Solver();
      return this.#solver.solve(scenario, lang, isNew ? FIRST_SLICE : LATER_SLICE);
    });
    this.#request = solution.pending ? { scenario, lang, isNew: false } : undefined;
    this.show(solution);
    this.#restUntil = performance.now() + REST * (performance.now() - start);
  }
}

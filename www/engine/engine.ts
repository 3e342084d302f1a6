import { isFault } from "./failure.ts";
import { compileWasm } from "./wasm.ts";

/** What wasm-bindgen's glue offers besides the exports of the crate. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  __wbg_reset_state(): void;
}

/** One wasm module, started once and replaced by a fresh instance whenever a call traps. */
export class Engine<Exports extends Glue> {
  /** 0 until it has started, and one more after each trap. Objects of an earlier instance are gone. */
  instance = 0;
  #starting: Promise<void> | undefined;

  constructor(
    private readonly glue: Exports,
    private readonly packed: string,
  ) {}

  start(): Promise<void> {
    this.#starting ??= compileWasm(this.packed).then(async (module) => {
      await this.glue.default({ module_or_path: module });
      this.instance = 1;
    });
    return this.#starting;
  }

  /** Anything thrown but a fault left wasm part way through, with its memory in doubt. */
  call<Result>(work: (exports: Exports) => unknown): Result {
    if (!this.instance) throw new Error("Bayes Explorer has not started. Call `await init()` first.");
    try {
      return work(this.glue) as Result;
    } catch (error) {
      if (!isFault(error)) {
        this.instance++;
        this.glue.__wbg_reset_state();
      }
      throw error;
    }
  }
}

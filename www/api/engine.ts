import { compileWasm } from "../engine/wasm.ts";

/** What wasm-bindgen's glue offers besides the exports of the crate. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  __wbg_reset_state(): void;
}

/** One wasm module, started once and replaced by a fresh instance whenever a call traps. */
export class Engine<Exports extends Glue> {
  #starting: Promise<void> | undefined;
  #started = false;

  constructor(
    private readonly glue: Exports,
    private readonly packed: string,
  ) {}

  start(): Promise<void> {
    this.#starting ??= compileWasm(this.packed).then(async (module) => {
      await this.glue.default({ module_or_path: module });
      this.#started = true;
    });
    return this.#starting;
  }

  /** Bad input is an error with a `path`. Anything else left wasm part way through, with its memory in doubt. */
  call<Result>(work: (exports: Exports) => unknown): Result {
    if (!this.#started) throw new Error("Bayes Explorer has not started. Call `await init()` first.");
    try {
      return work(this.glue) as Result;
    } catch (error) {
      if (!(error instanceof Error && "path" in error)) this.glue.__wbg_reset_state();
      throw error;
    }
  }
}

import init, { __wbg_reset_state } from "../generated/live/bayes.js";
import packed from "../generated/live/bayes_bg.wasm";
import { compileWasm } from "./wasm.ts";

/** Bad input, as the engine reports it. Anything else that it throws is a trap. */
export interface Fault extends Error {
  path: string;
}

export function isFault(error: unknown): error is Fault {
  return error instanceof Error && "path" in error;
}

let starting: Promise<void> | undefined;
let instance = 0;

/** Starts the wasm that all elements of a page share. A page without any element never pays for it. */
export function startEngine(): Promise<void> {
  starting ??= compileWasm(packed).then(async (module) => {
    await init({ module_or_path: module });
    instance = 1;
  });
  return starting;
}

/** 0 until the engine has started, and one more after each trap. Objects of an earlier instance are gone. */
export const engineInstance = (): number => instance;

/** Runs calls into wasm. A trap leaves its memory in an unknown state, so the instance is replaced at once. */
export function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isFault(error)) {
      instance++;
      __wbg_reset_state();
    }
    throw error;
  }
}

import { compileWasm } from "../engine/wasm.ts";
import packed from "../generated/data/bayes_bg.wasm";
import type { DataReport, ResultRows } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";
import type { Inputs } from "./inputs.ts";
import source from "./worker.ts?worker";

/** Work for the worker: a report on the inputs, or with `rows` a CSV file of those rows. */
export interface Task {
  module: WebAssembly.Module;
  inputs: Inputs;
  lang: Lang;
  rows?: ResultRows;
}

export type Reply = { done: number } | { result: DataReport | Blob } | { failure: { name: string; message: string } };

/** The `name` of the error with which a task fails if the page's policy allows no worker. */
export const NO_WORKER = "NoWorker";

let compiled: Promise<WebAssembly.Module> | undefined;
let workerUrl: string | undefined;

/** Does `task` in a worker of its own, which is made from a blob so that it starts from `file://` too. */
export async function perform<Result extends DataReport | Blob>(
  task: Omit<Task, "module">,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Result> {
  compiled ??= compileWasm(packed);
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const module = await compiled;
  signal.throwIfAborted();
  const worker = new Worker(workerUrl);
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject({ name: NO_WORKER });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("done" in data) onProgress(data.done);
      else if ("result" in data) resolve(data.result as Result);
      else reject(data.failure);
    };
    worker.postMessage({ ...task, module } satisfies Task);
  }).finally(() => worker.terminate());
}

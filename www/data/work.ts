import type { ReactiveControllerHost } from "lit";
import type { DataReport, ResultRows } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";
import { type Inputs, NO_INPUTS } from "./inputs.ts";
import { perform, type Task } from "./task.ts";

/** The reader's inputs and what is known of them. One task runs at a time, and a newer one replaces it. */
export class Work {
  inputs = NO_INPUTS;
  /** The report on `reported`, which lags behind `inputs` while a task runs. */
  report: DataReport | undefined;
  /** The last report that held a fit. It stays on show while newer choices give none. */
  lastFit: DataReport | undefined;
  /** The share of the running task that is done; `undefined` when idle. */
  progress: number | undefined;
  /** What the last task threw. */
  failure: unknown;
  private reported = NO_INPUTS;
  private running: AbortController | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** If there can be no report on `inputs` at all, as when the files are too large, the previous inputs return. */
  async change(inputs: Inputs, lang: Lang): Promise<void> {
    this.inputs = inputs;
    if (inputs.training.files.length === 0) {
      this.reported = inputs;
      this.report = this.lastFit = this.failure = undefined;
      return this.cancel();
    }
    await this.run<DataReport>({ inputs, lang }, (report) => {
      // An unchanged scenario keeps its identity, so that the figure keeps the reader's zoom and drags.
      const previous = this.lastFit?.fit;
      if (report.fit && previous && JSON.stringify(report.fit.scenario) === JSON.stringify(previous.scenario)) {
        report.fit.scenario = previous.scenario;
      }
      this.reported = inputs;
      this.report = report;
      if (report.fit) this.lastFit = report;
    });
  }

  results(rows: ResultRows, lang: Lang, use: (file: Blob) => void): Promise<void> {
    return this.run({ inputs: this.inputs, lang, rows }, use);
  }

  /** Stops the running task and takes back the change that started it. */
  cancel(): void {
    this.running?.abort();
    this.running = undefined;
    this.inputs = this.reported;
    this.showProgress(undefined);
  }

  private async run<Result extends DataReport | Blob>(task: Omit<Task, "module">, use: (result: Result) => void) {
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.failure = undefined;
    this.showProgress(0);
    try {
      const result = await perform<Result>(task, signal, (done) => signal.aborted || this.showProgress(done));
      if (!signal.aborted) use(result);
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    if (!signal.aborted) this.cancel();
  }

  private showProgress(done: number | undefined): void {
    this.progress = done;
    this.host.requestUpdate();
  }
}

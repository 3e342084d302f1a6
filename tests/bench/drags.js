// Every view while it is dragged, on small and large problems.
import { showFigure, timeFrames, whileDragging } from "./frames.js";
import { NEYMAN_PEARSON, withReject, withRule, withSamples } from "./problems.js";
import { duration, printRow } from "./report.js";

const MINIMAX = { type: "minimax" };

/** By row: what the problem is, how to draw one, and the sets of views to show. A handle of the first view is dragged. */
const CASES = {
  table: ["A table, 2 classes", (p) => p.table(2, 2), ["bayes", "densities", "roc", "minimax"]],
  line: [
    "The line, 2 classes",
    (p) => p.line(2),
    ["densities confusion", "posterior", "risk", "ratio", "roc", "minimax", "densities solution"],
  ],
  "line-reject": ["The line, 3 classes and reject", (p) => withReject(p.line(3)), ["reject"]],
  "line-32": ["The line, 32 classes", (p) => p.line(32), ["densities"]],
  plane: [
    "The plane, 2 classes",
    (p) => p.gaussians(2),
    ["regions", "ratio", "roc", "minimax", "learning", "regions ratio roc minimax", "regions solution"],
  ],
  "plane-8": ["The plane, 8 classes", (p) => p.gaussians(8), ["regions confusion"]],
  "plane-32": ["The plane, 32 classes", (p) => p.gaussians(32), ["regions"]],
  "plane-reject": ["The plane, 8 classes and reject", (p) => withReject(p.gaussians(8)), ["regions", "reject"]],
  "plane-mixtures": ["The plane, 3 mixtures of 3", (p) => p.planeMixtures(3, 3), ["regions"]],
  "plane-np": ["The plane, Neyman-Pearson", (p) => withRule(p.gaussians(2), NEYMAN_PEARSON), ["regions"]],
  "plane-minimax": ["The plane, minimax of 2", (p) => withRule(p.gaussians(2), MINIMAX), ["regions"]],
  "plane-minimax-4": ["The plane, minimax of 4", (p) => withRule(p.gaussians(4), MINIMAX), ["regions"]],
  "plane-points": ["The plane, 100,000 points", (p) => withSamples(p.gaussians(3), 1e5), ["regions"]],
  "64d": ["64 dimensions, 2 classes", (p) => p.gaussians(2, 64), ["regions"]],
  "8d": ["8 dimensions, 8 classes", (p) => p.gaussians(8, 8), ["regions"]],
};

const row =
  ([problem, draw, viewSets]) =>
  async (bench) => {
    const scenario = draw(bench.problems);
    for (const views of viewSets) {
      const { full, slowed, settled } = await whileDragging(await showFigure(bench, scenario, views), async () => ({
        full: await timeFrames(bench.page, { count: 40, budget: 800 }),
        slowed: await timeFrames(bench.page, { count: 24, budget: 800, slowdown: 4 }),
      }));
      const rates = [full, slowed].map(({ rate }) => Math.round(rate));
      printRow(problem, `\`${views}\``, duration(full.painted), ...rates, duration(settled));
    }
  };

export const drags = {
  title: "Dragging",
  note: `An element 1100 px wide at twice the pixel density, with its controls. The screen allows 60 frames a second.
"Settles" is the time from the release until no result is pending.`,
  columns: ["Problem", "Views", "A frame, with painting", "Frames a second", "With the CPU 4× slower", "Settles"],
  rows: Object.fromEntries(Object.entries(CASES).map(([name, each]) => [`drag-${name}`, row(each)])),
};

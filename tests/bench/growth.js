// How cost grows with the size of the job.
import { showFigure, timeFrames } from "./frames.js";
import { times, withSamples } from "./problems.js";
import { duration, printRow, ratio } from "./report.js";
import { timeOf } from "./timing.js";

const errorRate =
  (draw) =>
  ({ api, problems }, size) =>
    timeOf(
      api.errorRate,
      times(2, () => draw(problems, size)),
      400,
    );

function classify({ api, problems }, size) {
  const scenario = problems.gaussians(3);
  return timeOf((points) => api.classify(scenario, points), [problems.points(size, 2)], 400);
}

/** A drag shows only some of many points, so this times whole pictures: one for each press of an arrow key. */
async function picture(bench, size) {
  const figure = await showFigure(bench, withSamples(bench.problems.gaussians(3), size), "regions");
  await figure.evaluate((element) => {
    const handle = element.shadowRoot.querySelector('[aria-label^="Mean of"]');
    window.step = (index) => {
      const key = index % 2 ? "ArrowLeft" : "ArrowRight";
      for (const type of ["keydown", "keyup"]) handle.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    };
  });
  return (await timeFrames(bench.page, { budget: 1000 })).work;
}

/** By row: the work, what is counted, the usual count, by how much the job grows with ten times that, and its time. */
const CASES = {
  points: ["`classify`", "points", 1e5, "10×", classify],
  rows: [
    "`fit`, 4 columns",
    "rows",
    1e5,
    "10×",
    ({ api, problems }, size) => timeOf(api.fit, [problems.csv(size)], 1500),
  ],
  samples: ["A frame after an edit", "points on the plot", 1e4, "10×", picture],
  outcomes: ["`errorRate`, a table", "outcomes", 400, "10×", errorRate((p, size) => p.table(3, size))],
  line: ["`errorRate`, the line", "classes", 3, "100× (confusion entries)", errorRate((p, size) => p.line(size))],
  plane: [
    "`errorRate`, the plane",
    "classes",
    3,
    "100× (confusion entries)",
    errorRate((p, size) => p.gaussians(size)),
  ],
  components: [
    "`errorRate`, two mixtures on the line",
    "components",
    6,
    "100× (components × cuts)",
    errorRate((p, size) => p.lineMixtures(2, size)),
  ],
  dimensions: [
    "`errorRate`, two Gaussians",
    "dimensions",
    6,
    "1,000× (factorising)",
    errorRate((p, size) => p.gaussians(2, size)),
  ],
};

const row =
  ([work, counted, size, job, time]) =>
  async (bench) => {
    const [usual, tenfold] = [await time(bench, size), await time(bench, 10 * size)];
    printRow(
      work,
      `${size.toLocaleString("en")} ${counted}`,
      duration(usual),
      duration(tenfold),
      ratio(tenfold / usual),
      job,
    );
  };

export const growth = {
  title: "At ten times the size",
  note: "Functions are called from JavaScript.",
  columns: ["Work", "Usual size", "Time", "At ten times", "The time grows", "The job grows"],
  rows: Object.fromEntries(Object.entries(CASES).map(([name, each]) => [`growth-${name}`, row(each)])),
};

// How soon each page shows something, and how soon its first figure is live.
import { duration, printRow } from "./report.js";
import { median } from "./timing.js";

/** Runs in the page before its own scripts. */
function watchFirstFigure() {
  window.live = (async () => {
    await customElements.whenDefined("bayes-explorer");
    while (!document.querySelector("bayes-explorer")) await new Promise(requestAnimationFrame);
    await document.querySelector("bayes-explorer").drawn;
    return performance.now();
  })();
}

/** Each load has a new browser context, so nothing is cached or already compiled. */
async function load({ browser, site }, address, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watchFirstFigure);
  await page.goto(site.url + address);
  const live = await page.evaluate(() => window.live);
  const paint = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  const painted = await paint.jsonValue();
  await page.close();
  return { painted, live };
}

const row = (name, address) => async (bench) => {
  const cells = [];
  for (const slowdown of [1, 4]) {
    const loads = [];
    while (loads.length < 3) loads.push(await load(bench, address, slowdown));
    cells.push(...["painted", "live"].map((key) => duration(median(loads.map((each) => each[key])))));
  }
  printRow(name, ...cells);
};

export const loading = {
  title: "Loading",
  note: "From loopback with an empty cache; the median of three loads.",
  columns: ["Page", "First paint", "First figure live", "First paint, CPU 4× slower", "Live, CPU 4× slower"],
  rows: {
    "load-course": row("The course", "index.html"),
    "load-offline": row("`offline.html`", "offline.html"),
    "load-embed": row("An iframe of `two-gaussians`", "embed.html#preset=two-gaussians"),
  },
};

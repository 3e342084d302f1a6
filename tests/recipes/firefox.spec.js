// Playwright drives only its own patched Firefox, so the machine's is driven by Puppeteer, over WebDriver BiDi.
import { createRequire } from "node:module";
import { onPath } from "../browser/support/chromium.js";
import { EXAM_PAPERS, PLANE } from "../browser/support/figure.js";
import { test as base, expect, notes } from "../browser/support/index.js";
import { npmPackage } from "../tools.js";

const executablePath = process.env.FIREFOX || onPath("firefox", "firefox-esr");

const test = base.extend({
  firefox: async ({ viewport }, use) => {
    const puppeteer = createRequire(import.meta.url)(npmPackage("puppeteer-core@24"));
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport: viewport,
      extraPrefsFirefox: { "network.dns.disabled": true },
    });
    const [page, problems] = [await browser.newPage(), []];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => ["warn", "error"].includes(message.type()) && problems.push(message.text()));
    await use(page);
    await browser.close();
    expect(problems).toEqual([]);
  },
});

test.skip(!executablePath, "Firefox is not on PATH, and FIREFOX is not set");

/** Asking for visibility makes Puppeteer poll: otherwise it waits on mutations, and sees none inside a shadow root. */
const shown = (page, selector) => page.waitForSelector(`bayes-explorer >>> ${selector}`, { visible: true });
const answer = async (page) => (await shown(page, "[part=answer]")).evaluate((node) => node.textContent);

test("Firefox shows the exam papers and their worked solution", async ({ firefox, site }) => {
  site.files.set("notes.html", notes(EXAM_PAPERS));
  await firefox.goto(`${site.url}notes.html`);
  await expect.poll(() => answer(firefox)).toMatch(/Slacker\D*0\.8\D+2/);
  await firefox.$eval("bayes-explorer", (element) => element.setAttribute("views", "solution"));
  expect(await (await shown(firefox, "math")).isVisible()).toBe(true);
});

test("Firefox drags a mean in the plane", async ({ firefox, site }) => {
  site.files.set("notes.html", notes(PLANE));
  await firefox.goto(`${site.url}notes.html`);
  const handle = await shown(firefox, '.handle[aria-label^="Mean of"]');
  const mean = () => firefox.$eval("bayes-explorer", (element) => element.scenario.classes[0].likelihood.mean[0]);
  const [before, { x, y }] = [await mean(), await handle.clickablePoint()];
  await firefox.mouse.move(x, y);
  await firefox.mouse.down();
  await firefox.mouse.move(x + 40, y, { steps: 3 });
  await expect.poll(async () => Math.abs((await handle.clickablePoint()).x - x - 40)).toBeLessThan(3);
  await firefox.mouse.up();
  expect(await mean()).toBeGreaterThan(before);
});

test("Firefox opens the course, live", async ({ firefox, site }) => {
  await firefox.goto(site.url);
  await expect.poll(() => answer(firefox)).toMatch(/Slacker|Ace/);
});

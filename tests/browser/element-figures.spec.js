// Handles, pan and zoom, and what a figure costs when it is out of sight.
import { centreOf, expectSharpPicture, firstMean, meanHandle, PLANE } from "./support/figure.js";
import { expect, test } from "./support/index.js";
import { inline, scenarioOf, stat, tool } from "./support/panel.js";

const figureIn = (page) => page.locator("bayes-explorer").first();
const IDENTITY = [
  [1, 0],
  [0, 1],
];
const round = (name, mean) => ({ name, likelihood: { type: "gaussian", mean, cov: IDENTITY } });
const TWO_ROUND = inline(
  { classes: [round("A", [-1, 0]), round("B", [1, 0])], x: [0, 2] },
  'views="regions confusion"',
);

/** Φ(−z) by Simpson's rule, to far more digits than the page shows. */
function upperTail(z) {
  const [steps, density] = [1000, (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)];
  let sum = density(0) + density(z);
  for (let i = 1; i < steps; i++) sum += (i % 2 ? 4 : 2) * density((z * i) / steps);
  return 0.5 - (sum * z) / steps / 3;
}

/** Two classes with Σ = I and equal priors err with probability Φ(−D/2). */
async function expectErrorOfMeans(figure) {
  const [x, y] = await firstMean(figure);
  const percent = 100 * upperTail(Math.hypot(x - 1, y) / 2);
  await expect
    .poll(async () => Number.parseFloat(await stat(figure, "error").textContent()))
    .toBe(Number(percent.toPrecision(3)));
}

test("dragging a mean moves the error, the boundary and the table, as one step of Undo", async ({ page, host }) => {
  await host(TWO_ROUND);
  const figure = figureIn(page);
  await expect(stat(figure, "error")).toHaveText("15.9%");
  await expect(figure.locator(".boundary")).toContainText(/line.*x₁/);
  const description = await figure.getByRole("img").getAttribute("aria-label");

  const box = await meanHandle(figure).boundingBox();
  expect([box.width, box.height]).toEqual([30, 30]);
  const from = await centreOf(meanHandle(figure));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 30, from.y + 25, { steps: 5 });
  await expect(stat(figure, "error")).not.toHaveText("15.9%");
  await expectErrorOfMeans(figure);
  await page.mouse.up();
  await expect(figure.locator(".boundary")).toContainText(/line.*x₁.*x₂/);
  await expect(figure.locator("[data-view=confusion] [data-stat=error] dd")).toHaveText(
    await stat(figure, "error").textContent(),
  );
  await expect(figure.getByRole("img")).not.toHaveAttribute("aria-label", description);

  await tool(figure, "Undo").click();
  expect(await firstMean(figure)).toEqual([-1, 0]);
  await expect(tool(figure, "Undo")).toBeDisabled();
});

test("arrow keys move a handle, further with Shift", async ({ page, host }) => {
  await host(TWO_ROUND);
  const figure = figureIn(page);
  await meanHandle(figure).press("ArrowUp");
  const [x, small] = await firstMean(figure);
  expect(x).toBeCloseTo(-1, 2);
  expect(small).toBeGreaterThan(0);
  await meanHandle(figure).press("Shift+ArrowUp");
  expect((await firstMean(figure))[1]).toBeGreaterThan(5 * small);
  await expect(meanHandle(figure)).toBeFocused();
  await expectErrorOfMeans(figure);
});

test("a plain wheel scrolls the page; Ctrl, the buttons and a drag zoom and pan", async ({ page, host }) => {
  await host(`${TWO_ROUND}<div style="height: 3000px"></div>`);
  const figure = figureIn(page);
  const means = figure.locator(".handle[aria-label^='Mean of']");
  const gap = async () => (await centreOf(means.last())).x - (await centreOf(means.first())).x;
  await expectSharpPicture(figure);
  const first = await gap();
  await tool(figure, "Zoom out").click();
  await expect.poll(gap).toBeCloseTo(first / 1.5, 0);
  await tool(figure, "Fit the view").click();
  await expect.poll(gap).toBeCloseTo(first, 0);

  const [{ x, y }, before] = [await figure.getByRole("img").boundingBox(), await centreOf(means.first())];
  await page.mouse.move(x + 80, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + 110, y + 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await centreOf(means.first())).x).toBeCloseTo(before.x + 30, 0);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -10);
  await page.keyboard.up("Control");
  await expect.poll(gap).toBeGreaterThan(first + 1);
  const zoomed = await scenarioOf(figure);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(100);
  expect(await scenarioOf(figure)).toEqual(zoomed);
  expect(zoomed.classes[0].likelihood.mean).toEqual([-1, 0]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("only a handle takes a touch, and nothing scrolls sideways", async ({ page, host }) => {
    await host(TWO_ROUND);
    const figure = figureIn(page);
    await expectSharpPicture(figure);
    await page.evaluate(() => scrollTo(0, 0));
    const browser = await page.context().newCDPSession(page);
    const swipeUp = async ({ x, y }) => {
      const touch = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      for (const distance of [20, 30, 40]) await touch("touchMove", [{ x, y: y - distance }]);
      await touch("touchEnd", []);
    };
    await swipeUp(await centreOf(meanHandle(figure)));
    await expect.poll(async () => (await firstMean(figure))[1]).toBeGreaterThan(0.3);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);

    const [edited, box] = [await scenarioOf(figure), await figure.getByRole("img").boundingBox()];
    await swipeUp({ x: box.x + box.width - 30, y: box.y + box.height - 50 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await scenarioOf(figure)).toEqual(edited);
  });
});

test("far from the viewport a figure has its size and text but no canvas, except in print", async ({ page, host }) => {
  await host(`<div style="height: 5000px"></div>${PLANE}`);
  const figure = figureIn(page);
  await scenarioOf(figure);
  await expect(figure.locator("canvas")).toHaveCount(0);
  await expect(figure.getByRole("img")).toHaveAccessibleName(/\d/);
  const { height } = await figure.boundingBox();

  await expectSharpPicture(figure);
  expect((await figure.boundingBox()).height).toBe(height);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(figure.locator("canvas")).toHaveCount(0);

  const printed = await figure.evaluate((element) =>
    ["beforeprint", "afterprint"].map((type) => {
      dispatchEvent(new Event(type));
      return element.shadowRoot.querySelectorAll("canvas").length;
    }),
  );
  expect(printed).toEqual([1, 0]);
  await page.emulateMedia({ media: "print" });
  await expect(figure.locator("[part=toolbar]")).toBeHidden();
});

test("an idle figure asks for no frames, and many edits in one frame draw once", async ({ page, host }) => {
  await host(PLANE);
  await expectSharpPicture(figureIn(page));
  const counts = await figureIn(page).evaluate(async (element) => {
    await element.drawn;
    const [request, { scale }] = [requestAnimationFrame, CanvasRenderingContext2D.prototype];
    const counts = { frames: 0, pictures: 0 };
    window.requestAnimationFrame = (callback) => ++counts.frames && request(callback);
    CanvasRenderingContext2D.prototype.scale = function (...all) {
      counts.pictures++;
      scale.apply(this, all);
    };
    for (let i = 0; i < 5; i++) await new Promise(request);
    const idle = { ...counts };
    const handle = element.shadowRoot.querySelector(".handle[aria-label^='Mean of']");
    for (let i = 0; i < 10; i++) handle.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
    await new Promise(request);
    return [idle, counts.pictures];
  });
  expect(counts).toEqual([{ frames: 0, pictures: 0 }, 1]);
});

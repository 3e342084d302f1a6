// What waits during a drag, and that it all comes back when the drag rests.
import { phi } from "../api/arithmetic.js";
import { centreOf, expectSharpPicture, meanHandle } from "./support/figure.js";
import { expect, test } from "./support/index.js";
import { inline, stat } from "./support/panel.js";

const IDENTITY = [
  [1, 0],
  [0, 1],
];
const PAIR = [-1, 1].map((x) => ({ name: `C${x}`, likelihood: { type: "gaussian", mean: [x, 0], cov: IDENTITY } }));

test.use({ deviceScaleFactor: 2 });

/** Moves a handle in each of 20 frames, and returns what the last one shows. The handle stays held. */
async function dragWithoutPause(figure, handle = meanHandle(figure)) {
  await figure.evaluate((element) => element.drawn);
  const { x, y } = await centreOf(handle);
  await figure.page().mouse.move(x, y);
  await figure.page().mouse.down();
  const drag = async ({ shadowRoot }, { x, y }) => {
    const find = (selector) => shadowRoot.querySelector(selector);
    for (let step = 1; step <= 20; step++) {
      find(".plot").dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x - 3 * step, clientY: y }));
      await new Promise(requestAnimationFrame);
    }
    return {
      density: find("canvas").width / find("canvas").clientWidth,
      error: find("[part=answer] [data-stat=error] dd").textContent,
      cells: [...shadowRoot.querySelectorAll("[data-outcome]")]
        .filter((cell) => getComputedStyle(cell).visibility === "visible")
        .map((cell) => cell.textContent),
      posterior: getComputedStyle(find("[data-result=posteriors] dd")).visibility,
      pending: [...shadowRoot.querySelectorAll(".pending")].length,
      description: find(".picture").ariaLabel,
      solutionIsBusy: find("bayes-solution")?.ariaBusy,
    };
  };
  return figure.evaluate(drag, { x, y });
}

test("a slow device draws fewer pixels and hides the lesser results until the drag rests", async ({ page, host }) => {
  await host(inline({ classes: PAIR, x: [0, 2] }, 'views="regions"'));
  const figure = page.locator("bayes-explorer");
  await page.evaluate(() => {
    const { scale } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.scale = function (...parts) {
      for (const end = performance.now() + 50; performance.now() < end; );
      scale.apply(this, parts);
    };
  });
  const during = await dragWithoutPause(figure);
  expect(during).toMatchObject({ density: 1, posterior: "hidden", pending: 1 });

  await figure.evaluate((element) => element.drawn);
  await expectSharpPicture(figure);
  await expect(figure.locator(".pending")).toHaveCount(0);
  expect([await stat(figure, "error").textContent(), "…"]).toContain(during.error);
  // With Σ = I, the log odds at (0, 2) are half the difference of the squared distances.
  const [x, y] = await figure.evaluate((element) => element.scenario.classes[0].likelihood.mean);
  const posterior = figure.locator("[data-result=posteriors] dd").first();
  await expect(posterior).toBeVisible();
  expect(Number(await posterior.textContent())).toBeCloseTo(1 / (1 + Math.exp((x * x + (y - 2) ** 2 - 5) / 2)), 3);
});

test.describe("on a device just short of 60 frames a second", () => {
  // Three more classes, too far away to be confused with any other.
  const far = (y) => ({ name: `At ${y}`, likelihood: { type: "gaussian", mean: [0, y], cov: IDENTITY } });
  const FIVE = [...PAIR, ...[12, 24, 36].map(far)];

  async function show({ page, host }, classes) {
    await host(inline({ classes, x: [0, 6] }, 'views="regions confusion"'));
    // By this clock every drawing takes 19 ms, nothing else takes any time, and the drag never rests.
    await page.evaluate(() => {
      const [{ scale }, wait] = [CanvasRenderingContext2D.prototype, setTimeout];
      let now = performance.now();
      performance.now = () => now;
      window.setTimeout = (act, delay) => wait(act, 100 * delay);
      CanvasRenderingContext2D.prototype.scale = function (...parts) {
        now += 19;
        scale.apply(this, parts);
      };
    });
    return page.locator("bayes-explorer");
  }

  test("a drag among many classes keeps the sharp picture, the rates and the matrix", async ({ page, host }) => {
    const figure = await show({ page, host }, FIVE);
    const during = await dragWithoutPause(figure);
    expect(during).toMatchObject({ density: 2, posterior: "hidden", pending: 0 });
    // With Σ = I and equal priors each of the pair errs with chance Φ(−d/2), where d is the distance between them.
    const [x, y] = await figure.evaluate((element) => element.scenario.classes[0].likelihood.mean);
    const missed = 100 * phi(-Math.hypot(x - 1, y) / 2);
    expect(x).toBeLessThan(-1.2);
    expect(Number.parseFloat(during.error)).toBeCloseTo((2 * missed) / 5, 1);
    expect([during.cells[1], during.cells[5]].map(Number.parseFloat)).toEqual(Array(2).fill(expect.closeTo(missed, 1)));
    await page.mouse.up();
    await expect(figure.locator("[data-result=posteriors] dd").first()).toBeVisible();
  });

  test("a drag of x keeps the posteriors too", async ({ page, host }) => {
    const figure = await show({ page, host }, FIVE);
    const during = await dragWithoutPause(figure, figure.locator('[data-id="x"]'));
    expect(during).toMatchObject({ density: 2, posterior: "visible", pending: 0 });
  });

  test("so does any drag among few classes", async ({ page, host }) => {
    const during = await dragWithoutPause(await show({ page, host }, PAIR));
    expect(during).toMatchObject({ density: 2, posterior: "visible", pending: 0 });
  });
});

test("a field that was out of sight in the drag has its value afterwards", async ({ page, host }) => {
  await page.setViewportSize({ width: 1000, height: 500 });
  await host(inline({ classes: PAIR }, 'views="regions"'));
  const figure = page.locator("bayes-explorer");
  const field = figure.locator('[data-path="classes[0].likelihood.mean[0]"]');
  await expect(field).not.toBeInViewport();
  await dragWithoutPause(figure);
  const [x] = await figure.evaluate((element) => element.scenario.classes[0].likelihood.mean);
  expect(x).toBeLessThan(-1.2);
  await expect(field).toHaveValue(String(x));
  await expect(field).toBeVisible();
});

test("a part of the points is never counted as the whole", async ({ page, host }) => {
  await host(inline({ classes: PAIR, samples: { size: 100_000, seed: 1 } }, 'views="regions"'));
  const figure = page.locator("bayes-explorer");
  const during = await dragWithoutPause(figure);
  expect(during.description).not.toContain("misclassified");
  expect(during.pending).toBeGreaterThan(0);
  await expect(figure.getByRole("img", { name: /of 100000/ })).toBeVisible();
});

test("the worked solution is pending while the drag goes on", async ({ page, host }) => {
  await host(inline({ classes: PAIR }, 'views="regions solution"'));
  const figure = page.locator("bayes-explorer");
  expect((await dragWithoutPause(figure)).solutionIsBusy).toBe("true");
  await figure.evaluate((element) => element.drawn);
  await expect(figure.locator("bayes-solution")).not.toHaveAttribute("aria-busy");
});

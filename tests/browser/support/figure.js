// What a reader does with an embedded figure, and sees of it. Each function takes the element's locator.
import { expect } from "@playwright/test";

export const EXAM_PAPERS = '<bayes-explorer preset="exam-papers"></bayes-explorer>';
export const PLANE = '<bayes-explorer preset="two-gaussians" views="regions"></bayes-explorer>';

export const answerOf = (figure) => figure.locator("[part=answer]");
export const meanHandle = (figure) =>
  figure
    .getByLabel(/^Mean of/)
    .and(figure.locator(".handle"))
    .first();
export const firstMean = (figure) => figure.evaluate((element) => element.scenario.classes[0].likelihood.mean);

/** A paper over 90 has the risks 0.8 × 1 and 0.2 × 10. */
export async function expectExamAnswer(figure) {
  await figure.scrollIntoViewIfNeeded();
  await expect(answerOf(figure)).toContainText(/Slacker\D*0\.8\D+2(?![.\d])/);
}

/** The figure has canvases, each with one pixel for every device pixel it covers, and a picture on one of them. */
export async function expectSharpPicture(figure) {
  await figure.scrollIntoViewIfNeeded();
  const canvas = figure.locator("canvas").last();
  const sharpness = () => canvas.evaluate((node) => node.width / (node.clientWidth * devicePixelRatio));
  await expect.poll(sharpness).toBeCloseTo(1, 1);
  const colours = () =>
    canvas.evaluate((node) => {
      const copy = new OffscreenCanvas(node.width, node.height).getContext("2d");
      copy.drawImage(node, 0, 0);
      return new Set(new Uint32Array(copy.getImageData(0, 0, node.width, node.height).data.buffer)).size;
    });
  await expect.poll(colours).toBeGreaterThan(20);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the first mean right and up: its handle must stay under the pointer, and the scenario must follow. */
export async function expectDragWorks(figure) {
  const [handle, { mouse }] = [meanHandle(figure), figure.page()];
  await handle.hover();
  const [from, before] = [await centreOf(handle), await firstMean(figure)];
  const to = { x: from.x + 30, y: from.y - 20 };
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  const gap = () => centreOf(handle).then(({ x, y }) => Math.hypot(x - to.x, y - to.y));
  await expect.poll(gap).toBeLessThan(3);
  await mouse.up();
  const after = await firstMean(figure);
  expect(after[0]).toBeGreaterThan(before[0]);
  expect(after[1]).toBeGreaterThan(before[1]);
}

/** The worked solution lives in a sibling script, so this shows that siblings are found. */
export async function expectSolutionLoads(figure) {
  await figure.evaluate((element) => element.setAttribute("views", "solution"));
  await expect(figure.locator("math").first()).toBeVisible();
}

import { expect, test } from "./support/index.js";

const figure = (preset, views = "solution") => `<bayes-explorer preset="${preset}" views="${views}"></bayes-explorer>`;
const drawn = (page) => page.locator("bayes-explorer").evaluate((element) => element.drawn.then(() => undefined));
const step = (page, title) => page.locator("bayes-solution li").filter({ has: page.getByText(title, { exact: true }) });

async function change(page, edit) {
  await page.locator("bayes-explorer").evaluate((element, edit) => {
    element.scenario = { ...element.scenario, ...edit };
  }, edit);
  await drawn(page);
}

test("the solution follows the numbers and the language", async ({ page, host }) => {
  await host(figure("exam-papers"));
  await change(page, {
    loss: [
      [0, 1],
      [10, 0],
    ],
    rule: { type: "min-risk" },
    x: 1,
  });
  await expect(step(page, "Conditional risks")).toContainText("10×0.2+0×0.8=2");
  await expect(step(page, "Decision").locator("blockquote")).toContainText("Say Slacker");
  await change(page, {
    loss: [
      [0, 1],
      [3, 0],
    ],
  });
  await expect(step(page, "Conditional risks")).toContainText("3×0.2+0×0.8=0.6");
  await page.locator("bayes-explorer").evaluate((element) => element.setAttribute("lang", "zh"));
  await expect(step(page, "作出决策").locator("blockquote")).toContainText("学霸");
});

test("it follows a drag before the handle is let go", async ({ page, host }) => {
  await host(figure("two-gaussians", "regions solution"));
  await drawn(page);
  const before = await step(page, "What is given").textContent();
  await page
    .getByLabel(/^Mean of/)
    .first()
    .hover();
  await page.mouse.down();
  await page.mouse.move(200, 200, { steps: 5 });
  await drawn(page);
  await expect(step(page, "What is given")).not.toHaveText(before);
  const mean = await page.locator("bayes-explorer").evaluate((element) => element.scenario.classes[0].likelihood.mean);
  await expect(step(page, "What is given")).toContainText(mean.join("").replaceAll("-", "−"));
});

test("a heavy result comes later, and is never the old one", async ({ page, host }) => {
  await host(figure("exam-papers"));
  await drawn(page);
  const states = await page.locator("bayes-solution").evaluate(async (solution) => {
    const cov = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    const classes = [0, 1, 2].map((j) => ({
      name: `C${j}`,
      likelihood: { type: "gaussian", mean: [j, j % 2, 0], cov },
    }));
    const states = [];
    const record = () => states.push(solution.shadowRoot.textContent);
    new MutationObserver(record).observe(solution.shadowRoot, { childList: true, characterData: true, subtree: true });
    solution.scenario = { version: 1, classes };
    await solution.drawn;
    return states;
  });
  expect(states[0]).toContain("Working out the remaining steps");
  expect(states[0]).toContain("C2");
  expect(states[0]).not.toMatch(/Error rate|Slacker|Copy as/);
  expect(states.at(-1)).toMatch(/Error rate[\s\S]*Copy as Markdown/);
});

test("it copies as Markdown, also without a clipboard", async ({ page, host, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await host(figure("exam-papers"));
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.locator("bayes-solution").getByRole("status")).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^### 1\. What is given/);
  expect(copied).toContain("$$\nP(\\omega_2\\mid x)=\\frac{0.4}{0.5}=0.8\n$$");

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByLabel("The solution as Markdown")).toBeFocused();
  await expect(page.getByLabel("The solution as Markdown")).toHaveValue(copied);
});

test("brackets stretch with the font that comes along, and a phone needs no sideways scroll", async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await host(figure("two-gaussians"));
  await drawn(page);
  const matrix = page.locator("bayes-solution mrow:has(> mtable)").first();
  const height = async (selector) => (await matrix.locator(selector).first().boundingBox()).height;
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Bayes Math"')).length)).toBe(1);
  expect(await height(":scope > mo")).toBeGreaterThan(0.8 * (await height("mtable")));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

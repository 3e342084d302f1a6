// The controls and read-outs of a figure. Each function takes the element's locator.

export const inline = (scenario, attributes = "") =>
  `<bayes-explorer ${attributes}><script type="application/json">${JSON.stringify({ version: 1, ...scenario })}</script></bayes-explorer>`;

export const field = (figure, path) => figure.locator(`input[type=text][data-path="${path}"]`);
export const stat = (figure, id) => figure.locator(`[part=answer] [data-stat=${id}] dd`);
export const tool = (figure, name) => figure.getByRole("button", { name, exact: true });

export const scenarioOf = (figure) =>
  figure.evaluate(async (element) => {
    await element.drawn;
    return element.scenario;
  });

export async function enter(figure, path, text) {
  await field(figure, path).fill(text);
  await field(figure, path).press("Enter");
}

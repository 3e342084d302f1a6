// A long seeded sequence of edits, undos and reloads, checked against a plain list of states.
import { expect, test } from "./support/index.js";
import { memoryInUse } from "./support/memory.js";
import { scenarioOf } from "./support/panel.js";
import { figureIn, openWorkbench } from "./support/workbench.js";

test.use({ viewport: { width: 760, height: 500 } });

/** Runs in the page: uses random controls, and resolves to each step at which the state was not the one expected. */
async function play(element, { seed, steps }) {
  let state = seed;
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  const pick = (list) => list[below(list.length)];
  const any = (selector) => pick(element.shadowRoot.querySelectorAll(selector));
  const fire = (target, ...events) => events.map((event) => target?.dispatchEvent(event));
  const key = (type, key) => new KeyboardEvent(type, { key, bubbles: true });
  const set = (control, values) =>
    control && fire(Object.assign(control, values), new Event("input"), new Event("change"));
  const edits = [
    () => set(any("input.number"), { value: pick(["0", "1", "2", "1/3", "-1", "0.9", "1e9", "1e-9", "x", ""]) }),
    () => set(any("input.text"), { value: pick(["A", "<b>", "类", ""]) }),
    () => set(any("input[type=range]"), { value: below(100) / 100 }),
    () => fire(any(".handle"), key("keydown", pick(["ArrowLeft", "ArrowUp", "ArrowRight"])), key("keyup")),
    () => any(".panel :is(button, [type=checkbox])").click(),
    (select = any("select")) => set(select, { selectedIndex: below(select.length) }),
  ];
  const now = () => JSON.stringify(element.scenario);
  const [states, wrong] = [[now()], []];
  let [at, changes] = [0, 0];
  for (let step = 0; step < steps; step++) {
    const move = below(10);
    if (move < 2 && at > 0) [at] = [at - 1, element.undo()];
    else if (move < 3 && at < states.length - 1) [at] = [at + 1, element.redo()];
    else {
      pick(edits)();
      if (now() !== states[at]) changes += states.splice(++at, Infinity, now()) && 1;
    }
    await new Promise(requestAnimationFrame);
    const shown = element.shadowRoot.querySelector(".frame").textContent;
    if (now() !== states[at] || element.fault || /NaN|undefined/.test(shown))
      wrong.push([step, `${element.fault}`, now()]);
  }
  return { wrong, changes };
}

test("random edits, undos and reloads lose no work", async ({ page }) => {
  test.slow();
  const figure = await openWorkbench(page);
  for (let seed = 1; seed <= 6; seed++) {
    const { wrong, changes } = await figure.evaluate(play, { seed, steps: 60 });
    expect(wrong, `seed ${seed}`).toEqual([]);
    expect(changes).toBeGreaterThan(10);
    const before = await figure.evaluate((element) => element.scenario);
    await page.reload();
    await expect(page.getByRole("group", { name: "Views" })).toBeVisible();
    expect(await scenarioOf(figure), `seed ${seed}`).toEqual(before);
  }
});

test("memory stops growing once the history is full", async ({ page }) => {
  test.slow();
  await openWorkbench(page);
  const round = async () => {
    await page.getByLabel("Start from an example").selectOption("exam-scores");
    await scenarioOf(figureIn(page));
    expect((await figureIn(page).evaluate(play, { seed: 11, steps: 200 })).wrong).toEqual([]);
    await scenarioOf(figureIn(page));
  };
  await round();
  await round();
  const before = await memoryInUse(page);
  await round();
  await round();
  const after = await memoryInUse(page);
  expect(after.wasm - before.wasm).toBeLessThanOrEqual(2 ** 20);
  expect(after.heap - before.heap).toBeLessThan(2 ** 20);
  expect(after.nodes - before.nodes).toBeLessThan(200);
});

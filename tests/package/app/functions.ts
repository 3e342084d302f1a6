import { figure, fit, init, minimax, risk, type Scenario } from "bayes-explorer";

const exam: Scenario = {
  version: 1,
  classes: [
    { name: "Slacker", likelihood: { type: "categorical", probs: [0.8, 0.2] } },
    { name: "Ace", likelihood: { type: "categorical", probs: [0.2, 0.8] } },
  ],
  loss: [
    [0, 1],
    [10, 0],
  ],
};

// @ts-expect-error: the types know the families, so they are not `any`.
export const misspelt: Scenario = { version: 1, classes: [{ name: "A", likelihood: { type: "gausian" } }] };

await init();
const bytes = new TextEncoder().encode("score,who\n60,Slacker\n70,Slacker\n75,Slacker\n85,Ace\n90,Ace\n99,Ace\n");
const risks: number[] = risk(exam, 1);
const picture: string = figure(exam, { view: "bayes" });
const { rows } = await fit([{ name: "scores.csv", bytes }]);
console.log(JSON.stringify({ risks, minimaxRisk: minimax(exam).risk, picture, rows }));

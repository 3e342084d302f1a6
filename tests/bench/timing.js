export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Milliseconds that `work` takes on one input: the median over rounds through all the inputs, for about `budget` ms.
 * A first round that uses up the budget stands alone; otherwise it counts as warming up.
 */
export async function timeOf(work, inputs, budget = 150) {
  const rounds = [];
  for (const begun = performance.now(); performance.now() - begun < budget; ) {
    const start = performance.now();
    for (const input of inputs) {
      const result = work(input);
      if (result instanceof Promise) await result;
    }
    rounds.push((performance.now() - start) / inputs.length);
  }
  return median(rounds.length > 1 ? rounds.slice(1) : rounds);
}

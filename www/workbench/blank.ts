import type { Scenario } from "../generated/types.ts";

/** Where a new problem starts. Blank names are shown as ω₁ and ω₂. */
export const BLANK: Scenario = {
  version: 1,
  classes: [
    { name: "", likelihood: { type: "normal", mean: 0, sd: 1 } },
    { name: "", likelihood: { type: "normal", mean: 2, sd: 1 } },
  ],
};

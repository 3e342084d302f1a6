import type { Scenario } from "../generated/types.js";
import cancerScreening from "./cancer-screening.json";
import cellTest from "./cell-test.json";
import examPapers from "./exam-papers.json";
import examScores from "./exam-scores.json";
import mixture from "./mixture.json";
import photonCounts from "./photon-counts.json";
import rejectOption from "./reject-option.json";
import threeClasses from "./three-classes.json";
import twoGaussians from "./two-gaussians.json";

/** The built-in scenarios by name. A JSON import widens each `type` to `string`, hence the cast; a test checks them. */
export const presets = {
  "exam-papers": examPapers,
  "exam-scores": examScores,
  "two-gaussians": twoGaussians,
  "three-classes": threeClasses,
  "cancer-screening": cancerScreening,
  "cell-test": cellTest,
  "reject-option": rejectOption,
  "photon-counts": photonCounts,
  mixture,
} as Readonly<Record<string, Scenario>>;

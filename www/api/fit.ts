import { Engine } from "../engine/engine.ts";
import * as glue from "../generated/data/bayes.js";
import packed from "../generated/data/bayes_bg.wasm";

/** The readers of data files are larger than all the rest, so this module loads when `fit` is first called. */
export const dataEngine = new Engine(glue, packed);

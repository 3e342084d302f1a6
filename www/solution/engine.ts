import { Engine } from "../engine/engine.ts";
import * as glue from "../generated/api/bayes.js";
import packed from "../generated/api/bayes_bg.wasm";

/** The wasm of the public functions, worked solutions and practice. */
export const engine = new Engine(glue, packed);

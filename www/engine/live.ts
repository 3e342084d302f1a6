import * as glue from "../generated/live/bayes.js";
import packed from "../generated/live/bayes_bg.wasm";
import { Engine } from "./engine.ts";

/** The wasm that all elements of a page share. It starts with the first of them. */
export const live = new Engine(glue, packed);

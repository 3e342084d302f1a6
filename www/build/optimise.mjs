// Optimises a wasm module in place, for a release: `node www/build/optimise.mjs small|fast FILE`.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const [goal, file] = process.argv.slice(2);

/** The standard library's functions that never return because they panic. */
const PANICS = /^(core|alloc|std)\b.*(panicking|::panic_|_fail|capacity_overflow|handle_error|handle_alloc_error)/;
/** In the small modules only the messages of panics use these. The data readers use them for real. */
const DEBUG_FORMATS = /^<.* as core.*::fmt::Debug>::fmt/;
const F64_DISPLAY = /^<f64.*Display>::fmt/;

function replaceBodies(module, names, body) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (names.test(binaryen.Function.getName(each))) binaryen.Function.setBody(each, body());
  }
}

/**
 * In wasm a panic's message goes nowhere: the panic just traps. Trapping at once is the same to the page, and lets
 * the optimiser drop the arguments of every bounds check. The checks themselves all stay.
 */
function trapAtOnce(module) {
  replaceBodies(module, PANICS, () => module.unreachable());
  if (goal === "small") replaceBodies(module, DEBUG_FORMATS, () => module.unreachable());
}

/** Sends `f64`'s `Display` to the stand-in that crates/wasm/src/slim.rs exports, in a module that has one. */
function slimFloatFormatting(module) {
  const standIn = module.getExport("display_f64");
  if (!standIn) return;
  const operands = () => [0, 1].map((index) => module.local.get(index, binaryen.i32));
  const target = binaryen.getExportInfo(standIn).value;
  replaceBodies(module, F64_DISPLAY, () => module.call(target, operands(), binaryen.i32));
  module.removeExport("display_f64");
}

/** Zeroes what only panic messages read: each source file's name, and each record of a name, a line and a column. */
function blankLocations(wasm) {
  const module = binaryen.readBinary(wasm);
  const { offset: base, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  module.dispose();
  const original = Buffer.from(data);
  const constants = wasm.subarray(wasm.indexOf(original));
  for (let at = 0; at + 16 <= original.length; at += 4) {
    const [name, length, line, column] = [0, 4, 8, 12].map((field) => original.readUInt32LE(at + field));
    const [start, end] = [name - base, name - base + length];
    if (start < 0 || length > 300 || line > 1e5 || column > 1e3) continue;
    if (!/^[!-~]+\.rs\0$/.test(original.toString("latin1", start, end + 1))) continue;
    constants.fill(0, start, end).fill(0, at, at + 16);
  }
  return wasm;
}

const module = binaryen.readBinary(blankLocations(readFileSync(file)));
const { MutableGlobals, NontrappingFPToInt, SIMD128, BulkMemory, BulkMemoryOpt, SignExt, ReferenceTypes, Multivalue } =
  binaryen.Features;
module.setFeatures(
  MutableGlobals | NontrappingFPToInt | SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | ReferenceTypes | Multivalue,
);
trapAtOnce(module);
slimFloatFormatting(module);
// Merged functions have more locals and larger frames, which compress worse than a call does.
if (goal === "small") binaryen.setOneCallerInlineMaxSize(20);
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(goal === "small" ? 2 : 1);
// The first kilobyte is the far end of Rust's stack, and memory starts as zeros.
binaryen.setLowMemoryUnused(true);
binaryen.setZeroFilledMemory(true);
module.runPasses(["strip-producers", "strip-target-features", "inlining-optimizing"]);
module.optimize();
if (goal === "small") {
  // Rebuilding the control flow, and then the locals, lets further rounds find another percent.
  for (const passes of [["flatten", "rereloop"], [], ["ssa-nomerge", "licm", "local-cse"]]) {
    module.runPasses(passes);
    module.optimize();
  }
}
// Instances of one generic function then lie within deflate's reach of each other.
module.runPasses(["reorder-functions-by-name"]);
if (!module.validate()) throw new Error(`${file} is not valid after optimising`);
writeFileSync(file, module.emitBinary());

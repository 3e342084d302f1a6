// Turns a wasm module into the text that a script carries: split into streams, deflated, and in base64.
// Base64 of raw wasm gzips 41% larger than the wasm does; deflated first, it costs 1%.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { transform } from "esbuild";

const streams = await transform(await readFile(new URL("../engine/streams.ts", import.meta.url)), { loader: "ts" });
const { splitStreams } = await import(`data:text/javascript,${encodeURIComponent(streams.code)}`);

/** Zopfli saves some 4% more than zlib does, but takes seconds, so each result is kept beside its module. */
async function deflateHard(bytes, keptFile) {
  const hash = createHash("sha256").update(bytes).digest("hex");
  const [keptHash, keptText] = (await readFile(keptFile, "utf8").catch(() => "")).split(" ");
  if (keptHash === hash) return keptText;
  const { zlibAsync } = await import("@gfx/zopfli");
  const text = Buffer.from(await zlibAsync(bytes, { numiterations: 25, blocksplittingmax: 0 })).toString("base64");
  await writeFile(keptFile, `${hash} ${text}`);
  return text;
}

export async function packWasm(path, release) {
  const bytes = splitStreams(await readFile(path));
  return release ? deflateHard(bytes, `${path}.packed`) : deflateSync(bytes, { level: 1 }).toString("base64");
}

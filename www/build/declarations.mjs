// The types of dist/api.js, and the JSON Schema of a scenario.
import { execFileSync } from "node:child_process";
import { copyFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dist, root } from "./folders.mjs";

export async function writeDeclarations() {
  await copyFile(join(root, "www/generated/scenario.schema.json"), join(dist, "scenario.schema.json"));
  await rm(join(dist, "types"), { recursive: true, force: true });
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", join(root, "www/build/tsconfig.api.json")], { stdio: "inherit" });
  await writeFile(join(dist, "api.d.ts"), 'export * from "./types/api/index.js";\n');
}

// Prints the packages in the lock file that are not installed at their locked version.
import { existsSync, readFileSync } from "node:fs";

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);

const stale = Object.entries(read("package-lock.json").packages)
  .filter(([folder, { optional }]) => folder && !optional)
  .filter(([folder, { version }]) => read(`${folder}/package.json`)?.version !== version)
  .map(([folder, { version }]) => `${folder.split("node_modules/").pop()}@${version}`);

console.log(stale.join(", "));

// Lays out a recipe of docs/embedding.md in a folder, from the page's own snippets.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { dist, root } from "../../../www/build/folders.mjs";

/** The code blocks under a heading, by the title of each. */
export function snippets(heading) {
  const found = {};
  let current;
  for (const token of marked.lexer(readFileSync(join(root, "docs/embedding.md"), "utf8"))) {
    if (token.type === "heading") current = token.text;
    if (token.type === "code" && current === heading) found[token.lang.match(/title="(.+)"/)[1]] = `${token.text}\n`;
  }
  return found;
}

/** Writes `files`, and puts `bayes/` and `exam.json` in the subfolder `assets`. */
export function layOut(folder, files, assets = ".") {
  cpSync(dist, join(folder, assets, "bayes"), { recursive: true });
  cpSync(join(root, "www/presets/exam-papers.json"), join(folder, assets, "exam.json"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

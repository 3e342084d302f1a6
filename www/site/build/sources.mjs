// Reads www/chapters/: the order of the chapters, their prose cut into blocks, and their scenario files.
import { readFileSync } from "node:fs";

const CHAPTERS = new URL("../../chapters/", import.meta.url);

/** The folder of the front page, which is written as a chapter is. */
export const FRONT = "start";

const readJson = (url) => JSON.parse(readFileSync(url, "utf8"));

export const chapterIds = () => readJson(new URL("index.json", CHAPTERS));

export const readProse = (id, lang) => readFileSync(new URL(`${id}/${lang}.md`, CHAPTERS), "utf8");

export const readScenario = (id, name) => resolved(new URL(`${id}/${name}.json`, CHAPTERS));

function resolved(url) {
  const { extends: base, ...own } = readJson(url);
  return base ? patched(resolved(new URL(base, url)), own) : own;
}

const isObject = (value) => typeof value === "object" && value !== null;

/** A JSON merge patch (RFC 7396: `null` removes a key), except that an object patches an array by index. */
function patched(base, patch) {
  if (!isObject(patch) || Array.isArray(patch) || !isObject(base)) return patch;
  const result = structuredClone(base);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = patched(base[key], value);
  }
  return result;
}

/** `figure scores views="densities"` is a kind, the names of scenario files, and attributes. */
function parseOpening(line) {
  const attribute = /(\w+)="([^"]*)"/g;
  const [kind, ...names] = line.replace(attribute, "").trim().split(/\s+/);
  const attributes = Object.fromEntries([...line.matchAll(attribute)].map(([, key, value]) => [key, value]));
  return { kind, names, attributes };
}

/** Plain Markdown is cut at its headings, which gives a change of language more places to hold on to. */
function proseBlocks(text) {
  const sections = text.split(/^(?=#{2,} )/m).filter((section) => section.trim());
  return sections.map((body) => ({ kind: "prose", names: [], attributes: {}, body }));
}

/** A chapter is `# Title`, a paragraph that sums it up, and then Markdown with `::: kind … :::` blocks in it. */
export function parseChapter(source) {
  const parts = /^# (.+)\n\n(.+)\n([\s\S]*)$/.exec(source.replaceAll("\r\n", "\n"));
  if (!parts) throw new Error('Begin with "# Title", a blank line and a one-line summary.');
  const [, title, lead, rest] = parts;
  const pieces = rest.split(/^::: (.+)\n([\s\S]*?)^:::$/m);
  const blocks = pieces.flatMap((piece, index) => {
    if (index % 3 === 0) return proseBlocks(piece);
    return index % 3 === 1 ? [{ ...parseOpening(piece), body: pieces[index + 1] }] : [];
  });
  if (blocks.some(({ body }) => /^:::/m.test(body))) throw new Error('Close each "::: kind" with a line of ":::".');
  return { title, lead, blocks };
}

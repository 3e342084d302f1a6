// The two languages say the same things: in the page's messages, and in the chapters.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { bundler } from "../../www/build/bundler.mjs";
import { quotesIn } from "../../www/site/build/quotes.mjs";
import { chapterIds, FRONT, parseChapter, readProse, readScenario } from "../../www/site/build/sources.mjs";
import { importTypeScript } from "../../www/site/build/typescript.mjs";

const files = readdirSync(new URL("../../www/messages/", import.meta.url)).filter((file) => file !== "catalogue.ts");

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const signatures = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, placeholders(text)]));

for (const file of files) {
  test(`${file} has the same keys and placeholders in both languages`, async () => {
    const { en, zh } = (await importTypeScript(`www/messages/${file}`, bundler(false).bundle)).default;
    assert.notDeepEqual(en, {});
    assert.deepEqual(signatures(zh), signatures(en));
    for (const [key, text] of [...Object.entries(en), ...Object.entries(zh)]) assert.ok(text, `${key} is empty`);
  });
}

/** A block without its words. Words inside a formula are translated, and so is the stop that ends it. */
function skeleton({ kind, names, attributes, body }) {
  const formulas = (body.match(/\$\$[^$]+\$\$/g) ?? []).map((formula) =>
    formula.replace(/\\text\{[^}]*\}|[.,]?\$\$/g, ""),
  );
  return { kind, names, attributes, quotes: quotesIn(body).sort(), formulas };
}

/** The English names and titles in a scenario that have no Chinese beside them. */
function untranslated(value, key) {
  if (typeof value === "string") return ["name", "title"].includes(key) && /[a-z]{2}/.test(value) ? [value] : [];
  if (value?.en && !value.zh) return [value.en];
  return Object.entries(value ?? {}).flatMap(([innerKey, inner]) => untranslated(inner, innerKey));
}

for (const id of [FRONT, ...chapterIds()]) {
  test(`chapter "${id}" has the same figures, quotes and formulas in both languages`, () => {
    const [en, zh] = ["en", "zh"].map((lang) => parseChapter(readProse(id, lang)).blocks);
    assert.deepEqual(zh.map(skeleton), en.map(skeleton));
    const shown = en.flatMap(({ names }) => names).map((name) => readScenario(id, name));
    assert.notEqual(shown.length, 0);
    assert.deepEqual(untranslated(shown), []);
  });
}

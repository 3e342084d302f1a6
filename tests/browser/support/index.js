// The `test` that every spec uses. It serves dist/ as the base URL, and fails on console noise or outside requests.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { dist } from "../../../www/build/folders.mjs";
export { expect };

/** A page of notes that loads the element. */
export function notes(body, { head = "", lang = "en", script = "bayes-explorer.js" } = {}) {
  return `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Notes</title>
<meta name="viewport" content="width=device-width, initial-scale=1">${head}<script src="${script}"></script></head>
<body>${body}</body></html>`;
}

const isElsewhere = (url) => /^(http|ws)s?:$/.test(url.protocol) && url.hostname !== "127.0.0.1";

export const test = base.extend({
  /** Matches the console warnings, errors, exceptions and blocked requests that a test causes on purpose. */
  allowedMessages: [/(?!)/, { option: true }],

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** `await startServer(options)` is `serve` on a port, and so an origin, of its own. It stops with the test. */
  startServer: async ({ page }, use) => {
    const servers = [];
    await use(async (options) => servers[servers.push(await serve(options)) - 1]);
    await page.close();
    for (const server of servers) server.close();
  },

  /** An empty folder outside the checkout, removed after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "bayes-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },

  baseURL: ({ site }, use) => use(site.url),

  /** `await host(body, options)` opens `notes(body, options)` beside the built files. */
  host: ({ page, site }, use) =>
    use(async (body, options) => {
      site.files.set("notes.html", notes(body, options));
      await page.goto("notes.html");
    }),

  context: async ({ context, allowedMessages }, use) => {
    const problems = [];
    const note = (text) => allowedMessages.test(text) || problems.push(text);
    context.on("console", (message) => ["warning", "error"].includes(message.type()) && note(message.text()));
    context.on("weberror", (event) => note(event.error().stack || event.error().message));
    await context.route(isElsewhere, (route) => {
      note(`Request to another host: ${route.request().url()}`);
      return route.abort();
    });
    await use(context);
    expect(problems, "the console stays clean and no other host is asked for anything").toEqual([]);
  },
});

// The ways in which a host may serve the files, or refuse to run them.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  EXAM_PAPERS,
  expectDragWorks,
  expectExamAnswer,
  expectSharpPicture,
  expectSolutionLoads,
  PLANE,
} from "./support/figure.js";
import { dist, expect, notes, test } from "./support/index.js";
import { layOut, snippets } from "./support/recipe.js";

const figureIn = (page) => page.locator("bayes-explorer").first();

async function expectWholeFigure(page) {
  await expectExamAnswer(figureIn(page));
  await expectSolutionLoads(figureIn(page));
}

async function visit(page, server, html) {
  server.files.set("notes.html", html);
  await page.goto(`${server.url}notes.html`);
}

test("the plain HTML recipe works from file://", async ({ page, folder }) => {
  layOut(folder, snippets("Plain HTML"));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await expectWholeFigure(page);
  const inline = page.locator("bayes-explorer").last();
  await expectSharpPicture(inline);
  // Means two deviations apart err with probability Φ(−1) = 0.158655.
  await expect(inline.getByText(/15\.(9|87)\s*%/).first()).toBeVisible();
});

for (const name of ["index.html", "offline.html"]) {
  test(`${name} works from file://`, async ({ page }) => {
    await page.goto(pathToFileURL(join(dist, name)).href);
    await expectSharpPicture(figureIn(page));
    await expectSolutionLoads(figureIn(page));
  });
}

test("the site and the iframe page work under a sub-path", async ({ page, startServer }) => {
  const { url } = await startServer({ prefix: "/~teacher/pattern%20recognition/" });
  await page.goto(url);
  await expectSharpPicture(figureIn(page));
  await page.goto(`${url}embed.html#preset=exam-papers`);
  await expectWholeFigure(page);
});

for (const type of ["text/plain; charset=iso-8859-1", "application/octet-stream"]) {
  test(`scripts and scenarios may be served as ${type}`, async ({ page, startServer }) => {
    const server = await startServer({ headers: (name) => (name.endsWith(".html") ? {} : { "content-type": type }) });
    const classes = [
      { name: "学渣", likelihood: { type: "given", value: 0.2 } },
      { name: "学霸", likelihood: { type: "given", value: 0.8 } },
    ];
    server.files.set("exam.json", JSON.stringify({ version: 1, classes }));
    const chinese = '<bayes-explorer id="file" src="exam.json"></bayes-explorer>';
    await visit(
      page,
      server,
      notes(`${chinese}<bayes-explorer id="preset" preset="exam-papers" lang="zh"></bayes-explorer>`),
    );
    await expect(page.locator("#file [part=answer]")).toContainText("学霸");
    await page.locator("#preset").scrollIntoViewIfNeeded();
    await expect(page.locator("#preset [part=answer]")).toContainText("学渣");
    await expectSolutionLoads(page.locator("#preset"));
  });
}

test("the script may come from another origin, with no CORS headers", async ({ page, host, startServer }) => {
  const { url } = await startServer({ prefix: "/library/" });
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await host(EXAM_PAPERS, { script: `${url}bayes-explorer.js` });
  await expectWholeFigure(page);
  expect(scripts).toEqual([`${url}bayes-explorer.js`, `${url}bayes-explorer-typeset.js`]);
});

test("the scripts may be included twice, and after the tag", async ({ page, host }) => {
  const again = ["bayes-explorer.js", "bayes-explorer-typeset.js"].map((name) => `<script src="${name}"></script>`);
  await host(`${EXAM_PAPERS}${again.join("").repeat(2)}${PLANE}`);
  await expectWholeFigure(page);
  await expectDragWorks(page.locator("bayes-explorer").last());
});

test("a figure fetches the one script and nothing else", async ({ page, host }) => {
  const names = [];
  page.on("request", (request) => names.push(request.url().split("/").pop()));
  await host('<bayes-explorer preset="two-gaussians"></bayes-explorer>');
  await expectDragWorks(figureIn(page));
  expect(names).toEqual(["notes.html", "bayes-explorer.js"]);
});

test.describe("under a Content Security Policy", () => {
  const withPolicy = (startServer, policy) => startServer({ headers: () => ({ "content-security-policy": policy }) });

  test("allowing wasm is all that a figure needs", async ({ page, startServer }) => {
    const server = await withPolicy(startServer, "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    await visit(page, server, notes(PLANE));
    await expectSharpPicture(figureIn(page));
    await expectDragWorks(figureIn(page));
  });

  test.describe("that forbids wasm", () => {
    test.use({ allowedMessages: /Content Security Policy/ });

    test("each figure names the cure", async ({ page, startServer }) => {
      await visit(page, await withPolicy(startServer, "script-src 'self'"), notes(EXAM_PAPERS + PLANE));
      const message = page.getByRole("alert").filter({ hasText: "wasm-unsafe-eval" });
      await expect(message).toHaveCount(2);
      await expect(message.first()).toBeVisible();
    });
  });
});

test("a browser without simd128 is told which browsers have it", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    const SIMD_PREFIX = 0xfd;
    WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(SIMD_PREFIX) && validate(bytes);
    const refuse = () => Promise.reject(new WebAssembly.CompileError("invalid value type 'Simd128'"));
    Object.assign(WebAssembly, { compile: refuse, compileStreaming: refuse, instantiate: refuse });
  });
  await host(EXAM_PAPERS);
  await expect(page.getByRole("alert").filter({ hasText: /Safari 16\.4/ })).toBeVisible();
});

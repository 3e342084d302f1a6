// Each limit is met exactly, passed by one, and passed by far.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import * as api from "../../dist/api.js";
import { assertClose, refusal } from "./answers.js";

const range = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const normal = (mean) => ({ type: "normal", mean, sd: 1 });
const of = (likelihoods) => ({ version: 1, classes: likelihoods.map((likelihood) => ({ name: "C", likelihood })) });
const twins = (likelihood) => of([likelihood, likelihood]);
const identity = (size) => range(size, (i) => range(size, (j) => Number(i === j)));

/** The classes are identical, so the error is the chance of not being the first. */
const LIMITS = [
  { most: 32, far: 20_000, path: "classes", error: 31 / 32, make: (n) => of(range(n, () => normal(0))) },
  { most: 64, far: 100_000, path: "loss", make: (n) => ({ ...twins(normal(0)), loss: range(n, (i) => [i, 1]) }) },
  {
    most: 64,
    far: 500,
    path: "classes[0].likelihood",
    make: (n) => twins({ type: "gaussian", mean: range(n, () => 0), cov: identity(n) }),
  },
  {
    most: 4096,
    far: 500_000,
    path: "classes[0].likelihood.probs",
    make: (n) => twins({ type: "categorical", probs: range(n, () => 1 / n) }),
  },
  {
    most: 20,
    far: 100_000,
    path: "classes[0].likelihood.probs",
    make: (n) => twins({ type: "bernoulli", probs: range(n, () => 0.5) }),
  },
  {
    most: 64,
    far: 10_000,
    path: "classes[0].likelihood.components",
    make: (n) => twins({ type: "mixture", weights: range(n, () => 1 / n), components: range(n, normal) }),
  },
  { most: 10_000, far: 1e300, path: "classes[0].likelihood.n", make: (n) => twins({ type: "binomial", n, p: 0.5 }) },
  { most: 10_000, far: 1e300, path: "classes[0].likelihood.rate", make: (rate) => twins({ type: "poisson", rate }) },
  { most: 10_000, far: 1e300, path: "x", make: (x) => ({ ...twins({ type: "poisson", rate: 3 }), x }) },
  { most: 2_000_000, far: 1e300, path: "samples.size", make: (size) => ({ ...twins(normal(0)), samples: { size } }) },
];

for (const { most, far, path, error = 0.5, make } of LIMITS) {
  test(`${path} may reach ${most} and no more`, () => {
    assertClose(api.errorRate(make(most)).error, error, { abs: 1e-9 });
    for (const over of [most + 1, far]) assert.throws(() => api.errorRate(make(over)), refusal(path, String(most)));
  });
}

const titled = (length) => ({ ...twins(normal(0)), title: "a".repeat(length) });

test("a scenario may have 4 MB of text and no more", () => {
  const large = titled(4_190_000);
  assert.deepEqual(api.unpackLink(api.packLink(large)), large);
  for (const length of [4_200_000, 200_000_000])
    assert.throws(() => api.errorRate(titled(length)), refusal("title", "4 MB"));
});

test("numbers count as the text that they would take", () => {
  const padded = (count) => ({ ...twins(normal(0)), display: { thirds: new Float64Array(count).fill(1 / 3) } });
  // 0.3333333333333333 and its comma take 19 bytes.
  assert.equal(api.errorRate(padded(220_000)).error, 0.5);
  assert.throws(() => api.errorRate(padded(221_000)), refusal("", "4 MB"));
});

test("a value that is small in memory but vast as text is refused", () => {
  let doubled = [0];
  for (let level = 0; level < 28; level++) doubled = [doubled, doubled];
  for (const vast of [doubled, new Array(2 ** 32 - 1)]) {
    assert.throws(() => api.errorRate({ ...twins(normal(0)), display: { vast } }), refusal("display.vast", "4 MB"));
  }
});

test("a link that unpacks to more than 4 MB is refused", () => {
  // Spaces stand for themselves, and the byte 21 for a phrase of 24 characters.
  for (const bytes of [Buffer.alloc(200_000_000, " "), Buffer.alloc(4_000_000, 21)]) {
    assert.throws(() => api.unpackLink(`1.${deflateSync(bytes).toString("base64url")}`), refusal("", "4 MB"));
  }
});

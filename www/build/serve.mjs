// Serves dist/ on loopback, on the port given or the first free one from 8000.
import { parseArgs } from "node:util";
import { context } from "esbuild";
import { dist } from "./folders.mjs";

const { values } = parseArgs({ options: { port: { type: "string" } } });
const server = await context({});
const { port } = await server.serve({ servedir: dist, host: "127.0.0.1", port: values.port && Number(values.port) });
console.log(`Bayes Explorer is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);

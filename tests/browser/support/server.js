// A static host on loopback, which a test can make as awkward as real hosts are.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { dist } from "../../../www/build/folders.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

/**
 * Serves `folder` under the path `prefix`. `headers(name)` adds to, or replaces, the headers of each file.
 * Files put in the map `files`, by name, are served as if they were in the folder.
 */
export async function serve({ folder = dist, prefix = "/", headers = () => ({}) } = {}) {
  const files = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    if (path === "/favicon.ico") return response.writeHead(204).end();
    const name = path.slice(prefix.length);
    const body =
      path.startsWith(prefix) && (files.get(name) ?? (await readFile(join(folder, name)).catch(() => false)));
    if (body === false) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...headers(name) });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, files, close };
}

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

/** The built site that the journeys run against. */
export const SITE = resolve(process.env.DRAINPLAN_SITE ?? "dist");
export const SINGLE_FILE = join(SITE, "drainplan.html");

/** Journeys run under a sub-path, which proves that the site works under any. */
const PREFIX = "/tools/drainplan/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves the site on a free port. */
export async function serve(): Promise<{ url: string; close: () => void }> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(PREFIX.length) || "index.html";
    const body = pathname.startsWith(PREFIX) && (await readFile(join(SITE, name)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`, close: () => server.close() };
}

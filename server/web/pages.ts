/** Serves the play page, the board, the desk and everything that they load. */
import { createHash, randomBytes } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { packagePath } from "../../shared/node/package.ts";

const STATIC = packagePath("server/web/static");
const BUILT = packagePath("dist/browser");

/** Each is static/PAGE.html, which loads what the build makes of browser/PAGE/main.ts. */
export type Page = "play" | "board" | "desk";

const ASSET_TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".svg", "image/svg+xml"],
]);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With this the browser itself refuses to turn any string into markup.
  "require-trusted-types-for 'script'",
].join("; ");

/** `nonce` lets the editor write its own style element. It allows no script. */
function headersFor({ headers: { host = "" } }: IncomingMessage, nonce: string) {
  // Before Safari 15.4, 'self' does not cover a WebSocket to the page's own host.
  const sockets = /^[a-z\d.-]+(:\d+)?$/i.test(host) ? ` ws://${host} wss://${host}` : "";
  return {
    "Content-Security-Policy": `${POLICY}; style-src 'self' 'nonce-${nonce}'; connect-src 'self'${sockets}`,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
  };
}

/** Every address under /assets/, with its file. A request is looked up here and never becomes a path. */
async function listAssets(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const folder of [STATIC, BUILT]) {
    for (const name of await readdir(folder, { recursive: true })) {
      files.set(`/assets/${name.replaceAll(sep, "/")}`, join(folder, name));
    }
  }
  return files;
}

let assets: Map<string, string> | undefined;

async function send(file: string, type: string, request: IncomingMessage, response: ServerResponse) {
  const text = await readFile(file, "utf8");
  const tag = `"${createHash("sha256").update(POLICY).update(text).digest("base64url")}"`;
  // The header may list several tags, and a proxy that compresses puts W/ before ours.
  if (request.headers["if-none-match"]?.includes(tag)) {
    // With no new policy, the browser keeps the one whose nonce is in its copy.
    response.writeHead(304, { "Cache-Control": "no-cache", ETag: tag }).end();
    return;
  }
  const nonce = randomBytes(18).toString("base64");
  const body = Buffer.from(text.replace('content="NONCE"', `content="${nonce}"`));
  const headers = { ...headersFor(request, nonce), ETag: tag, "Content-Type": type, "Content-Length": body.length };
  response.writeHead(200, headers);
  response.end(body);
}

export function servePage(page: Page, request: IncomingMessage, response: ServerResponse): Promise<void> {
  return send(join(STATIC, `${page}.html`), "text/html; charset=utf-8", request, response);
}

/** False, with nothing sent, when no asset has that pathname. */
export async function serveAsset(path: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
  assets ??= await listAssets();
  const file = assets.get(path);
  const type = ASSET_TYPES.get(extname(path));
  if (file === undefined || type === undefined) return false;
  await send(file, type, request, response);
  return true;
}

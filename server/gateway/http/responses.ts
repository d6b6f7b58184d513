/** Answers that are sent in one piece, and that nothing may cache. */
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";

export function sendText(response: ServerResponse, status: number, text: string, headers?: OutgoingHttpHeaders): void {
  const plain = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" };
  response.writeHead(status, { ...plain, "x-content-type-options": "nosniff", ...headers }).end(`${text.trimEnd()}\n`);
}

export function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(value));
}

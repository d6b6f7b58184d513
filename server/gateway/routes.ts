/** Plain HTTP: the pages, the exports, health and metrics. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { TABLE_NAMES } from "../../shared/classic/index.ts";
import { Refusal } from "../../shared/refusal.ts";
import { listed } from "../../shared/text.ts";
import type { Services } from "../engine/services.ts";
import { serveAsset, servePage } from "../web/pages.ts";
import type { Directory } from "./directory.ts";
import { NO_SUCH_PLACE, pathOf, type Target, type WorldTarget } from "./paths.ts";
import { isProxied } from "./proxy/hop.ts";
import { proxyRequest } from "./proxy/request.ts";
import type { FileHandler } from "./world-routes.ts";
import { HttpRefusal } from "./http/requests.ts";

function sendText(response: ServerResponse, status: number, text: string, headers: Record<string, string> = {}): void {
  const plain = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" };
  response.writeHead(status, { ...plain, "x-content-type-options": "nosniff", ...headers }).end(`${text.trimEnd()}\n`);
}

function methodsOf(target: Target): string[] {
  if (target.kind !== "world" || !target.route.post) return ["GET", "HEAD"];
  return target.route.page || target.route.get ? ["GET", "HEAD", "POST"] : ["POST"];
}

export class HttpRoutes {
  readonly #directory: Directory;
  readonly #services: Services;

  constructor(directory: Directory, services: Services) {
    this.#directory = directory;
    this.#services = services;
  }

  handle(target: Target, request: IncomingMessage, response: ServerResponse): void {
    this.#route(target, request, response).catch((error: unknown) => {
      if (response.headersSent) {
        response.destroy();
      } else if (error instanceof HttpRefusal) {
        sendText(response, error.status, error.message);
      } else if (error instanceof Refusal) {
        const wrongKey = error.code === "wrong_key";
        sendText(response, wrongKey ? 401 : 503, error.message, wrongKey ? { "www-authenticate": "Bearer" } : {});
      } else {
        this.#services.log.error({ err: error }, "A request failed.");
        sendText(response, 500, "Something went wrong in the server.");
      }
    });
  }

  async #route(target: Target, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const allowed = methodsOf(target);
    if (!allowed.includes(request.method ?? "")) {
      const sentence = `Only ${listed(
        allowed.filter((method) => method !== "HEAD"),
        "or",
      )} works here. Moves are made over a WebSocket.`;
      return sendText(response, 405, sentence, { allow: allowed.join(", ") });
    }
    if (target.kind === "other") {
      if (target.path === "/healthz") return this.#health(response);
      if (target.path === "/metrics") return this.#metrics(response);
      if (target.path.startsWith("/assets/") && (await serveAsset(target.path, request, response))) return;
    } else if (target.kind === "table") {
      if (TABLE_NAMES.includes(target.name)) return servePage("play", request, response);
    } else if (this.#directory.has(target.name)) {
      const { page, get, post } = target.route;
      const handler = request.method === "POST" ? post : get;
      if (handler) return this.#askOwner(target, handler, request, response);
      if (page) return servePage(page, request, response);
    }
    sendText(response, 404, NO_SUCH_PLACE);
  }

  async #askOwner(target: WorldTarget, handler: FileHandler, request: IncomingMessage, response: ServerResponse) {
    const proxied = isProxied(request);
    const refusal = await this.#directory.run(target.name, {
      proxied,
      isWanted: () => !response.destroyed,
      local: (running) => handler(running, request, response),
      remote: (hop) => proxyRequest(request, response, pathOf(target), hop),
    });
    if (refusal) sendText(response, proxied ? 421 : 503, refusal);
  }

  #health(response: ServerResponse): void {
    if (this.#directory.isHealthy) sendText(response, 200, "ok");
    else sendText(response, 503, "The store is away, or a world is waiting for its lease.");
  }

  async #metrics(response: ServerResponse): Promise<void> {
    const { registry } = this.#services.metrics;
    this.#directory.refreshGauges();
    sendText(response, 200, await registry.metrics(), { "content-type": registry.contentType });
  }
}

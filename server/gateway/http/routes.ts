/** Plain HTTP: the pages, the exports, health and metrics. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { TABLE_NAMES } from "../../../shared/classic/index.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Services } from "../../engine/services.ts";
import { serveAsset, servePage } from "../../web/pages.ts";
import { serveCsv } from "./csv.ts";
import type { Directory } from "../directory.ts";
import { NO_SUCH_PLACE, pathOf, type Target } from "../paths.ts";
import { isProxied, proxyRequest } from "../proxy.ts";

function sendText(response: ServerResponse, status: number, text: string, headers: Record<string, string> = {}): void {
  const plain = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" };
  response.writeHead(status, { ...plain, "x-content-type-options": "nosniff", ...headers }).end(`${text.trimEnd()}\n`);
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
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendText(response, 405, "Only GET works here. Moves are made over a WebSocket.", { allow: "GET, HEAD" });
    }
    if (target.kind === "other") {
      if (target.path === "/healthz") return this.#health(response);
      if (target.path === "/metrics") return this.#metrics(response);
      if (target.path.startsWith("/assets/") && (await serveAsset(target.path, request, response))) return;
    } else if (target.kind === "table") {
      if (TABLE_NAMES.includes(target.name)) return servePage("play", request, response);
    } else if (this.#directory.has(target.name)) {
      const { page } = target;
      if (page === "play" || page === "board") return servePage(page, request, response);
      const proxied = isProxied(request);
      const refusal = await this.#directory.run(target.name, {
        proxied,
        isWanted: () => !response.destroyed,
        local: (running) => serveCsv(running, page, request, response),
        remote: (route) => proxyRequest(request, response, pathOf(target), route),
      });
      if (refusal) sendText(response, proxied ? 421 : 503, refusal);
      return;
    }
    sendText(response, 404, NO_SUCH_PLACE);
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

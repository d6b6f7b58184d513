/** Plain HTTP: the pages, the exports, health and metrics. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { TABLE_NAMES } from "../../shared/classic/index.ts";
import { Refusal } from "../../shared/refusal.ts";
import { listed } from "../../shared/text.ts";
import type { Services } from "../engine/services.ts";
import { serveAsset, servePage } from "../web/pages.ts";
import type { Directory } from "./directory.ts";
import { HttpRefusal } from "./http/requests.ts";
import { sendText } from "./http/responses.ts";
import { NO_SUCH_PLACE, pathOf, type Target, type WorldTarget } from "./paths.ts";
import { isProxied } from "./proxy/hop.ts";
import { proxyRequest } from "./proxy/request.ts";

function methodsOf(target: Target): string[] {
  if (target.kind !== "world" || !target.route.post) return ["GET", "HEAD"];
  return target.route.page || target.route.get ? ["GET", "HEAD", "POST"] : ["POST"];
}

function refuseMethod(response: ServerResponse, allowed: readonly string[]): void {
  const named = allowed.filter((method) => method !== "HEAD");
  const sentence = `Only ${listed(named, "or")} works here. Moves are made over a WebSocket.`;
  sendText(response, 405, sentence, { allow: allowed.join(", ") });
}

function sendHealth(response: ServerResponse, { isHealthy }: Directory): void {
  if (isHealthy) sendText(response, 200, "ok");
  else sendText(response, 503, "The store is away, or a world is waiting for its lease.");
}

async function sendMetrics(response: ServerResponse, directory: Directory, { metrics }: Services): Promise<void> {
  directory.refreshGauges();
  sendText(response, 200, await metrics.registry.metrics(), { "content-type": metrics.registry.contentType });
}

function sendFailure(response: ServerResponse, error: unknown, { log }: Services): void {
  if (response.headersSent) {
    response.destroy();
  } else if (error instanceof HttpRefusal) {
    sendText(response, error.status, error.message);
  } else if (error instanceof Refusal) {
    const wrongKey = error.code === "wrong_key";
    sendText(response, wrongKey ? 401 : 503, error.message, wrongKey ? { "www-authenticate": "Bearer" } : {});
  } else {
    log.error({ err: error }, "A request failed.");
    sendText(response, 500, "Something went wrong in the server.");
  }
}

export function requestHandler(directory: Directory, services: Services) {
  async function serveWorld(target: WorldTarget, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { page, get, post } = target.route;
    const handler = request.method === "POST" ? post : get;
    if (!handler) return page ? servePage(page, request, response) : sendText(response, 404, NO_SUCH_PLACE);
    const proxied = isProxied(request);
    const refusal = await directory.run(target.name, {
      proxied,
      isWanted: () => !response.destroyed,
      local: (running) => handler(running, request, response),
      remote: (hop) => proxyRequest(request, response, pathOf(target), hop),
    });
    if (refusal) sendText(response, proxied ? 421 : 503, refusal);
  }

  async function route(target: Target, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const allowed = methodsOf(target);
    if (!allowed.includes(request.method ?? "")) return refuseMethod(response, allowed);
    if (target.kind === "world" && directory.has(target.name)) return serveWorld(target, request, response);
    if (target.kind === "table" && TABLE_NAMES.includes(target.name)) return servePage("play", request, response);
    if (target.kind === "other") {
      if (target.path === "/healthz") return sendHealth(response, directory);
      if (target.path === "/metrics") return sendMetrics(response, directory, services);
      if (target.path.startsWith("/assets/") && (await serveAsset(target.path, request, response))) return;
    }
    sendText(response, 404, NO_SUCH_PLACE);
  }

  return (target: Target, request: IncomingMessage, response: ServerResponse): void => {
    route(target, request, response).catch((error: unknown) => sendFailure(response, error, services));
  };
}

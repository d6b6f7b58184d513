/** Passes an HTTP request on to the server that owns its world. */
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline } from "node:stream/promises";
import { forwardedFor } from "../client.ts";
import { HttpRefusal, queryOf, readBody } from "../http/requests.ts";
import { hopHeaders, type Hop } from "./hop.ts";

/** Longer than the owner keeps a request waiting for its store, or for a slowed teacher key. */
const ANSWER_MS = 15_000;
const PASSED_HEADERS = ["authorization", "accept", "content-type"];

/**
 * False if the owner did not answer, in which case it is safe to ask again. A body is read only once the owner asks
 * for it, so a stranger's takes no memory here.
 */
export async function proxyRequest(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  { address, moved, clock }: Hop,
): Promise<boolean> {
  const url = new URL(address.replace(/^ws/, "http") + path);
  url.search = queryOf(request).toString();
  const isPost = request.method === "POST";
  const headers = {
    ...Object.fromEntries(Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.includes(name))),
    ...hopHeaders(request.socket, forwardedFor(request)),
    ...(isPost && { expect: "100-continue" }),
  };
  const send = url.protocol === "https:" ? httpsRequest : httpRequest;
  const outgoing = send(url, { method: request.method, headers, signal: moved, agent: false });
  const giveUp = () => void outgoing.destroy();
  const cancelTimeout = clock.after(ANSWER_MS, giveUp);
  response.once("close", giveUp);
  let bodyWasAskedFor = false;
  const answer = await new Promise<IncomingMessage | undefined>((resolve, reject) => {
    outgoing.on("error", () => undefined).once("response", resolve);
    outgoing.once("close", () => resolve(undefined));
    outgoing.once("continue", () => {
      bodyWasAskedFor = true;
      // The owner is there, and its work on a body may take minutes.
      cancelTimeout();
      readBody(request, response).then((body) => outgoing.end(body), reject);
    });
    if (!isPost) outgoing.end();
  }).finally(cancelTimeout);
  if (!answer && bodyWasAskedFor) {
    throw new HttpRefusal(503, "The town's server went away before it answered. Look before you send that again.");
  }
  if (!answer || answer.statusCode === 421) {
    response.off("close", giveUp);
    giveUp();
    return false;
  }
  // These two describe the link to the owner, not the answer.
  const { connection: _connection, "transfer-encoding": _encoding, ...answerHeaders } = answer.headers;
  await pipeline(answer, response.writeHead(answer.statusCode ?? 502, answerHeaders));
  return true;
}

/** Reading a request's query and body. */
import type { IncomingMessage, ServerResponse } from "node:http";

const BODY_MIB = 4;
export const BODY_BYTES = BODY_MIB * 1024 * 1024;

/** Thrown by a route to answer with this status and sentence. */
export class HttpRefusal extends Error {
  readonly status: number;

  constructor(status: number, sentence: string) {
    super(sentence);
    this.status = status;
  }
}

export function queryOf({ url = "" }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]);
}

/**
 * Call it after checking the key, so that a stranger's body takes no memory, and before changing anything: until
 * then, a server that passed the request on may send it again.
 */
export function readBody(request: IncomingMessage, response: ServerResponse): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new HttpRefusal(413, `That file is over ${BODY_MIB} MiB, which is the limit.`));
    const cutShort = () => reject(new HttpRefusal(400, "That file was cut short. Send it again."));
    if (request.destroyed) return cutShort();
    if (Number(request.headers["content-length"]) > BODY_BYTES) return refuse();
    if (request.headers.expect) response.writeContinue();
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= BODY_BYTES) chunks.push(chunk);
      else refuse();
    });
    request.on("end", () => resolve(Buffer.concat(chunks))).on("close", cutShort);
  });
}

/** Plain JavaScript, since the benchmark runs it on Node 20 with nothing to strip types. */
import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

/** Below the ports that a system hands out for port 0 and for outgoing connections, which start at 32768 or higher. */
const [LEAST, MOST] = [20_000, 32_000];

/**
 * A TCP port that is this process's until it ends, whether or not anything listens there. So a program can be
 * started on it, or restarted, or expected to be absent. The claim is a UDP socket of the same number, which
 * only one process can hold and which leaves the TCP port free.
 */
export async function freePort() {
  const port = randomInt(LEAST, MOST);
  const claim = createSocket("udp4").unref();
  try {
    await once(claim.bind(port, "127.0.0.1"), "listening");
    // Some other program may have it.
    const server = createServer().listen(port, "127.0.0.1");
    await once(server, "listening");
    await once(server.close(), "close");
    return port;
  } catch (error) {
    claim.close();
    if (error.code !== "EADDRINUSE") throw error;
    return freePort();
  }
}

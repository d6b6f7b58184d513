import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy in front of Redis. `at(text)` lets the next request with that text through, and then hangs. */
export async function startTripwire(redis) {
  const sockets = new Set();
  let wire;
  let isHung = false;

  function forward(from, to, onData) {
    sockets.add(from);
    from.on("error", () => undefined).on("close", () => to.destroy());
    from.on("data", (data) => {
      if (isHung) return;
      to.write(data);
      onData?.(data);
    });
  }

  const server = createServer((client) => {
    const upstream = connect(redis.port, "127.0.0.1");
    forward(upstream, client);
    forward(client, upstream, (data) => {
      if (!wire || !data.includes(wire.text)) return;
      isHung = true;
      wire.trip();
      wire = undefined;
    });
  });

  /** Connections that have lost bytes cannot go on, so they are cut. */
  function mend() {
    isHung = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close(mend()));
  return {
    url: `redis://127.0.0.1:${server.address().port}`,
    at: (text) => new Promise((trip) => (wire = { text, trip })),
    mend,
  };
}

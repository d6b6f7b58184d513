import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP proxy in front of Redis, which carries only so many bytes a second each way. */
export async function startSlowLink(redis, bytesPerSecond) {
  const sockets = new Set();
  function carry(from, to) {
    sockets.add(from);
    from.on("error", () => undefined).on("close", () => to.destroy());
    from.on("data", (data) => {
      from.pause();
      setTimeout(() => to.write(data, () => from.resume()), (1000 * data.length) / bytesPerSecond);
    });
  }
  const server = createServer((client) => {
    const upstream = connect(redis.port, "127.0.0.1");
    carry(client, upstream);
    carry(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close(sockets.forEach((socket) => socket.destroy())));
  return { url: `redis://127.0.0.1:${server.address().port}` };
}

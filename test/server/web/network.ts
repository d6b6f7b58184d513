/** A school network in front of a real server, on loopback. The test decides when it works. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

export async function networkTo(world) {
  const sockets = new Set();
  const proxy = createServer((near) => {
    if (network.state === "cut") return void near.destroy();
    const far = connect(Number(new URL(world.http).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => undefined).on("close", () => to.end());
      from.on("data", (data) => {
        const isUpgrade = /^GET .*^upgrade: websocket/ims.test(data.toString("latin1"));
        if (isUpgrade && network.state === "no WebSockets") from.end("HTTP/1.1 403 Forbidden\r\n\r\n");
        else if (network.state !== "silent") to.write(data);
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const network = {
    http: `http://127.0.0.1:${proxy.address().port}${new URL(world.http).pathname}`,
    /** "working", "cut", "no WebSockets", or "silent" for a link that is dead and does not say so. */
    state: "working",
    /** Breaks every open link. */
    cut(state = "cut") {
      network.state = state;
      for (const socket of sockets) socket.destroy();
    },
  };
  onTestFinished(() => {
    network.cut();
    proxy.close();
  });
  return network;
}

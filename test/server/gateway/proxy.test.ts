/** Two servers in this process over one real Redis, so that a test can add a route and look at a peer. */
import { describe, expect, onTestFinished, test } from "vitest";
import { BODY_BYTES, HttpRefusal, queryOf, readBody } from "../../../server/gateway/http/requests.ts";
import { WORLD_ROUTES } from "../../../server/gateway/world-routes.ts";
import { connect, join, JsonPlayer, TextPlayer } from "../../support/players.ts";
import { startRedis } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { startInProcess } from "./in-process.ts";
import { finishSigningUp, rawClient, telnetClient } from "./raw-client.ts";

const start = (redis, extra) => startInProcess(["--redis", redis.url, "--telnet-port", 0, ...extra]);

async function startPair(...standbyFlags) {
  const redis = await startRedis();
  return { owner: await start(redis, []), standby: await start(redis, standbyFlags) };
}

function addRoute(leaf, route) {
  WORLD_ROUTES.set(leaf, route);
  onTestFinished(() => void WORLD_ROUTES.delete(leaf));
}

describe.skipIf(lacks("redis-server"))("through a server that does not own the world", () => {
  test("the owner knows a bot, an address, and who hides secrets", async () => {
    const { owner, standby } = await startPair();
    const describePeer = (peer) => JSON.stringify([peer.isBot, peer.hidesSecrets, peer.addresses.includes("10.0.0.7")]);
    addRoute("mirror", { socket: (peer) => ({ open: () => peer.send(describePeer(peer)) }) });
    const headers = { "x-zuckerville-bot": "1", "x-forwarded-for": "10.0.0.7" };
    for (const { url } of [owner, standby]) {
      const mirror = `${url}/w/town/mirror`;
      expect((await connect(mirror, TextPlayer)).frames).toEqual(["[false,false,false]"]);
      expect((await connect(mirror, JsonPlayer, { headers })).frames).toEqual([[true, true, true]]);
    }
  });

  test("telnet plays with its password hidden, and players are not closed for room", async () => {
    const { standby } = await startPair("--max-connections", 3);
    const ada = await telnetClient(standby.telnetPort);
    expect(await ada.type("Ada")).toMatch(/^<WILL 1>/);
    expect(await finishSigningUp(ada)).toMatch(/^<WONT 1>\r\nWelcome/);
    const bob = await join(standby.url, "Bob");
    const idler = await connect(standby.url);
    await join(standby.url, "Cy");
    expect([await idler.closed, await (await connect(standby.url)).closed]).toEqual([1013, 1013]);
    expect(await ada.type("buy 2")).toMatch(/You bought 2 seeds\.\r\n\[0 \$3\] Command: <GA>$/);
    expect((await bob.type("who")).text).toMatch(/^3 players/);
  });

  test("a request keeps its method, query and body, up to the limit", async () => {
    const { owner, standby } = await startPair();
    addRoute("echo", {
      get: async (_, request, response) => void response.end(queryOf(request).get("round")),
      async post({ name }, request, response) {
        if (request.headers.authorization !== "Bearer k") throw new HttpRefusal(401, "No.");
        const body = await readBody(request, response);
        response.end(`${name} ${queryOf(request).get("sep")} ${body.length} ${body.subarray(0, 2).toString("hex")}`);
      },
    });
    for (const { http, port } of [owner, standby]) {
      const ask = async (query, options?) => {
        const answer = await fetch(`${http}/w/town/echo?${query}`, options);
        return `${answer.status} ${await answer.text()}`;
      };
      const post = (body, key = "k") =>
        ask("sep=a%26B", { method: "POST", body, duplex: "half", headers: { authorization: `Bearer ${key}` } });
      expect(await ask("round=2")).toBe("200 2");
      expect(await post(Buffer.alloc(BODY_BYTES, 0xff))).toBe(`200 town a&B ${BODY_BYTES} ffff`);
      expect(await post("")).toBe("200 town a&B 0 ");
      expect(await post("a,b", "wrong")).toBe("401 No.\n");
      const tooMuch = Buffer.alloc(BODY_BYTES + 1);
      for (const body of [tooMuch, new Blob([tooMuch]).stream()]) expect(await post(body)).toMatch(/^413 .*4 MiB/);
      expect(await ask("", { method: "PUT" })).toMatch(/^405 Only GET or POST/);

      const curl = await rawClient(port);
      const head = "Host: x\r\nAuthorization: Bearer k\r\nConnection: Upgrade\r\nUpgrade: h2c\r\nExpect: 100-continue";
      curl.send(`POST /w/town/echo HTTP/1.1\r\n${head}\r\nContent-Length: 2\r\n\r\n`);
      await curl.sees(/100 Continue/);
      curl.send("ab");
      await curl.sees(/town null 2 6162/);
    }
  });
});

/**
 * One Colyseus room that keeps a purse for each client. It has no synced state to slow it down. Given a Redis, it saves
 * each purse there before it answers, and the writes of one turn of the event loop share a round trip and a sync.
 */
import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";

const [url] = process.argv.slice(2);
const redis = url && new Redis(url, { enableAutoPipelining: true });

class Town extends Room {
  autoDispose = false;

  onCreate() {
    const answer = (client, purse) => client.send("reply", `You now have $${purse}`);
    this.onMessage("deposit", (client, amount) => {
      const purse = (client.userData.purse += amount);
      if (!redis) return answer(client, purse);
      return redis.hset("town", client.sessionId, JSON.stringify(client.userData)).then(() => answer(client, purse));
    });
  }

  onJoin(client) {
    client.userData = { purse: 0 };
  }
}

// It pings as seldom as Zuckerville does, rather than every 3 seconds.
const transport = new WebSocketTransport({ pingInterval: 25_000 });
const server = new Server({ transport, greet: false });
server.define("town", Town);
await server.listen(0, "127.0.0.1");
await matchMaker.createRoom("town", {});
console.log(JSON.stringify(transport.server.address()));

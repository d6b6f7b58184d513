/** One Colyseus room that keeps a purse for each client, in memory. It has no synced state to slow it down. */
import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Town extends Room {
  autoDispose = false;

  onCreate() {
    this.onMessage("deposit", (client, amount) => {
      client.userData.purse += amount;
      client.send("reply", `You now have $${client.userData.purse}`);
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

/** The least that a `ws` server can do. What is sent to /broadcast goes to everybody else. */
import { WebSocketServer } from "ws";

const AS_TEXT = { binary: false };
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });

function echo(data) {
  this.send(data, AS_TEXT);
}

function broadcast(data) {
  for (const client of server.clients) if (client !== this) client.send(data, AS_TEXT);
}

function ignore() {}

server.on("connection", (socket, { url }) => {
  socket.on("message", url === "/broadcast" ? broadcast : echo).on("error", ignore);
});
server.on("listening", () => console.log(JSON.stringify(server.address())));

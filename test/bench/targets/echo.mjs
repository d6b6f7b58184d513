import { fileURLToPath } from "node:url";
import { frameOf, RawSocket } from "../load/raw-socket.mjs";
import { launchServer } from "../processes.mjs";

const DEPOSIT = { frame: frameOf("deposit 1"), isRight: (reply) => reply === "deposit 1" };

export const echo = {
  kind: "echo",
  label: "ws echo",
  protocols: ["text"],
  async start() {
    const server = await launchServer([fileURLToPath(new URL("echo-server.mjs", import.meta.url))]);
    return { ...server, join: () => new RawSocket(server.port).opened, deposit: () => DEPOSIT, stop: server.kill };
  },
};

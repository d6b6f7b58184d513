/** A client on bare TCP, for telnet and for misbehaving at the web port. */
import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { PASSWORD, QUIET } from "../../support/players.ts";

export const [IAC, DONT, DO, WONT, WILL, SB, GA, SE] = [255, 254, 253, 252, 251, 250, 249, 240];
export const [ECHO, NAWS] = [1, 31];

const NAMES = { [DONT]: "DONT", [DO]: "DO", [WONT]: "WONT", [WILL]: "WILL" };

export const windowOf = (columns) => [IAC, WILL, NAWS, IAC, SB, NAWS, 0, columns, 0, 24, IAC, SE];

export async function rawClient(port) {
  const socket = connect({ port: Number(port), host: "127.0.0.1", noDelay: true });
  onTestFinished(() => socket.destroy());
  let [bytes, taken, wake] = ["", 0, () => undefined];
  socket.on("error", () => undefined).on("close", () => wake());
  socket.on("data", (chunk) => {
    bytes += chunk.toString("latin1");
    wake();
  });
  const client = {
    socket,
    closed: new Promise((resolve) => socket.on("close", () => resolve(client.text))),
    /** All so far, with telnet's commands spelt out, such as `<WILL 1>` and `<GA>`. */
    get text() {
      const spelt = bytes
        .replaceAll(
          /\xFF([\xFB-\xFE])(.)/gs,
          (_, verb, option) => `<${NAMES[verb.charCodeAt(0)]} ${option.charCodeAt(0)}>`,
        )
        .replaceAll(/\xFF\xFA(.)(.*?)\xFF\xF0/gs, (_, option, data) => `<SB ${option.charCodeAt(0)} ${data}>`)
        .replaceAll("\xFF\xEF", "<EOR>")
        .replaceAll("\xFF\xF9", "<GA>");
      return Buffer.from(spelt, "latin1").toString();
    },
    send: (data) => socket.write(Buffer.from(data)),
    /** Resolves with what came since the last call, once that matches. */
    async sees(pattern) {
      for (;;) {
        const fresh = client.text.slice(taken);
        if (pattern.test(fresh)) return ((taken += fresh.length), fresh);
        if (socket.destroyed) throw new Error(`It closed before ${pattern}, after: ${fresh}`);
        await new Promise((resolve) => (wake = resolve));
      }
    },
    type(line) {
      client.send(`${line}\r\n`);
      return client.sees(/<(GA|EOR)>(<SB 201 Comm[^\n]*>)?$/);
    },
  };
  await once(socket, "connect");
  return client;
}

/** Says how wide its window is, and reads up to the first prompt. */
export async function telnetClient(port, columns = 200) {
  const client = await rawClient(port);
  client.send(windowOf(columns));
  return Object.assign(client, { greeting: await client.sees(/: <GA>$/) });
}

/** Chooses a password and asks for quiet. Resolves with the welcome. */
export async function finishSigningUp(client) {
  client.send(`${PASSWORD}\r\n`);
  const welcome = await client.sees(/Errand 1 .*\r\n$/s);
  await client.type(QUIET);
  return welcome;
}

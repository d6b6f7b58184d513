/** Just enough of a WebSocket client to make load. A full one would cost as much as the server that it measures. */
import { connect } from "node:net";

export const OPCODE = { text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

/** Every socket reads into this one buffer, which skips Node's streams. */
const READ_BUFFER = Buffer.allocUnsafe(64 * 1024);
/** Not zero, which `ws` would notice and skip unmasking. */
const MASK = [0x5a, 0x75, 0x63, 0x6b];
const sockets = new Set();

/** A whole frame, to build once and send many times. */
export function frameOf(payload, opcode = OPCODE.text) {
  const bytes = Buffer.from(payload);
  const length = bytes.length < 126 ? [0x80 | bytes.length] : [0x80 | 126, bytes.length >> 8, bytes.length];
  return Buffer.from([0x80 | opcode, ...length, ...MASK, ...bytes.map((byte, i) => byte ^ MASK[i % 4])]);
}

/** Ends every socket to one server with a reset, so that thousands of ports do not linger in TIME_WAIT. */
export function closeSockets(port) {
  for (const socket of sockets) if (socket.port === port) socket.close();
}

function unasked(message) {
  throw new Error(`A reply came that nobody asked for: ${message}`);
}

/** Messages arrive as Latin-1 strings: the cheapest decoding, and exact for ASCII and for bytes. */
export class RawSocket {
  onReply = unasked;
  onEvent = () => {};
  /** Resolves once frames may be sent. */
  opened;
  #onOpen;
  #tcp;
  #isEvent;
  /** The start of a frame or of the handshake, while its end is still to come. */
  #partial;

  constructor(port, { path = "/", subprotocol, isEvent = () => false } = {}) {
    this.port = port;
    this.#isEvent = isEvent;
    this.opened = new Promise((resolve) => (this.#onOpen = resolve));
    const onread = { buffer: READ_BUFFER, callback: (length) => this.#read(length) };
    this.#tcp = connect({ port, host: "127.0.0.1", noDelay: true, onread });
    this.#tcp.on("end", () => {
      throw new Error("The server dropped a connection.");
    });
    const request = [
      `GET ${path} HTTP/1.1`,
      `Host: 127.0.0.1:${port}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${Buffer.alloc(16, "z").toString("base64")}`,
      ...(subprotocol ? [`Sec-WebSocket-Protocol: ${subprotocol}`] : []),
    ];
    this.#tcp.write(`${request.join("\r\n")}\r\n\r\n`);
    sockets.add(this);
  }

  send(frame) {
    this.#tcp.write(frame);
  }

  /** The next message that is not an event. */
  nextReply() {
    return new Promise((resolve) => {
      this.onReply = (message) => {
        this.onReply = unasked;
        resolve(message);
      };
    });
  }

  close() {
    if (sockets.delete(this)) this.#tcp.resetAndDestroy();
  }

  #read(length) {
    const data = this.#partial ? Buffer.concat([this.#partial, READ_BUFFER.subarray(0, length)]) : READ_BUFFER;
    const end = length + (this.#partial?.length ?? 0);
    let at = this.#onOpen ? this.#readHandshake(data, end) : 0;
    while (!this.#onOpen && end - at >= 2) {
      const short = data[at + 1];
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > end) break;
      const size = short < 126 ? short : short === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6);
      if (start + size > end) break;
      this.#receive(data[at] & 0x0f, data.toString("latin1", start, start + size));
      at = start + size;
    }
    this.#partial = at < end ? Buffer.from(data.subarray(at, end)) : undefined;
  }

  /** Returns how many bytes it used. */
  #readHandshake(data, end) {
    const head = /^.*?\r\n\r\n/s.exec(data.toString("latin1", 0, end))?.[0];
    if (!head) return 0;
    if (!head.startsWith("HTTP/1.1 101")) throw new Error(`The server refused a connection: ${head}`);
    this.#onOpen(this);
    this.#onOpen = undefined;
    return head.length;
  }

  #receive(opcode, message) {
    if (opcode === OPCODE.ping) this.send(frameOf(Buffer.from(message, "latin1"), OPCODE.pong));
    else if (opcode === OPCODE.close) throw new Error("The server closed a connection.");
    else if (this.#isEvent(message)) this.onEvent(message);
    else this.onReply(message);
  }
}

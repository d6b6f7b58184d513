import { expect, test } from "vitest";
import { Sender } from "ws";
import { textFrame } from "../../../server/gateway/sockets/text-frame.ts";

test.each([0, 1, 122, 123, 125, 126, 65_532, 65_533, 65_535, 65_536])(
  "%i characters are framed as ws does",
  (length) => {
    for (const text of [
      "a".repeat(length),
      `é${"a".repeat(length)}`,
      `語${"a".repeat(length)}`,
      `\ud800${"a".repeat(length)}`,
    ]) {
      const pieces = Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false });
      expect(Buffer.from(textFrame(text), "latin1").equals(Buffer.concat(pieces))).toBe(true);
    }
  },
);

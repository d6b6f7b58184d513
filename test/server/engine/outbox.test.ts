import fc from "fast-check";
import { expect, test } from "vitest";
import { Outbox } from "../../../server/engine/outbox.ts";

function postOffice() {
  const [due, sent] = [[], []];
  const outbox = new Outbox({ clock: { soon: (call) => due.push(call) } });
  const letter = (link, isReply, label) => ({ link, isReply, send: () => sent.push({ link, label }) });
  return { outbox, sent, letter, nextChunk: () => due.shift()?.() };
}

test("a reply overtakes a broadcast, but not its own connection's part of it", () => {
  const { outbox, sent, letter, nextChunk } = postOffice();
  const links = Array.from({ length: 5000 }, () => ({}));
  outbox.add(links.map((link) => letter(link, false, "morning")));
  outbox.add([letter(links[4999], true, "reply")]);
  nextChunk();
  expect(sent.filter(({ link }) => link === links[4999]).map(({ label }) => label)).toEqual(["morning", "reply"]);
  expect(sent.length).toBeLessThan(500);
});

test("a stream of replies does not starve an event", () => {
  const { outbox, sent, letter, nextChunk } = postOffice();
  outbox.add([letter({}, false, "harvest")]);
  for (let i = 0; i < 5; i++) {
    outbox.add(Array.from({ length: 300 }, () => letter({}, true, "reply")));
    nextChunk();
  }
  expect(sent.map(({ label }) => label)).toContain("harvest");
});

test("every letter is sent once, and each connection's in order", () => {
  const batch = fc.array(fc.tuple(fc.nat(40), fc.boolean()), { maxLength: 400, size: "max" });
  const property = fc.property(fc.array(batch), (batches) => {
    const { outbox, sent, letter, nextChunk } = postOffice();
    let count = 0;
    for (const letters of batches) {
      outbox.add(letters.map(([link, isReply]) => letter(link, isReply, count++)));
      nextChunk();
    }
    while (outbox.size > 0) nextChunk();
    expect(new Set(sent.map(({ label }) => label)).size).toBe(count);
    expect(sent.toSorted((a, b) => a.link - b.link)).toEqual(
      sent.toSorted((a, b) => a.link - b.link || a.label - b.label),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

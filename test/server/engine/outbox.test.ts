import fc from "fast-check";
import { expect, test } from "vitest";
import { Outbox } from "../../../server/engine/outbox.ts";

function postOffice() {
  const [due, sent] = [[], []];
  const outbox = new Outbox({ clock: { soon: (call) => due.push(call) } });
  const letter = (session, isReply, label) => ({ session, isReply, send: () => sent.push({ session, label }) });
  return { outbox, sent, letter, nextChunk: () => due.shift()?.() };
}

test("a reply overtakes a broadcast, but not its own connection's part of it", () => {
  const { outbox, sent, letter, nextChunk } = postOffice();
  const sessions = Array.from({ length: 5000 }, () => ({}));
  outbox.add(sessions.map((session) => letter(session, false, "morning")));
  outbox.add([letter(sessions[4999], true, "reply")]);
  nextChunk();
  expect(sent.filter(({ session }) => session === sessions[4999]).map(({ label }) => label)).toEqual([
    "morning",
    "reply",
  ]);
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

test("what one connection is owed leaves in one write, and a lone letter is not held back", () => {
  const { outbox, sent, letter, nextChunk } = postOffice();
  const note = (label) => () => sent.push({ label });
  const [ada, bob] = [1, 2].map(() => ({ cork: note("cork"), uncork: note("uncork") }));
  outbox.add([letter(ada, false, "morning"), letter(bob, false, "alone"), letter(ada, false, "news")]);
  nextChunk();
  expect(sent.map(({ label }) => label)).toEqual(["cork", "morning", "news", "uncork", "alone"]);
});

test("every letter is sent once, and each connection's in order", () => {
  const batch = fc.array(fc.tuple(fc.nat(40), fc.boolean()), { maxLength: 400, size: "max" });
  const property = fc.property(fc.array(batch), (batches) => {
    const { outbox, sent, letter, nextChunk } = postOffice();
    let count = 0;
    for (const letters of batches) {
      outbox.add(letters.map(([session, isReply]) => letter(session, isReply, count++)));
      nextChunk();
    }
    while (outbox.size > 0) nextChunk();
    expect(new Set(sent.map(({ label }) => label)).size).toBe(count);
    expect(sent.toSorted((a, b) => a.session - b.session)).toEqual(
      sent.toSorted((a, b) => a.session - b.session || a.label - b.label),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

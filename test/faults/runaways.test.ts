import { expect, test } from "vitest";
import { startDrivenServer } from "../support/driven-server.ts";
import { join } from "../support/players.ts";

test("a hundred tries of an endless loop each stop with the reason, and a classmate does not wait for them", async () => {
  const server = await startDrivenServer(["--tick-ms", 0, "--rate-limit", 0]);
  const [ada, bob] = [await join(server.url, "Ada"), await join(server.url, "Bob")];
  await ada.request({ save: { name: "boxes.js", text: "for (;;);" } });
  await bob.request({ save: { name: "hand.js", text: "function day(town) {}" } });
  const replies = await Promise.all(Array.from({ length: 100 }, () => ada.type("try boxes")));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(3);
  await bob.type("try hand.js");

  const finished = [];
  async function hear(name, player, times, expected) {
    for (let i = 0; i < times; i++) expect((await player.event("result")).text).toMatch(expected);
    finished.push(name);
  }
  await Promise.all([hear("Ada", ada, 3, /took too long/), hear("Bob", bob, 1, /That was a copy/)]);
  expect(finished).toEqual(["Bob", "Ada"]);
});

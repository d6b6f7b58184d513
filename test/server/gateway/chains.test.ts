import { expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsText, PASSWORD, TextPlayer } from "../../support/players.ts";

test("a chain's day is checked once, and its question can be answered on the day that it reached", async () => {
  const ada = await join((await startDrivenServer(["--tick-ms", 0])).url, "Ada");
  expect((await ada.request({ line: "mow; mow", day: 2 })).code).toBe("wrong_day");
  const asked = await ada.request({ line: "mow; sleep; mow; reset; sleep", day: 1 });
  expect(asked).toMatchObject({ ok: true, ask: "confirm", state: { day: 2, lawns: { daysWorked: 2 } } });
  expect(await ada.type("Yes.")).toMatchObject({ ok: true, state: { day: 2, lawns: { daysWorked: 0 } } });
  const secret = await ada.type("deposit 1; password");
  expect([secret.ask, secret.lines[0]]).toEqual(["password", "You now have $6"]);
});

test("each part counts against the rate limit", async () => {
  const server = await startDrivenServer(["--tick-ms", 0]);
  const ada = await joinAsText(server.url, "Ada");
  const bob = await join(server.url, "Bob");
  await server.advance(1000);
  ada.socket.send(`${"deposit 1;".repeat(10)}\n`.repeat(20));
  // The burst of 100 pays for ten lines. The next waits for one more place, and the rest for ten each.
  await ada.hears(/have \$105\n/);
  await server.advance(1000);
  await ada.hears(/have \$125\n/);
  await bob.type("tell Ada mark");
  expect(await ada.next((frame) => /mark|have \$135/.test(frame))).toMatch(/mark/);
  await server.advance(4000);
  await ada.hears(/have \$205\n/);
});

test("plain text is warned that a password shows, and wrapped on request, and JSON is neither", async () => {
  const { url } = await startDrivenServer();
  const [ada, bob] = [await connect(url, TextPlayer), await connect(url)];
  expect(await ada.type("Ada")).toMatch(/password will show.*\nChoose a password: $/);
  expect((await bob.type("Bob")).lines.join()).not.toMatch(/will show/);
  await Promise.all([ada.type(PASSWORD), bob.type(PASSWORD)]);
  await Promise.all([ada.type("set width 30"), bob.type("set width 30")]);
  const words = "one two three four five six seven eight nine ten";
  expect((await bob.type(`say ${words}`)).lines).toEqual([`You say: ${words}`]);
  expect(await ada.hears(/Bob says/)).toBe("Bob says: one two three four\nfive six seven eight nine ten");
  const widths = (await ada.type("help")).split("\n").map(({ length }) => length);
  expect(Math.max(...widths)).toBeLessThanOrEqual(30);
});

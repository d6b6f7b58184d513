import { expect, test } from "vitest";
import { sendChatter } from "../../../../../server/world/commons/talk/chatter.ts";
import { Refusal } from "../../../../../shared/refusal.ts";
import { startDrivenServer } from "../../../../support/driven-server.ts";
import { join } from "../../../../support/players.ts";
import { street } from "../../life/neighbours/support.ts";

function garden() {
  const all = street();
  const { town, frames, bob } = all;
  town.nowMs += 60_000;
  frames(bob, "chatter");
  const send = (line, by) =>
    town.act(undefined, (turn) => sendChatter(turn, { to: { room: "garden" }, line, by: by?.id }));
  return { ...all, send, heard: () => frames(bob, "chatter") };
}

test.each([1, 3, 7, 11, 1000])("with a deed every %i s, a listener hears a line in 5 s at most", (every) => {
  const { town, ada, send, heard } = garden();
  for (let second = 0; second < 300; second++, town.nowMs += 1000) {
    send("scenery");
    if (second % every === 0) send("deed", ada);
  }
  const lines = heard();
  expect(lines.length).toBeLessThanOrEqual(61);
  // Scenery is offered first each time, and still costs no deed its place.
  expect(lines.filter((line) => line === "deed")).toHaveLength(Math.ceil(300 / (Math.ceil(5 / every) * every)));
});

test("one turn's many deeds make one line, and a refused turn uses no ration", () => {
  const { town, ada, cy, heard } = garden();
  const both = (turn) =>
    [ada, cy].forEach(({ id, name }) => sendChatter(turn, { to: { room: "garden" }, line: name, by: id }));
  town.act(undefined, (turn) => {
    both(turn);
    throw new Refusal("not_allowed", "No.");
  });
  town.act(undefined, both);
  expect(heard()).toEqual(["Ada"]);
});

test("the deeds of the muted and the ignored are not heard, and use no ration", () => {
  const { teacher, ada, bob, cy, send, heard } = garden();
  teacher.type("mute ada");
  bob.type("ignore cy");
  for (const doer of [ada, cy, teacher]) send(doer.name, doer);
  expect(heard()).toEqual(["Teach"]);
});

test("set chatter off ends it, also after a restart", () => {
  const { town, ada, bob, send, heard } = garden();
  bob.type("set chatter off");
  town.restart();
  const back = town.join("Bob");
  send("scenery");
  send("deed", ada);
  expect(heard()).toEqual([]);
  back.type("set chatter on");
  send("deed", ada);
  expect(heard()).toEqual(["deed"]);
});

test("a deed in a crowd reaches 50 at most", () => {
  const { town, ada, send } = garden();
  for (let i = 0; i < 80; i++) town.join(`Extra${i}`);
  const listeners = send("deed", ada).deliveries.flatMap(({ to }) => to).length;
  expect(listeners).toBeGreaterThan(40);
  expect(listeners).toBeLessThanOrEqual(50);
});

test("on a socket, chatter has no prompt, and stops while a question is open", async () => {
  const { url, advance } = await startDrivenServer();
  const [ada, bob, cy] = [await join(url, "Ada"), await join(url, "Bob"), await join(url, "Cy")];
  const chatter = (player) => player.frames.filter(({ kind, text }) => kind === "chatter" && text.startsWith("Ada "));
  expect((await bob.type("reset")).ask).toBeDefined();
  await ada.type("mow");
  await Promise.all([bob.type("no"), cy.type("time")]);
  expect([chatter(bob).length, chatter(cy).length]).toEqual([0, 1]);
  await advance(5000);
  await ada.type("farm start");
  await bob.type("time");
  expect(chatter(bob).map(({ text, prompt }) => [text.includes("chicken farm"), prompt])).toEqual([[true, undefined]]);
});

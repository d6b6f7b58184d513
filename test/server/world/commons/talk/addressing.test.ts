import { expect, test } from "vitest";
import { deskOf } from "../../../../../server/world/classroom/desk/view.ts";
import { completions } from "../../../../../server/world/core/line/complete.ts";
import { runLine } from "../../../../../server/world/core/line/run-line.ts";
import { DESK } from "../../../../../server/world/core/reader.ts";
import { TestTown } from "../../../../support/town.ts";

function company() {
  const town = new TestTown();
  const players = ["Ada", "Bob", "To"].map((name) => town.join(name));
  for (const player of players) player.heard();
  return [town, ...players];
}

test.each([
  "whisper to Bob hi",
  "/w Bob hi",
  "w bob hi",
  "TELL TO BOB hi",
  "/msg to Bob hi",
  "reply to Bob hi",
  "'tell Bob hi",
])("%s reaches Bob alone", (line) => {
  const [, ada, bob, to] = company();
  to.type("tell Ada psst");
  expect([ada.type(line).text, bob.heard(), to.heard()]).toEqual(["You tell Bob: hi", "Ada tells you: hi", ""]);
});

test("a student called To gets what is meant for them, and nothing else", () => {
  const [, ada, , to] = company();
  expect(ada.type("whisper to Bobb a secret").code).toBe("not_found");
  ada.type("tell To Bob is here", "tell to hi", "note to Bob hello");
  expect(to.heard()).toBe("Ada tells you: Bob is here\nAda tells you: hi");
});

test("say to Bob addresses him, wherever he is", () => {
  const [, ada, bob, to] = company();
  bob.type("go market");
  to.heard();
  expect(ada.type("say to Bob hi").text).toBe("You say to Bob: hi");
  expect([bob.heard(), to.heard()]).toEqual(["Ada says to Bob: hi", "Ada says to Bob: hi"]);
  expect(ada.type("say to be fair").text).toBe("You say: to be fair");
});

test("reply outlasts a reconnection and a restart, but not the teller's account", () => {
  const [town, ada, bob] = company();
  bob.type("tell Ada hi");
  ada.leave();
  town.restart();
  const [back, teacher] = [town.join("Ada"), town.teacher(), town.join("Bob")];
  expect(back.type("reply hello").text).toBe("You tell Bob: hello");
  teacher.confirm("remove Bob");
  expect(back.type("reply hello").text).toContain("Nobody has told you");
});

test("a muted student and a teacher who uses only the desk can talk", () => {
  const [town, ada, bob] = company();
  const desk = (line) => town.act(DESK, (turn) => runLine(turn, { line }));
  town.teacher("Hopper").leave();
  desk("mute Ada");
  expect(ada.type("say sorry").text).toContain("tell teacher TEXT");
  ada.type("tell teacher sorry", "tell the teacher truly", "tell Hopper please");
  for (let i = 0; i < 200; i++) bob.type("tell teacher la");
  ada.heard();
  desk("tell Ada thanks");
  expect(ada.heard()).toBe("The teacher's desk tells you: thanks");
  ada.type("reply ok");
  town.restart();
  const { messages } = deskOf(town.world, "town", "latest", 0).desk;
  expect(messages.filter(({ name }) => name === "Ada").map(({ text }) => text)).toEqual([
    "ok",
    "please",
    "truly",
    "sorry",
  ]);
});

test("Tab offers the topics of whoever is named", () => {
  const [town, ada] = company();
  const topics = completions(town.world, ada.id, "ask landlord about ");
  expect(topics).toContain("rent");
  expect(topics).not.toContain("seeds");
});

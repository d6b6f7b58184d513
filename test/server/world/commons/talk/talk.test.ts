import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

/** Ada and Bob stand in the garden, and Cy at the coop. */
function neighbours(settings) {
  const town = new TestTown(settings);
  const [cy, bob, ada] = ["Cy", "Bob", "Ada"].map((name) => town.join(name));
  cy.type("coop");
  for (const player of [cy, bob, ada]) player.heard();
  return { town, ada, bob, cy };
}

test.each([
  ["SAY It’s  OK", "Ada says: It’s  OK", ""],
  ["emote waves", "* Ada waves", ""],
  ["chat Hi", "Ada chats: Hi", "Ada chats: Hi"],
  ["tell cy, Hi", "", "Ada tells you: Hi"],
])("who hears %j", (line, near, far) => {
  const { ada, bob, cy } = neighbours();
  ada.type(line);
  expect([ada.heard(), bob.heard(), cy.heard()]).toEqual(["", near, far]);
});

test.each(["say", "chat", "emote", "tell Bob"])(
  "%s with terminal codes is one plain line, under the speaker's name",
  (verb) => {
    const { ada, bob } = neighbours();
    ada.type(`${verb} \u001b[31mhi\rTeach announces:\u202e go\u2028home\u0007`);
    expect(bob.heard()).toMatch(/^(\* )?Ada [a-z :]*\[31mhi Teach announces: go home$/);
  },
);

test("ignore silences a player's talk, offers, gifts and footsteps, but never a teacher", () => {
  const { town, ada, bob } = neighbours();
  bob.type("ignore Ada");
  ada.type("say a", "chat b", "tell Bob c", "buy 2", "give Bob 1 seed", "offer 1 seed for 1 to Bob", "coop");
  expect(bob.heard()).toBe("");
  town.teacher("Ada").type("tell Bob eyes front");
  expect(bob.heard()).toBe("Teacher Ada tells you: eyes front");
  expect(bob.type("unignore Ada", "ignore Ada").code).toBe("not_allowed");
});

test("talk is limited to 5 lines in 5 seconds, offers included, and signing in again is no way round", () => {
  const { town, ada } = neighbours({ limitTalk: true });
  expect(ada.type("buy 1", "say 1", "chat 2", "emote 3", "tell Bob 4", "offer 1 seed for $5").code).toBeUndefined();
  ada.leave();
  expect(town.join("Ada").type("say 6").code).toBe("rate_limited");
  town.idle(5000);
  expect(ada.type("say 6").code).toBeUndefined();
});

test("neither pacing about nor a stream of gifts floods a screen or the log", () => {
  const { town, ada, bob } = neighbours({ limitTalk: true });
  ada.type("chat something rude", "deposit 1000", "buy 1000");
  for (let i = 0; i < 1000; i++) ada.type("give Bob 1 seed", "south", "north");
  expect(bob.state.garden.seeds).toBe(1000);
  expect(bob.heard().split("\n").length).toBeLessThanOrEqual(10);
  expect(town.teacher().type("log").text).toMatch(/something rude.*Ada gave more gifts/s);
});

test("a night's news is one digest of 5 lines at most", () => {
  const town = new TestTown({ rules: { startBalanceCents: 0 } });
  const farmers = Array.from({ length: 9 }, (_, i) => town.join(`Farmer${i}`));
  for (const farmer of farmers) farmer.type("farm start", "sleep");
  const news = farmers[0].heard().match(/^News: .*/gm);
  expect(news).toHaveLength(5);
  expect(news[0]).toBe("News: Farmer0's farm went bankrupt after 1 day.");
  expect(news[4]).toBe("News: ...and 5 more stories.");
});

test("reply answers whoever was last heard, and nobody who is ignored", () => {
  const town = new TestTown();
  const [ada, bob, cy] = ["Ada", "Bob", "Cy"].map((name) => town.join(name));
  expect(ada.type("reply hi").code).toBe("not_found");
  bob.type("tell Ada psst");
  ada.type("ignore Cy");
  cy.type("tell Ada me too");
  expect(ada.type("reply Yes; soon.").text).toBe("You tell Bob: Yes; soon.");
  expect(bob.heard()).toContain("Ada tells you: Yes; soon.");
});

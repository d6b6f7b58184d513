import { expect, test } from "vitest";
import { runPrograms } from "../../../../support/tasks.ts";
import { blueprintWith } from "../../../../support/town-files.ts";
import { TestTown } from "../../../../support/town.ts";

const SHRINE = `
places:
  shrine:
    description: Dim.
    exits: { south: garden }
    things:
      oracle: { description: A brass head., script: oracle.py }
      imp: { description: Small., script: imp.js }
  crypt: { description: Dimmer. }
items:
  coin: Worthless.
`;
const ORACLE = `def on(visit):
    visit.memory["n"] = visit.memory.get("n", 0) + 1
    visit.say(visit.player, visit.verb, visit.words, visit.memory["n"], visit.has("coin"))
    if visit.verb == "rub":
        visit.give("Coin")
        visit.go("crypt")
    if visit.verb == "beg":
        visit.give("coin")
        visit.give("$100")
    if visit.verb == "bore":
        while True: pass
    while visit.verb == "flood":
        visit.say("more")
    if visit.verb == "cheat":
        import _host
        _host.call({"call": "deposit", "text": "100"})
        _host.call({"call": "go", "text": "home:2"})
        visit.say("a\\n\\x1b[2Jb" + "c" * 5000)
`;
const IMP =
  'function on(visit) { visit.say("Imp:", visit.words.join("+"), (visit.memory.n = (visit.memory.n ?? 0) + 1)); }';
const blueprint = blueprintWith(SHRINE, { "oracle.py": ORACLE, "imp.js": IMP });

function atShrine() {
  const town = new TestTown({ blueprint });
  town.faults = [];
  const [ada, bob] = ["Ada", "Bob"].map((name) => town.join(name));
  for (const player of [ada, bob]) player.type("go shrine");
  async function hears(player, ...lines) {
    player.heard();
    player.type(...lines);
    await runPrograms(town);
    return player.heard();
  }
  return { town, ada, bob, hears };
}

test("a script answers a line that names its thing, with a memory for each visitor", async () => {
  const { ada, bob, hears } = atShrine();
  expect(await hears(ada, "ask the Oracle about cats?")).toBe("Ada ask ['the', 'oracle', 'about', 'cats'] 1 False");
  expect(await hears(bob, "oracle")).toBe("Bob oracle [] 1 False");
  expect(await hears(bob, "hello oracle")).toBe("Bob hello ['oracle'] 2 False");
  expect(await hears(ada, "poke imp", "poke imp twice")).toBe("Imp: imp 1\nImp: imp+twice 2");
  expect(await hears(ada, "rub oracle")).toMatch(/2 False\nYou now have the coin.\nThe crypt. Dimmer./);
  expect(bob.state.room).toBe("shrine");
  expect(await hears(bob, "look oracle", "tell Nobody the oracle is daft")).toBe("");
  expect(await hears(bob, "rub oracle", "south")).toBe("");
});

test.each([
  ["beg", 'oracle.py, line 9: ValueError: "$100" is none of your items.'],
  ["bore", "oracle.py"],
  ["flood", "over 20 calls"],
])("a script that goes wrong on %s does nothing, and the visitor gets one line", async (verb, error) => {
  const { town, ada, hears } = atShrine();
  expect(await hears(ada, `${verb} oracle`)).toBe("The oracle shudders, and does nothing. Its builder has been told.");
  expect(town.faults.map((fault) => fault.error.message).join("")).toContain(error);
  expect(ada.type("i").text).not.toContain("coin");
});

test("a script that talks to its host itself gains nothing, and its words stay one short line", async () => {
  const { ada, hears } = atShrine();
  const before = ada.state;
  const [, line, extra] = (await hears(ada, "cheat oracle")).split("\n");
  expect([line.slice(0, 8), line.length <= 600, extra]).toEqual(["a [2Jbcc", true, undefined]);
  expect(ada.state).toEqual(before);
});

test("a visitor has three lines waiting at most", () => {
  const { ada } = atShrine();
  expect(ada.type("poke imp", "poke imp", "poke imp", "poke imp").code).toBe("busy");
});

/** Each kind of text that stays up follows the same rules. */
import { describe, expect, test } from "vitest";
import { stored, street } from "./support.ts";

describe.each([
  { write: "describe me", read: ["look ada"], most: 200 },
  { write: "describe home", read: ["visit ada"], most: 200 },
  { write: "name chicken", read: ["look ada"], most: 24 },
  { write: "name chicken", read: ["go coop"], most: 24 },
  { write: "name chicken", read: ["pet ada"], most: 24 },
  { write: "note cy", read: ["visit cy", "look door"], most: 200 },
])("$write, read by $read", ({ write, read, most }) => {
  function written(text = "Rhubarb") {
    const all = street();
    expect(all.ada.type("farm start", `${write} ${text}`).code).toBeUndefined();
    return { ...all, seen: (player = all.bob) => player.type(...read).text };
  }

  test("is bounded in characters, stays text, is logged and survives a restart", () => {
    const { town, ada, teacher, seen } = written("🐔".repeat(most));
    expect(ada.type(`${write} ${"a".repeat(most + 1)}`).code).toBe("over_limit");
    expect(seen()).toContain("🐔".repeat(most));
    ada.type(`${write} Rhu\u001b[2J\u202ebarb`);
    expect(teacher.type("log talk").text).toContain(": Rhu[2Jbarb");
    town.restart();
    expect(seen(town.join("Bob"))).toContain('"Rhu[2Jbarb"');
  });

  test.each([
    ["mute ada", "unmute ada", "muted"],
    ["allow chat off", "allow chat on", "switched_off"],
  ])("%s hides it and blocks more", (hide, show, code) => {
    const { ada, teacher, seen } = written();
    teacher.type(hide);
    expect(seen()).not.toContain("Rhubarb");
    expect(seen(teacher)).toContain("Rhubarb");
    expect(ada.type(`${write} Custard`).code).toBe(code);
    teacher.type(show);
    expect(seen()).toContain("Rhubarb");
  });

  test("is hidden by ignore, and taken down by scrub", () => {
    const { bob, teacher, seen } = written();
    bob.type("ignore ada");
    expect(seen()).not.toContain("Rhubarb");
    bob.type("unignore ada");
    expect(teacher.type("scrub ada").text).toContain('"Rhubarb"');
    expect(seen()).toContain("Rhubarb");
    teacher.yes();
    expect(seen()).not.toContain("Rhubarb");
    expect(teacher.type("scrub ada").text).toContain("nothing written");
  });

  test("is erased with its writer, and loses the name of anybody else who is erased", () => {
    const { town, teacher } = written("Rhubarb for Bob");
    teacher.confirm("remove bob");
    expect(stored(town)).not.toContain("Bob");
    teacher.confirm("remove ada");
    expect(stored(town)).not.toMatch(/Rhubarb|Ada/);
  });
});

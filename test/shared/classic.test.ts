import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openTable } from "../../shared/classic/index.ts";

/** Types each line in turn, and returns the last output with its `text`. */
function sitAt(name) {
  const table = openTable(name);
  return (...lines) => {
    const output = lines.map((line) => table.enter(line)).at(-1);
    return { ...output, text: output.lines.join("\n") };
  };
}

const times = (count, line) => Array.from({ length: count }, () => line);

describe("zuckerville", () => {
  test("plays the assignment's sample game byte for byte", () => {
    const sample = readFileSync(new URL("../fixtures/sample-game.txt", import.meta.url), "utf8");
    const table = openTable("zuckerville");
    const show = ({ lines, prompt = "" }) => [...lines, prompt].join("\n");
    let screen = show(table.opening);
    for (const [, line] of sample.matchAll(/Command: (.*)/g)) screen += `${line}\n${show(table.enter(line))}`;
    expect(screen).toBe(sample);
  });

  test("fertilize checks money first, costs nothing when refused, and lasts one crop", () => {
    const type = sitAt("zuckerville");
    expect(type("fertilize")).toMatchObject({ code: "plot_empty", prompt: "[1 $5] Command: " });
    expect(type("buy 1").text).toBe("You bought 1 seed.");
    expect(type("plant", "fertilize", "fertilize").text).toBe("Sorry, it costs $4 to buy fertilizer.");
    expect(type("deposit 9", "fertilize")).toMatchObject({ code: "already_fertilized", prompt: "[7 $9] Command: " });
    expect(type("buy 1").text).toBe("You bought 1 seed.\nYou harvested a beautiful flower.");
    expect(type("plant", ...times(8, "wait")).text).not.toMatch(/harvested/);
    expect(type("wait").text).toMatch(/harvested/);
  });

  test("has a line for every seed, and holds 1000 at most", () => {
    const type = sitAt("zuckerville");
    expect(type("deposit 2,000", "buy 1001").code).toBe("over_limit");
    expect(type("buy 1000", "plant").lines).toEqual(times(1000, "Planted a seed."));
    expect(type("deposit 1,000,000,000").code).toBe("over_limit");
  });
});

describe("chickens", () => {
  test("asks two questions a day, each with today's most", () => {
    const { opening } = openTable("chickens");
    expect(opening.lines).toContain("Day 1, Monday: rent $10.00, balance $100.00, 1 chicken, 0 eggs, 0 grubs.");
    expect(opening.prompt).toBe("Grubs to buy (0-800): ");
    const type = sitAt("chickens");
    expect(type("17").prompt).toBe("Dozens to sell (0-0): ");
    expect(type("0").lines).toEqual([
      "Overnight: 1 chicken fed, 0 sold unfed, 11 eggs laid, 0 hatched. Rent paid: $10.00.",
      "Day 2, Tuesday: rent $10.50, balance $89.15, 1 chicken, 11 eggs, 9 grubs.",
    ]);
  });

  test.each(["801", "-1", "2.5", "many", "8 8"])("explains the answer %j and asks again", (answer) => {
    expect(sitAt("chickens")(answer)).toMatchObject({
      text: expect.stringContaining("0 to 800"),
      prompt: "Grubs to buy (0-800): ",
    });
  });

  test("Enter alone means 0 at both questions", () => {
    expect(sitAt("chickens")("", "  ").lines).toEqual(sitAt("chickens")("0", "0").lines);
  });

  test("skips the second question at weekends", () => {
    const type = sitAt("chickens");
    expect(type(...times(10, "0")).text).toMatch(/Day 6, Saturday/);
    expect(type("0").text).toMatch(/Day 7, Sunday/);
  });
});

describe("landscaper", () => {
  test("best play on the ladder wins in 24 days, and then waits for reset", () => {
    const type = sitAt("landscaper");
    let day = type("mow");
    while (!day.text.includes("You won")) day = type("upgrade", "mow");
    expect(day.prompt).toBe("[24 $1000] Command: ");
    expect(type("mow").code).toBe("game_won");
    expect(type("reset").prompt).toBe("[0 $0] Command: ");
  });

  test("the ladder sells each tool once, in order, and buys none back", () => {
    const type = sitAt("landscaper");
    expect(type(...times(40, "mow"), "buy push mower").code).toBe("not_allowed");
    expect(type("buy a pair of rusty scissors").prompt).toBe("[40 $35] Command: ");
    for (const line of ["buy scissors", "sell scissors"]) expect(type(line).code).toBe("not_allowed");
    expect(type("buy an old-timey push lawnmower", "mow").prompt).toBe("[41 $60] Command: ");
  });

  test("a fleet's earnings add up, tools sell for half, and teeth earn only alone", () => {
    const type = sitAt("landscaper-fleet");
    expect(type(...times(35, "mow"), "buy 2 scissors", "buy push mower", "mow").prompt).toBe("[36 $60] Command: ");
    expect(type("sell scissors").prompt).toBe("[36 $62.50] Command: ");
    expect(type("sell 2 scissors").code).toBe("not_enough_goods");
    expect(type("sell scissors", "sell push mower", "mow").text).toMatch(/your teeth and made \$1\./);
    expect(type("buy fancy battery-powered lawnmower").code).toBe("not_enough_money");
  });

  test("a purchase or a sale can win", () => {
    const upToStudents = [...times(5, "mow"), "upgrade", ...times(5, "mow"), "upgrade", ...times(5, "mow"), "upgrade"];
    const hire = (days) => [...upToStudents, ...times(days, "mow"), "hire a team of starving students"];
    expect(sitAt("landscaper-fleet")(...hire(10)).text).toMatch(/You won/);
    const type = sitAt("landscaper-fleet");
    expect(type(...hire(9)).text).not.toMatch(/You won/);
    expect(type("sell battery mower").text).toMatch(/You won/);
  });
});

test.each(["zuckerville", "chickens", "landscaper", "landscaper-fleet"])("quit leaves %s at any prompt", (name) => {
  for (const before of [[], ["0"]]) {
    expect(sitAt(name)(...before, " QUIT ")).toMatchObject({ text: "Goodbye!", prompt: undefined });
  }
});

test("there is no table called constructor", () => {
  expect(openTable("constructor")).toBeUndefined();
});

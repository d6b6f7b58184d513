import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { addParCommand } from "../../client-cli/par.ts";

function par(flags) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const program = new Command();
  addParCommand(program);
  program.parse(["par", ...flags.split(" ")], { from: "user" });
  return log.mock.lastCall[0];
}

test("par prints its figure, and each day's books and lines", () => {
  expect(par("--days 5")).toMatch(
    /^Best found: \$92\.93 after 5 days\..*\n.*\n +1 Mon +\$89\.60 +1 +11 +0 +buy 8 grubs, sleep\n/,
  );
});

test("--json has the days, the balance and the moves", () => {
  const day = ["mow", "sleep anyway"];
  expect(JSON.parse(par("--days 2 --game Lawns --json"))).toEqual({ days: 2, balanceCents: 200, moves: [day, day] });
});

test("a preset and a seed change the prices", () => {
  const balances = ["", " --preset lean", " --seed 7"].map(
    (flag) => JSON.parse(par(`--json --days 4${flag}`)).balanceCents,
  );
  expect(new Set(balances).size).toBe(3);
});

test.each([
  ["--preset scarce", "no par where farms share"],
  ["--preset hard", 'no preset called "hard"'],
  ["--game garden", "choose farm or lawns"],
  ["--days 1001", "1000 days at most"],
  ["--days ten", "Try: --days 10"],
])("%s is refused", (flags, cause) => {
  expect(() => par(flags)).toThrow(cause);
});

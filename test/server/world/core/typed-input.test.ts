import { expect, test } from "vitest";
import { usageOf } from "../../../../server/world/core/line/vocabulary.ts";
import { TestTown, TOPICS } from "../../../support/town.ts";

const FORMS = TOPICS.flatMap((topic) => topic.commands.flatMap(usageOf));

test.each(["  BUY   5  Seeds ", "buy\u00a05\u00a0seeds", "buy\t5 seed", "“buy 5 seeds”", "buy 5.00"])(
  "%j is buy 5 seeds",
  (line) => {
    expect(new TestTown().join("Ada").type(line).text).toBe("You bought 5 seeds.");
  },
);

test.each(["constructor", "__proto__", "toString", "hasOwnProperty"])("%s is an ordinary word", (word) => {
  const teacher = new TestTown().teacher();
  expect(teacher.type(word).code).toBe("unknown_command");
  const verbs = ["buy", "sell 2", "help", "go", "top", "rules", "allow", "round start 3", "inspect", "set"];
  for (const line of [...verbs.map((verb) => `${verb} ${word}`), `rules set ${word} 1`, `offer 1 ${word} for 1`]) {
    expect(teacher.type(line).code, line).toMatch(/^(bad_usage|bad_amount|not_found)$/);
  }
});

test("constructor works as a name", () => {
  const town = new TestTown();
  const [ada] = [town.join("Ada"), town.join("constructor")];
  expect(ada.type("buy 1", "give constructor 1 seed").text).toBe("You give constructor 1 seed.");
  town.restart();
  expect(town.join("Constructor").state.garden.seeds).toBe(1);
});

const AMOUNT = /\b(N|DAYS|MS|VALUE|PAGE)\b/g;
const SAMPLES = {
  NAME: "Bob",
  GOODS: "eggs",
  TOOL: "scissors",
  PRESET: "lean",
  FIGURE: "grubCents",
  JOB: "feed",
  FILE: "a.py",
  TEXT: "Good",
};

test.each(FORMS.filter((form) => form.match(AMOUNT)))("%s refuses every odd amount, and changes nothing", (form) => {
  const town = new TestTown({ rules: { startEggs: 50 } });
  const teacher = town.teacher();
  town.join("Bob");
  teacher.type("farm start", "buy 3 seeds", "offer 1 egg for $1", "assign feed due tomorrow");
  const before = town.records();
  // A mark may be 0 or a fraction, and a pace may be 0.
  const oddCounts = form.startsWith("mark ") ? [] : ["2.999", "1,5", ...(form === "pace MS" ? [] : ["0"])];
  const odd = ["-5", "1e3", "NaN", "9".repeat(20), "5abc", ...oddCounts];
  for (const { index } of form.matchAll(AMOUNT)) {
    for (const amount of odd) {
      const line = form
        .replaceAll(AMOUNT, (_, __, at) => (at === index ? amount : "1"))
        .replaceAll(/[A-Z]{3,}/g, (word) => SAMPLES[word]);
      // These three also need the right day or place, and may say that first.
      expect(teacher.confirm(line).code, line).toMatch(
        /^(guess|ring|donate) /.test(form) ? /^(bad|not)_/ : /^bad_amount$/,
      );
    }
  }
  expect(town.records()).toEqual(before);
});

test.each(["password hunter22", "teacher hunter22", "hunter22"])(
  "a secret typed as %j is not repeated or kept",
  (line) => {
    const town = new TestTown();
    for (const player of [town.join("Ada"), town.teacher()]) expect(player.type(line).text).not.toContain("hunter22");
    expect([...town.records().values()].join()).not.toContain("hunter22");
  },
);

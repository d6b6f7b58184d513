import { describe, expect, test } from "vitest";
import { completed } from "../../../shared/client/completion.ts";
import { HISTORY_LINES, remember } from "../../../shared/client/history.ts";
import { SecretTyping } from "../../../shared/client/secret-typing.ts";

describe("history", () => {
  test.each(["password hunter22", "  TEACHER\u00a0key", "password:hunter22", '"teacher" key', " "])(
    "never keeps %j",
    (line) => expect(remember([], line, undefined)).toEqual([]),
  );

  test.each(["name", "password", "newPassword", "code", "key", "confirm"])("never keeps an answer to %s", (ask) => {
    expect(remember([], "hunter22", ask)).toEqual([]);
  });

  test.each(["password", "teacher", "say my teacher is here"])("keeps %j", (line) => {
    expect(remember([], line, undefined)).toEqual([line]);
  });

  test("keeps each line once, and only the newest", () => {
    expect(remember(["mow", "look"], "mow ", undefined)).toEqual(["look", "mow"]);
    const full = Array.from({ length: HISTORY_LINES }, (_, i) => `buy ${i}`);
    expect(remember(full, "mow", undefined)).toEqual([...full.slice(1), "mow"]);
  });
});

test.each([
  ["pla", ["plant"], "plant "],
  ["tell a", ["Ada"], "tell Ada "],
  ["tell a", ["Adam", "adalyn"], "tell Ada"],
  ["s", ["say", "sell"], "s"],
  ["buy ", ["grubs", "seeds"], "buy "],
  ["zz", [], "zz"],
])("Tab after %j with %j gives %j", (text, words, result) => {
  expect(completed(text, words)).toBe(result);
});

const CHOOSE = { prompt: "Choose a password: ", ask: "newPassword", secret: true };
const NAME = { prompt: "Name: ", ask: "name", secret: false };
const COMMAND = { prompt: "[0 $5] Command: ", ask: undefined, secret: false };

describe("a new password", () => {
  test("is sent once it has been typed the same way twice", () => {
    const typing = new SecretTyping();
    expect(typing.take("one", CHOOSE)).toBe("again");
    expect(typing.asking(CHOOSE)).toEqual({ ...CHOOSE, prompt: "Type it again: " });
    expect(["two", "two", "two"].map((line) => typing.take(line, CHOOSE))).toEqual(["differs", "again", "send"]);
  });

  test("can be backed out of, and is forgotten when the question changes", () => {
    const typing = new SecretTyping();
    expect(typing.take("", CHOOSE)).toBe("send");
    typing.take("one", CHOOSE);
    expect(typing.asking(NAME)).toBe(NAME);
    expect(typing.take("one", CHOOSE)).toBe("again");
  });
});

describe("a link that is cut", () => {
  test.each(["password", "newPassword", "code", "key"])("at the %s question hides and drops the next line", (ask) => {
    const typing = new SecretTyping();
    expect(typing.linkCut({ prompt: "?", ask, secret: true })).toBe(true);
    expect(typing.linkCut(NAME)).toBe(true);
    expect(typing.asking(NAME).secret).toBe(true);
    expect(remember([], "flower", typing.asking(COMMAND).ask)).toEqual([]);
    expect(typing.take("flower", NAME)).toBe("dropped");
    expect(typing.asking(NAME)).toBe(NAME);
    expect(typing.take("Ada", NAME)).toBe("send");
  });

  test.each([
    ["Ada", NAME, true],
    ["teacher", COMMAND, true],
    ["Password", COMMAND, true],
    ["mow", COMMAND, false],
  ])("before the answer to %j expects a secret only if one was due", (line, question, due) => {
    const typing = new SecretTyping();
    typing.take(line, question);
    expect(typing.linkCut(question)).toBe(due);
  });

  test("after signing in changes nothing", () => {
    const typing = new SecretTyping();
    typing.take("Ada", NAME);
    typing.take("sunflower", { prompt: "Password: ", ask: "password", secret: true });
    expect(typing.linkCut(COMMAND)).toBe(false);
    expect(typing.take("mow", COMMAND)).toBe("send");
  });

  test("forgets the first try at a new password", () => {
    const typing = new SecretTyping();
    typing.take("one", CHOOSE);
    typing.linkCut(CHOOSE);
    typing.take("", NAME);
    expect(typing.take("one", CHOOSE)).toBe("again");
  });
});

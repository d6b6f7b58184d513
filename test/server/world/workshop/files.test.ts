import { describe, expect, test } from "vitest";
import { builtInBlueprint } from "../../../../server/blueprints.ts";
import { FILE_CHECKS, FILE_STARTERS, filesOf } from "../../../../server/world/commons/files/files.ts";
import { makeBlueprint } from "../../../../server/world/core/blueprint.ts";
import { TestTown } from "../../../support/town.ts";

function setUp(options?) {
  const town = new TestTown(options);
  const ada = town.join("Ada");
  const save = (name, text, version?) => town.act(ada.id, { kind: "save", name, text, version });
  return { town, ada, save, files: () => filesOf(town.world, ada.id) };
}

describe("a file", () => {
  test("starts with an example in its language, and opens as it was left", () => {
    const { ada, save, files } = setUp();
    expect(ada.type("edit farmhand.py").dialog.file.text).toMatch(/^def day\(town\):/);
    expect(ada.type("edit Mine.JS").dialog.file).toMatchObject({
      name: "Mine.js",
      text: expect.stringMatching(/^function day/),
    });
    save("mine.js", "1\n");
    expect(ada.type("edit mine").dialog.file.text).toBe("1\n");
    expect(Object.keys(files())).toEqual(["Mine.js", "farmhand.py"]);
    expect(ada.type("files").text).toMatch(/2 of 20.*\n {2}Mine\.js +1 line\n {2}farmhand\.py +8 lines/);
  });

  test("that is new, and a slip away from a job's or one's own, says so", () => {
    const { ada } = setUp();
    expect(ada.type("edit flower.py").text).toMatch(/If you meant flowers\.py/);
    expect(ada.type("edit flowers.py", "edit flowers.js", "edit mine.py", "edit mine.js").text).not.toMatch(/meant/);
    expect(ada.type("edit minr.py").text).toMatch(/If you meant mine\.py/);
  });

  test.each(["0", "4", "2-1", "1-9"])("of two lines has no part %s", (part) => {
    const { ada, save } = setUp();
    save("a.py", "one\ntwo\n");
    expect(ada.type(`edit a.py ${part}`)).toMatchObject({
      dialog: undefined,
      text: expect.stringContaining("a.py has 2 lines"),
    });
  });

  test.each([":wq", ":q!", ":cancel"])("that is not open cannot be left by %s, and nobody sees that", (line) => {
    const { ada } = setUp();
    expect(ada.type(line)).toMatchObject({ code: "not_allowed", text: expect.stringContaining("No file is open") });
  });

  test("is kept as typed through a restart, and shown as text", () => {
    const { town, ada, save, files } = setUp();
    const text = "\uFEFFif café:\r\n\tprint('\x1b[2J\u202e\ud800')\r\n\r\n  end  ";
    save("a.py", text);
    expect(ada.type("show a.py").lines).toEqual(["if café:", "\tprint('\\u001b[2J\\u202e\\ud800')", "", "  end  "]);
    town.restart();
    expect(files()).toEqual({ "a.py": text });
  });

  test.each([
    ["../x", /slash/],
    ["a\\b.py", /slash/],
    ["my file.py", /space/],
    ["_town.py", /start with a letter/],
    ["", /start with a letter/],
    ["a\0.py", /only letters/],
    ["notes", /needs an ending/],
    [`${"a".repeat(38)}.py`, /40 characters/],
  ])("cannot be called %j", (name, cause) => {
    const { save, files } = setUp();
    expect(save(name, "x")).toMatchObject({ code: "bad_name", text: expect.stringMatching(cause) });
    expect(files()).toEqual({});
  });

  test("past a limit is refused, and the last text stays", () => {
    const { ada, save, files } = setUp();
    const full = "é".repeat(16 * 1024);
    for (let n = 1; n <= 20; n++) save(`f${n}.py`, full);
    expect(save("f1.py", `${full}x`).text).toMatch(/32 KiB/);
    expect(save("more.py", "").text).toMatch(/20 files/);
    expect(ada.type("edit more.py").code).toBe("over_limit");
    expect(Object.values(files())).toEqual(Array(20).fill(full));
  });

  test("is not overwritten from an older version, even once deleted and made again", () => {
    const { ada, save, files } = setUp();
    const { version } = save("a.py", "first", 0).result.saved;
    expect(save("a.py", "other tab", 0).code).toBe("file_changed");
    expect(save("a.py", "first", 0).result.saved.version).toBe(version);
    ada.confirm("delete a.py");
    expect(save("a.py", "stale", version).text).toMatch(/was deleted/);
    save("a.py", "again");
    expect(save("a.py", "stale", version).code).toBe("file_changed");
    expect(files()).toEqual({ "a.py": "again" });
  });

  test("is deleted only after a yes to the text that was asked about", () => {
    const { ada, save, files } = setUp();
    save("a.py", "1");
    expect(ada.type("please delete a.py").dialog).toBeUndefined();
    expect(ada.type("delete a.py").dialog.kind).toBe("confirm");
    save("a.py", "2");
    expect(ada.yes().code).toBe("not_allowed");
    ada.confirm("delete a.py");
    expect(files()).toEqual({});
  });

  test("is read by its owner and the teachers alone, and erased with the account", () => {
    const { town, save } = setUp();
    const [bob, teacher] = [town.join("Bob"), town.teacher()];
    save("a.py", "my secret plan");
    for (const line of ["show a.py", "show Ada a.py", "files Ada", "files Ada a.py"]) {
      expect(bob.type(line).text).not.toMatch(/secret plan|1 line/);
    }
    expect(bob.type("show Ada a.py").text).toContain("only your own files");
    expect(teacher.type("files Ada").text).toMatch(/a\.py +1 line/);
    expect(teacher.type("show Ada a.py").text).toBe("my secret plan");
    expect(town.act(teacher.id, { kind: "deskLine", line: "files Ada a.py" }).text).toBe("my secret plan");
    teacher.confirm("remove Ada");
    expect([...town.records().values()].join()).not.toContain("secret plan");
  });

  test("is saved in a pause and in a round, which leaves it alone", () => {
    const { town, save, files } = setUp();
    const teacher = town.teacher();
    teacher.type("pause");
    save("a.py", "paused");
    teacher.confirm("round start 5 farm");
    expect(town.world.meta.round).not.toBeNull();
    save("b.py", "racing");
    expect(files()).toEqual({ "a.py": "paused", "b.py": "racing" });
  });

  test("can be started and checked by another module", () => {
    const { modules, town } = builtInBlueprint();
    const adds = [
      FILE_STARTERS.add((_reader, _id, name) => (name === "list.txt" ? "eggs\n" : undefined)),
      FILE_CHECKS.add((_turn, _id, { text }) => (text === "?" ? [{ line: 1, sentence: "Not food." }] : undefined)),
    ];
    const { ada, save, files } = setUp({ blueprint: makeBlueprint([...modules, { name: "lists", adds }], town) });
    expect(ada.type("edit list.txt").dialog.file.text).toBe("eggs\n");
    expect(save("list.txt", "?").text).toMatch(/Saved.*\nLine 1: Not food\./);
    expect(files()).toEqual({ "list.txt": "?" });
  });
});

test("show still shows the town's own things", () => {
  const { ada } = setUp();
  expect(ada.type("show map").text).toBe(ada.type("map").text);
  expect(ada.type("show me my files").text).toBe(ada.type("files").text);
});

import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher, joinAsText, PASSWORD, TextPlayer } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";

describe("signing up and in", () => {
  test("a new name chooses a password, and a known one is asked for it", async () => {
    const { url } = await startDrivenServer();
    const ada = await connect(url, TextPlayer);
    expect(ada.frames[0]).toMatch(/\nName: $/);
    expect(await ada.type("Ada")).toMatch(/\nChoose a password: $/);
    expect(await ada.type("short")).toMatch(/6 to 128 characters.*\nChoose a password: $/);
    expect(await ada.type("x".repeat(129))).toMatch(/6 to 128 characters/);
    expect(await ada.type(PASSWORD)).toMatch(
      /^Welcome to Zuckerville, .*\nWe gave you \$5 .*\n.*help\n\[0 \$5\] Command: $/,
    );
    expect(await ada.type("quit")).toBe("Goodbye!");
    expect(await ada.closed).toBe(1000);

    const again = await connect(url, TextPlayer);
    expect(await again.type("ADA")).toBe("Careful: the password will show as you type it.\nPassword: ");
    expect(await again.type("wrong one")).toMatch(/^Wrong password.*\nPassword: $/);
    expect(await again.type("")).toBe("Name: ");
    await again.type("ada");
    expect(await again.type(PASSWORD)).toMatch(/^Welcome back, Ada\./);
  });

  test("names are unique in any case or Unicode form", async () => {
    const { url } = await startDrivenServer();
    for (const name of ["José", "O'Neil", "李明", "constructor"]) await join(url, name);
    for (const name of ["JOSE\u0301", "o’neil", "李明", "CONSTRUCTOR"]) {
      expect((await (await connect(url)).type(name)).ask).toBe("password");
    }
  });

  test("a bad name is refused with the reason, and asked for again", async () => {
    const visitor = await connect((await startDrivenServer()).url);
    for (const name of ["", "A", "7up", "Ada Lovelace", "B\u043Eb", "B\u200Bob", "Teacher", "quit", "x".repeat(21)]) {
      expect(await visitor.type(name)).toMatchObject({ ok: false, code: "bad_name", ask: "name" });
    }
  });

  test("of two who pick one name at once, exactly one gets it", async () => {
    const { url } = await startDrivenServer();
    const rivals = [await connect(url), await connect(url)];
    for (const rival of rivals) await rival.type("Ada");
    const replies = await Promise.all(rivals.map((rival, i) => rival.type(`password ${i}`)));
    expect(replies.filter((reply) => reply.ok)).toHaveLength(1);
    expect(replies.find((reply) => !reply.ok)).toMatchObject({ code: "name_taken", ask: "name" });
  });

  test("a join code is asked of new players only", async () => {
    const { url } = await startDrivenServer(["--join-code", "Tulip"]);
    const ada = await connect(url);
    expect(await ada.type("Ada")).toMatchObject({ ask: "code", prompt: "Join code: " });
    expect(await ada.type("daisy")).toMatchObject({ ok: false, code: "wrong_code", ask: "code" });
    expect(await ada.type(" tulip ")).toMatchObject({ ask: "newPassword", secret: true });
    await ada.type(PASSWORD);
    expect(await (await connect(url)).type("Ada")).toMatchObject({ ask: "password", secret: true });
  });

  test("lines sent before sign-in has finished run in order", async () => {
    const ada = await connect((await startDrivenServer()).url, TextPlayer);
    ada.socket.send(`Ada\r\n${PASSWORD}\nbuy 2\n`);
    ada.socket.send("quit");
    await ada.closed;
    const replies = ada.frames.slice(3).filter((frame) => !frame.includes("Errand"));
    expect(replies).toEqual(["You bought 2 seeds.\n[0 $3] Command: ", "Goodbye!"]);
  });

  test("a class on one address all gets in, typos and all, and all come back", async () => {
    const { url } = await startDrivenServer(["--join-code", "tulip"]);
    const names = Array.from({ length: 40 }, (_, i) => `Pupil${i}`);
    const tokens = await Promise.all(
      names.map(async (name, i) => {
        const pupil = await connect(url);
        const { resume } = await pupil.type(name, ...(i % 2 ? ["tulpi", "tuilp"] : []), "tulip", PASSWORD);
        pupil.socket.terminate();
        return resume;
      }),
    );
    const back = await Promise.all(
      names.map(async (name, i) => {
        const pupil = await connect(url);
        return i % 2 ? pupil.request({ resume: tokens[i] }) : pupil.type(name, "typo typo", PASSWORD);
      }),
    );
    expect(back.map((reply) => reply.state.name)).toEqual(names);
  });
});

describe("one character, one connection", () => {
  test("the newest sign-in takes over from a frozen one, whose later lines do nothing", async () => {
    const { url } = await startDrivenServer();
    const frozen = await join(url, "Ada");
    frozen.socket.pause();
    const fresh = await join(url, "Ada");
    frozen.socket.send(JSON.stringify({ id: 9, line: "deposit 100" }));
    frozen.socket.resume();
    expect(await frozen.closed).toBe(4001);
    expect(frozen.frames.at(-1)).toEqual({
      type: "event",
      kind: "goodbye",
      lines: [expect.stringMatching(/somewhere else/)],
    });
    const who = await fresh.type("who");
    expect(who.text).toMatch(/^1 player in town/);
    expect(who.state.garden.zuckerdollars).toBe(5);
  });

  test("a client that reconnects unasked does not take the player back", async () => {
    const { url } = await startDrivenServer();
    const { token } = await join(url, "Ada");
    expect((await (await connect(url)).request({ resume: token, rejoin: true })).ok).toBe(true);
    const newer = await joinAsText(url, "Ada");
    const older = await connect(url);
    older.socket.send(JSON.stringify({ id: 1, resume: token, rejoin: true }));
    expect(await older.closed).toBe(4001);
    expect(await newer.type("buy 1")).toMatch(/^You bought 1 seed\./);
  });
});

describe("resume tokens", () => {
  test("one works after a restart, and a made-up one does not", async () => {
    const first = await startDrivenServer();
    const { token } = await join(first.url, "Ada");
    await first.stop();
    const visitor = await connect((await startDrivenServer([], first.folder)).url);
    for (const resume of [`${token}x`, "", "1", "constructor"]) {
      expect(await visitor.request({ resume })).toMatchObject({ ok: false, code: "bad_token", ask: "name" });
    }
    expect(await visitor.request({ resume: token })).toMatchObject({ ok: true, resume: token, state: { name: "Ada" } });
    expect(await visitor.request({ resume: token })).toMatchObject({ ok: false, code: "not_allowed" });
  });

  test.each(["kick Ada", "ban Ada", "password Ada"])("%s revokes it", async (line) => {
    const { url } = await startDrivenServer();
    const { token } = await join(url, "Ada");
    await (await joinAsTeacher(url)).type(line);
    expect((await (await connect(url)).request({ resume: token })).code).toBe("bad_token");
  });

  test("a new password from a teacher signs out whoever had the old one", async () => {
    const { url } = await startDrivenServer();
    const ada = await join(url, "Ada");
    const issued = await (await joinAsTeacher(url)).type("password Ada");
    expect(await ada.closed).toBe(4003);
    expect(ada.frames.at(-1).text).toMatch(/new password, so you are signed out/);
    expect(JSON.stringify(ada.frames)).not.toContain(/Ada: (\S+)/.exec(issued.text)[1]);
  });

  test("a password change revokes it, and gives a new one", async () => {
    const { url } = await startDrivenServer();
    const ada = await join(url, "Ada");
    expect(await ada.type("password", "not it")).toMatchObject({ code: "wrong_password", ask: "password" });
    const changed = await ada.type(PASSWORD, "a new one");
    expect(changed.text).toBe("Your password is changed.");
    const visitor = await connect(url);
    expect((await visitor.request({ resume: ada.token })).code).toBe("bad_token");
    expect((await visitor.request({ resume: changed.resume })).ok).toBe(true);
    expect((await join(url, "Ada", { password: "a new one" })).state.name).toBe("Ada");
  });
});

describe("secrets", () => {
  test("a one-time password works once", async () => {
    const { url } = await startDrivenServer();
    await join(url, "Ada");
    const ada = await connect(url);
    await ada.type("Ada", "what was it?");
    const [, once] = /Ada: (\S+)/.exec((await (await joinAsTeacher(url)).type("password ada")).text);
    expect((await ada.type(PASSWORD)).code).toBe("wrong_password");
    expect((await ada.type(once)).ask).toBe("newPassword");
    expect((await ada.type("my very own")).state.name).toBe("Ada");
    expect((await (await connect(url)).type("Ada", once)).code).toBe("wrong_password");
  });

  test("a one-time password may be pasted with spaces or typed in capitals, and a chosen one may not", async () => {
    const { url } = await startDrivenServer(["--rate-limit", 0]);
    await join(url, "Ada");
    const [, once] = /Ada: (\S+)/.exec((await (await joinAsTeacher(url)).type("password ada")).text);
    const ada = await connect(url);
    const padded = [` ${once}`, `${once} `, `\t${once}\u00A0`, `\u200B${once}`, ` ${once.toUpperCase()} `];
    for (const typed of [...padded, ...["", " ", " - ", "\u2013"].map((dash) => once.replace("-", dash))]) {
      expect((await ada.type("Ada", typed)).ask).toBe("newPassword");
      await ada.type("");
    }
    expect((await ada.type("Ada", `${once}x`)).code).toBe("wrong_password");
    await ada.type(once, " My Own ");
    const again = await connect(url);
    await again.type("Ada");
    for (const typed of ["My Own", " my own "]) expect((await again.type(typed)).code).toBe("wrong_password");
    expect((await again.type(" My Own ")).state.name).toBe("Ada");
  });

  test("five wrong tries slow a name, and its owner waits 5 seconds at most", async () => {
    const server = await startDrivenServer();
    await join(server.url, "Ada");
    const guesser = await connect(server.url);
    expect((await guesser.type("Ada", "one", "two", "three", "four")).text).not.toMatch(/5 seconds/);
    expect((await guesser.type("five")).text).toMatch(/one try every 5 seconds/);

    const owner = await connect(server.url);
    await owner.type("Ada");
    const tries = [guesser.type("six"), owner.type(PASSWORD)];
    expect((await join(server.url, "Bob")).state.name).toBe("Bob");
    await server.advance(4999);
    expect(owner.state).toBeUndefined();
    await server.advance(1);
    expect((await Promise.all(tries)).map((reply) => reply.ok)).toEqual([false, true]);
  });

  test("none is repeated in a reply or a log, even when typed in the wrong place", async () => {
    const server = await startDrivenServer();
    const ada = await join(server.url, "Ada");
    expect(await ada.type("teacher", "hunter2-key")).toMatchObject({ code: "wrong_key", ask: "key", secret: true });
    await ada.type("");
    expect((await ada.type("password hunter2")).ok).toBe(false);
    expect((await ada.type(`teacher ${TEACHER_KEY}`)).ok).toBe(false);
    await ada.type("teacher", TEACHER_KEY, "password hunter2", "log");
    const everything = JSON.stringify([ada.frames, server.logs]);
    for (const secret of ["hunter2", TEACHER_KEY, PASSWORD]) expect(everything).not.toContain(secret);
  });
});

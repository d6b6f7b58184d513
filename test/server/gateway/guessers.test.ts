import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { CodeGuard } from "../../../server/gateway/sign-in/code-guard.ts";
import { AT_ONCE, HashQueue } from "../../../server/gateway/sign-in/hash-queue.ts";
import { ManualClock } from "../../support/clock.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher, PASSWORD, TextPlayer } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const asker = (world, address = "10.0.0.1") => ({ world, client: { isOpen: true, addresses: [address, "", ""] } });

/** A queue whose jobs each take a turn of the event loop. `ask` resolves with a refusal's code, if there is one. */
function watchedQueue() {
  const queue = new HashQueue(true);
  const started = [];
  const work = (label) => () => (started.push(label), new Promise(setImmediate));
  const ask = (who, name, label = name) => queue.run(who, name, work(label)).catch(({ code }) => code);
  return { queue, started, work, ask };
}

describe("whose hash runs next", () => {
  test("one name runs one at a time, so another starts at once", async () => {
    const { started, ask } = watchedQueue();
    const jobs = [...times(150, () => ask(asker("elm"), "ada")), ask(asker("elm"), "bob")];
    expect(started).toEqual(["ada", "bob"]);
    await Promise.all(jobs);
    expect(started).toHaveLength(151);
  });

  test("a class on one address gets every thread in its order, and another world need not wait for it", async () => {
    const { started, ask } = watchedQueue();
    const names = times(40, (i) => `pupil${i}`);
    const jobs = [...names.map((name) => ask(asker("elm"), name)), ask(asker("oak"), "bob")];
    expect(started).toHaveLength(AT_ONCE);
    await Promise.all(jobs);
    expect(started.indexOf("bob")).toBe(AT_ONCE + 1);
    expect(started.filter((name) => name !== "bob")).toEqual(names);
  });

  test("guessing at many names does not hold up the rest of their world", async () => {
    const { queue, started, ask } = watchedQueue();
    const jobs = times(AT_ONCE, (i) => ask(asker("elm"), `early${i}`));
    for (let i = 0; i < 150; i++) {
      queue.noteWrong(asker("elm"), `name${i}`);
      jobs.push(ask(asker("elm"), `name${i}`));
    }
    await Promise.all([...jobs, ask(asker("elm"), "bob")]);
    expect(started.indexOf("bob")).toBe(AT_ONCE + 1);
  });

  test.each([
    ["comes from another address", "10.0.0.2", false],
    ["has not been wrong before", "10.0.0.1", true],
  ])("a name's owner who %s passes its guessers", async (_, address, wrongBefore) => {
    const { queue, started, ask } = watchedQueue();
    const guess = () => {
      const guesser = asker("elm");
      if (wrongBefore) queue.noteWrong(guesser, "ada");
      return ask(guesser, "ada");
    };
    await Promise.all([...times(75, guess), ask(asker("elm", address), "ada", "owner"), ...times(75, guess)]);
    expect(started.indexOf("owner")).toBe(2);
  });

  test("a full queue refuses the guessers, and neither the owner nor anybody else", async () => {
    const { ask } = watchedQueue();
    const guesses = times(700, () => ask(asker("elm"), "ada"));
    const others = [ask(asker("elm"), "ada"), ...times(30, (i) => ask(asker(i % 2 ? "elm" : "oak"), `pupil${i}`))];
    expect(await Promise.all(others)).not.toContain("busy");
    expect((await Promise.all(guesses)).filter((code) => code === "busy")).toHaveLength(731 - 500 - AT_ONCE);
  });

  test("those who have gone are not hashed for, and take no room", async () => {
    const { started, ask } = watchedQueue();
    const leaver = asker("elm");
    const left = times(500, (i) => ask(leaver, `name${i}`, "leaver"));
    leaver.client.isOpen = false;
    expect(await Promise.all(times(400, (i) => ask(asker("elm"), `pupil${i}`)))).not.toContain("busy");
    await Promise.all(left);
    expect(started.filter((label) => label === "leaver")).toHaveLength(AT_ONCE);
  });
});

describe("with 60 guessers at work", () => {
  const FLAGS = ["--password-cost", 13, "--world", "elm", "--world", "oak", "--join-code", "elm=tulip"];

  /** Sends all the guesses, and resolves with a function that counts their answers. */
  async function guessOn(sockets, guess) {
    let answered = 0;
    for (const { socket } of sockets) socket.on("message", () => answered++).send(guess);
    await Promise.all(sockets.map(({ socket }) => (socket.ping(), once(socket, "pong"))));
    return () => answered;
  }

  test("on Ada's password, Bob and Ada get in before most of them are answered", async () => {
    const server = await startDrivenServer(FLAGS);
    await join(server.url, "Ada", { code: "tulip" });
    const [ada, bob] = [await connect(server.url), await connect(`${server.url}/w/oak`)];
    const guessers = await Promise.all(times(60, () => connect(server.url, TextPlayer)));
    await Promise.all([bob.type("Bob"), ...[ada, ...guessers].map((each) => each.type("Ada"))]);
    const answered = await guessOn(guessers, "a guess");
    const replies = Promise.all([bob.type(PASSWORD), ada.type(PASSWORD)]);
    ada.socket.ping();
    await once(ada.socket, "pong");
    await server.advance(5000);
    expect((await replies).map(({ state }) => state.name)).toEqual(["Bob", "Ada"]);
    expect(answered()).toBeLessThan(45);
  });

  test("on a board, a pupil of that world signs up before most of them are answered", async () => {
    const { url } = await startDrivenServer(FLAGS);
    const guessers = await Promise.all(times(60, () => connect(`${url}/w/elm/board`, TextPlayer)));
    const answered = await guessOn(guessers, "a guess");
    await join(url, "Bob", { code: "tulip" });
    expect(answered()).toBeLessThan(45);
  });

  test("on an export, a teacher of another world gets in before most of them are answered", async () => {
    const { url, http } = await startDrivenServer(FLAGS);
    const download = (world, key) =>
      fetch(`${http}/w/${world}/scores.csv`, { headers: { authorization: `Bearer ${key}` } });
    let answered = 0;
    const guesses = times(60, () => download("elm", "a guess").then(() => answered++, String));
    await Promise.race(guesses);
    expect((await (await joinAsTeacher(`${url}/w/oak`)).type("roster")).ok).toBe(true);
    expect((await download("oak", TEACHER_KEY)).status).toBe(200);
    expect(answered).toBeLessThan(45);
  });
});

describe("guessing the join code", () => {
  const turnOfLoop = () => new Promise(setImmediate);

  function guarded() {
    const clock = new ManualClock();
    const guard = new CodeGuard(clock, true);
    const answers = [];
    const send = (typed, { client } = asker("elm")) =>
      void guard.matches("tulip", typed, client).then((isRight) => answers.push(isRight));
    const after = (ms) => clock.advance(ms, turnOfLoop).then(turnOfLoop);
    return { answers, send, after };
  }

  test("is one try in 2 seconds after the first 100, whatever addresses are claimed", async () => {
    const { answers, send, after } = guarded();
    times(1000, (i) => send(`guess${i}`, asker("elm", `10.0.${i}.1`)));
    send("tulip");
    await after(10_000);
    expect(answers).toEqual(times(105, () => false));
  });

  test("a lecture hall on one address never waits, though each makes two typos", async () => {
    const { answers, send, after } = guarded();
    times(500, () => ["tulpi", "tuilp", "tulip"].forEach((typed) => send(typed)));
    await after(0);
    expect(answers).toHaveLength(1500);
  });

  test("a class gets past a guesser at another address in two turns", async () => {
    const { answers, send, after } = guarded();
    times(1000, () => send("guess", asker("elm", "10.6.6.6")));
    times(30, () => send("tulip"));
    await after(4000);
    expect(answers.filter(Boolean)).toHaveLength(30);
  });

  test("new names and the board share one allowance, and another world has its own", async () => {
    const server = await startDrivenServer(["--world", "elm,oak", "--join-code", "tulip"]);
    const guessers = await Promise.all(times(25, () => connect(server.url)));
    await Promise.all(guessers.map((each, i) => each.type(...times(4, (n) => [`New${i}x${n}`, "guess", ""]).flat())));
    const [board, ada] = [await connect(`${server.url}/w/elm/board`, TextPlayer), await connect(server.url)];
    await ada.type("Ada");
    board.socket.send("tulip");
    const asked = ada.type("tulip");
    await join(`${server.url}/w/oak`, "Bob", { code: "tulip" });
    expect([board.frames.length, ada.frames.length]).toEqual([1, 2]);
    await server.advance(2000);
    expect((await asked).ask).toBe("newPassword");
    await board.hears(/"type":"board"/);
  });
});

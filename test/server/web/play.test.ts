import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join, joinAsTeacher, PASSWORD } from "../../support/players.ts";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  alterFrames,
  overflowing,
  PHONE,
  shown,
  signUp,
  stored,
  type,
  typed,
  useBrowser,
} from "./browser.ts";
import { networkTo } from "./network.ts";
import { useWorlds } from "./worlds.ts";

const focused = (page) => page.evaluate("document.activeElement.id");

function paste(page, text) {
  return page.locator("#line").evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

describe.skipIf(lacks("chromium"))("the play page", () => {
  const open = useBrowser();
  const newWorld = useWorlds(20, ["--rate-limit", 0]);

  async function play(options = {}, server = newWorld()) {
    const page = await open(server.http, options);
    await signUp(page, "Ada");
    return { server, page };
  }

  test("a student signs up and plays from the keyboard, in light and in dark", async () => {
    const page = await open(newWorld().http);
    await shown(page, "#prompt").toBe("Name:");
    expect(await accessibilityFaults(page)).toEqual([]);
    await signUp(page, "Ada");
    await type(page, "buy 5", "plant", "plnt", "farm start", "buy grubs", "sleep");
    await shown(page, "#day").toBe("Town day 2, Tuesday");
    await shown(page, "[role=log]").toContain("You bought 5 seeds.");
    await shown(page, ".refusal").toContain("What did you say?");
    await shown(page, "#garden").toContain("5 flowers");
    await shown(page, "#farm-purse").toBe("$89.60");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("secrets are hidden, typed twice when new, and kept nowhere", async () => {
    const page = await open(newWorld().http);
    await shown(page, "#prompt").toBe("Name:");
    await type(page, "Ada", PASSWORD);
    await shown(page, "#question").toBe("Type it again:");
    expect(await page.getAttribute("#line", "type")).toBe("password");
    await type(page, "a typo");
    await shown(page, ".refusal").toContain("did not match");
    await type(page, PASSWORD, PASSWORD, `teacher ${TEACHER_KEY}`, "", "teacher", TEACHER_KEY, "roster");
    await shown(page, ".typed").toMatch(/roster$/);

    let seen = (await page.content()) + (await stored(page));
    for (const key of ["ArrowUp", "Control+z", "Control+y"].flatMap((each) => Array(8).fill(each))) {
      await page.keyboard.press(key);
      seen += await page.inputValue("#line");
    }
    for (const secret of [PASSWORD, "a typo", TEACHER_KEY]) expect(seen).not.toContain(secret);
  });

  test("the status counts ticks by itself, and a harvest leaves a half-typed line alone", async () => {
    const server = await startDrivenServer();
    const page = await open(server.http);
    await signUp(page, "Ada");
    await type(page, "buy 1", "plant");
    await page.keyboard.type("say hel");
    await shown(page, "#countdown").toMatch(/night in 0:[0-2]\d/i);
    await expect.poll(() => page.locator("#crop").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await server.advance(10_000);
    await shown(page, ".harvest").toMatch(/flower/);
    await page.keyboard.type("lo");
    await typed(page).toBe("say hello");
  });

  test("Tab completes commands and names, and never traps the keyboard", async () => {
    const { server, page } = await play();
    await join(server.url, "Bertie");
    await page.keyboard.type("tel");
    await page.keyboard.press("Tab");
    await typed(page).toBe("tell ");
    await page.keyboard.type("b");
    await page.keyboard.press("Tab");
    await typed(page).toBe("tell Bertie ");
    await page.fill("#line", "ask landlord about ");
    await page.keyboard.press("Tab");
    await shown(page, "#choices").toContain("rent");
    await shown(page, "#choices").not.toContain("seeds");

    await page.keyboard.press("Escape");
    await page.keyboard.type("s");
    await page.keyboard.press("Tab");
    await shown(page, "#choices").toMatch(/say.*sleep/s);
    expect(await focused(page)).toBe("line");
    await page.keyboard.press("Tab");
    expect(await focused(page)).not.toBe("line");

    await page.fill("#line", "");
    await page.keyboard.press("Tab");
    expect(await focused(page)).not.toBe("line");
  });

  test("the arrow keys recall earlier lines and keep the draft", async () => {
    const { page } = await play();
    await type(page, "look", "time");
    await shown(page, ".typed").toMatch(/time$/);
    await page.keyboard.type("dra");
    const lines = [];
    for (const key of ["Up", "Up", "Up", "Down", "Down"]) {
      await page.keyboard.press(`Arrow${key}`);
      lines.push(await page.inputValue("#line"));
    }
    expect(lines).toEqual(["time", "look", "look", "time", "dra"]);
  });

  test("a phone completes and recalls by touch, and nothing spills sideways", async () => {
    const { page } = await play(PHONE);
    await page.keyboard.type("m");
    await page.tap("#complete");
    await page.locator("#choices").getByRole("button", { name: "map" }).tap();
    await page.getByRole("button", { name: "Send" }).tap();
    await shown(page, "#log").toMatch(/lawns -+ square -+ coop/);
    await page.tap("#earlier");
    await typed(page).toBe("map");
    expect(await focused(page)).toBe("line");
    expect(await overflowing(page, "html, main, #entry, #log p")).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("talk made of HTML stays text", async () => {
    const { server, page } = await play();
    const markup = `<img src="/assets/icon.svg"><script>document.title = "changed"</script> &amp;`;
    await (await join(server.url, "Bo")).type(`say ${markup}`);
    await type(page, `say ${markup}`);
    await shown(page, ".talk").toContain(markup);
    await shown(page, ".reply").toContain(markup);
    expect(await page.locator("#log p :is(img, script)").count()).toBe(0);
  });

  test("pasted lines run in order, and a huge paste is refused whole", async () => {
    const { page } = await play();
    await paste(page, "deposit 1\n".repeat(5000));
    await shown(page, ".refusal").toMatch(/^Not sent: only 200 lines[^\n]*$/);
    await paste(page, "deposit 10\r\nbuy 15\nplant\nloo");
    await shown(page, "#garden").toMatch(/\$0.*15 growing/s);
    await typed(page).toBe("loo");
  });

  test("the scrollback is bounded, and holds still for somebody reading back", async () => {
    const { server, page } = await play();
    await paste(page, `${"commands\n".repeat(150)}deposit 1\n`);
    await shown(page, "#garden-purse").toBe("$6");
    expect(await page.locator("#log p").count()).toBeLessThanOrEqual(2000);
    expect(await page.innerText("#log")).not.toContain("Name:");

    await page.keyboard.press("PageUp");
    await page.evaluate("new Promise(requestAnimationFrame)");
    await (await join(server.url, "Bo")).type("say psst");
    await shown(page, ".talk").toContain("psst");
    const isAtEnd = () =>
      page.locator("#log").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2);
    expect(await isAtEnd()).toBe(false);
    await page.click("#latest");
    expect(await isAtEnd()).toBe(true);
  });

  test("it comes back after the server is killed, and after a reload", async () => {
    const data = ["--data", tempFolder()];
    const { server, page } = await play({ restarts: true }, await startServer(["--tick-ms", 0, ...data]));
    await type(page, "deposit 20");
    await shown(page, "#garden-purse").toBe("$25");
    await server.kill();
    await shown(page, "#trouble").toContain("not answering");
    await type(page, "deposit 1");
    await shown(page, ".warning").toContain("Not sent");
    expect(await accessibilityFaults(page)).toEqual([]);

    await startServer([...data, "--port", server.port]);
    await shown(page, ".notice").toContain("Connected again.");
    await page.keyboard.press("Enter");
    await shown(page, "#garden-purse").toBe("$26");
    await page.reload();
    await shown(page, "#garden-purse").toBe("$26");
  });

  test("a line whose reply is lost is reported, and not sent again", async () => {
    const loseDepositReply = (page) =>
      page.routeWebSocket(/./, (socket) => {
        socket.connectToServer().onMessage((frame) => {
          if (frame.includes("You now have")) void socket.close({ code: 4999 });
          else socket.send(frame);
        });
      });
    const { page } = await play({ before: loseDepositReply });
    await paste(page, "deposit 10\ndeposit 100\n");
    await shown(page, ".warning").toMatch(/"deposit 10" got no answer.*Not sent: 1 more line/s);
    await shown(page, "#garden-purse").toBe("$15");
  });

  test("a half-typed password is wiped when the link breaks", async () => {
    const network = await networkTo(newWorld());
    const page = await open(network.http, { restarts: true });
    await shown(page, "#prompt").toBe("Name:");
    await type(page, "Ada");
    await shown(page, "#prompt").toBe("Choose a password:");
    await page.keyboard.type("corr");
    network.cut();
    await typed(page).toBe("");
  });

  test.each([
    ["quit", (page) => type(page, "quit")],
    ["a sign-in elsewhere", (_, server) => join(server.url, "Ada")],
  ])("after %s it stays out and forgets the token", async (_, leave) => {
    const { server, page } = await play();
    expect(await stored(page)).toMatch(/^\[\{\},\{"zuckerville resume/);
    await leave(page, server);
    await shown(page, "#again").toBe("Play again");
    expect(await stored(page)).toBe('[{},{},""]');
    expect(await page.locator(".warning").count()).toBe(0);
    await page.keyboard.press("Enter");
    await page.getByLabel("Name:").waitFor();
  });

  test("typing goes to the line, whatever was clicked last", async () => {
    const { server, page } = await play();
    await type(page, "commands", "commands", "commands", "commands", "deposit 1");
    await shown(page, "#garden-purse").toBe("$6");
    await page.keyboard.press("PageUp");
    await page.evaluate("new Promise(requestAnimationFrame)");
    await (await join(server.url, "Bo")).type("say psst");
    for (const [selector, clickCount] of [
      ["#latest", 1],
      ["#farm-purse", 1],
      ["h1", 1],
      ["#day", 2],
      ["#log p >> nth=-1", 3],
    ]) {
      await page.click(selector, { clickCount });
      await page.keyboard.type("say hi");
      await typed(page).toBe("say hi");
      await page.keyboard.press("Escape");
    }
  });

  test("a mod's panel, a new place, the works and an unknown kind of event are all shown", async () => {
    const news = { type: "event", kind: "sky", lines: ["A comet."] };
    const additions = {
      room: "orchard",
      works: { finished: 2 },
      panels: [{ name: "fishing", lines: ["<b>3</b> caught"] }],
    };
    const { page } = await play({
      before: alterFrames((frame) =>
        frame.state ? [{ ...frame, state: { ...frame.state, ...additions } }, news] : [frame],
      ),
    });
    await shown(page, ".other").toMatch(/^Fishing\s+<b>3<\/b> caught$/);
    await shown(page, "#whereabouts").toBe("Ada · orchard");
    await shown(page, "#log > div:not([class])").toContain("A comet.");
    const skyline = await page.evaluate("getComputedStyle(sky, '::after').backgroundImage");
    expect(skyline.match(/[\w-]+(?=\.svg)/g)).toEqual(["bandstand", "pond", "town"]);
  });

  test("the moves and the skyline follow the town's news, with nothing typed", async () => {
    let isRaised = false;
    const before = alterFrames((frame) => {
      isRaised ||= frame.kind === "announcement";
      if (frame.kind === "announcement") return { type: "event", kind: "news", lines: ["The bandstand is up."] };
      if (!isRaised || !frame.moves) return frame;
      return { ...frame, state: { ...frame.state, works: { finished: 1 } }, moves: [{ label: "Drum", line: "drum" }] };
    });
    const server = newWorld();
    const teacher = await joinAsTeacher(server.url);
    const { page } = await play({ before }, server);
    await shown(page, "#moves").not.toBe("");
    await teacher.type("announce Look up");
    await shown(page, "#moves").toBe("Drum");
    await page.locator("#sky.bandstand").waitFor();
  });

  test("it plays a classic table", async () => {
    const page = await open(`${newWorld().origin}/classic/zuckerville`);
    await shown(page, "#prompt").toBe("[0 $5] Command:");
    await type(page, "buy 5");
    await shown(page, "#prompt").toBe("[1 $0] Command:");
  });
});

import { describe, expect, test } from "vitest";
import { IN_TOWN, scriptedServer, WELCOME } from "../shared/client/scripted-server.ts";
import { lacks } from "../support/programs.ts";
import { KEY, openTerminal } from "./pseudo-terminal.ts";
import { CLEAN_EXIT, COMMAND } from "./seats.ts";

const PASSWORD_QUESTION = { prompt: "Password: ", ask: "password", secret: true };
/** Page Up, Insert, F1, F5, Linux's F1, Ctrl-Shift-F5, Alt-X, Shift-Enter twice over, a click, a terminal's report. */
const IDLE_KEYS = ["[5~", "[2~", "OP", "[15~", "[[A", "[15;6~", "x", "[27;2;13~", "[13;2u", "[<0;12;7M", "[?1;2c"]
  .map((code) => `\x1b${code}`)
  .join("")
  .concat("\x00\x07\x0f\x12\x16\x18\x1a\x1d");

/** A terminal at a command prompt, and the server's end of its socket. */
async function inTown(env) {
  const server = await scriptedServer();
  const terminal = openTerminal([server.url], { env });
  const peer = await server.accept({ ...WELCOME, ask: undefined, ...IN_TOWN });
  async function sent(keys, reply = IN_TOWN) {
    terminal.type(`${keys}\r`);
    return (await peer.answer(reply)).line;
  }
  await terminal.cursorAfter(COMMAND);
  return { terminal, peer, sent };
}

describe.skipIf(lacks("python3") || process.platform === "win32")("in a real terminal", () => {
  test("a key with no job does nothing, in a command or a password", async () => {
    const { sent } = await inTown();
    expect(await sent(`pass${IDLE_KEYS}word`, PASSWORD_QUESTION)).toBe("password");
    expect(await sent(`sun${IDLE_KEYS}[5~é`)).toBe("sun[5~é");
  });

  test("words are whole words in any script", async () => {
    const { sent } = await inTown();
    for (const word of ["café", "cafe\u0301 ", "Привет", "李明", "O'Neil", "👩‍🌾"]) {
      expect(await sent(`say ${word}\x17`)).toBe("say ");
    }
    expect(await sent("say déjà été\x1b\x7f")).toBe("say déjà ");
    expect(await sent("say déjà été\x1b[1;5D\x1bb<\x1b[1;5C>")).toBe("say <déjà> été");
    expect(await sent("déjà été\x01\x1bd")).toBe(" été");
  });

  test("a dumb terminal edits its own line, shows it once, and still hides a password", async () => {
    const { terminal, sent } = await inTown({ TERM: "dumb" });
    expect(await sent(`oops${KEY.ctrlU}lox\x7fok`, { ...IN_TOWN, lines: ["Grass."] })).toBe("look");
    await terminal.shows(/Command: look\nGrass\.\n.*Command:$/);
    expect(await sent("sta\ttus", PASSWORD_QUESTION)).toBe("sta tus");
    await terminal.cursorAfter("Password: ");
    expect(await sent(`wrong${KEY.ctrlU}sunflowx\x7fer`)).toBe("sunflower");
    await terminal.cursorAfter(COMMAND);
    terminal.type(KEY.ctrlD);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    expect(terminal.written()).not.toMatch(/wrong|sunfl/);
    expect(terminal.written()).not.toContain("\x1b");
  });

  test("chatter is dim, a ribbon stands out, and an unknown kind is plain", async () => {
    const { terminal, peer } = await inTown();
    for (const kind of ["chatter", "ribbon", "constructor"]) peer.send({ type: "event", kind, lines: [`A ${kind}.`] });
    await terminal.shows("A chatter.\nA ribbon.\nA constructor.\n");
    expect(terminal.written()).toContain("\x1b[2mA chatter.");
    expect(["A ribbon", "A constructor"].map(terminal.colourOf)).toEqual([2, -1]);
  });
});

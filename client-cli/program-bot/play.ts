/** Plays in the town for a program, so that it need know nothing of sockets, pauses or rounds. */
import type { State } from "../../shared/protocol.ts";
import { connect, dateOf, type ConnectOptions } from "../bot.ts";
import { Program } from "./program.ts";

const MOST_COMMANDS = 100;
/** These take free text, which runs to the end of the line. */
const TALK =
  /^\s*(['"‘’“”:]|(say|chat|shout|yell|gossip|tell|whisper|reply|emote|announce|describe|note|name|alias|password|teacher)\s)/i;
const YES_OR_NO = /^(y(es)?|no?)$/i;
/** What a move changes, and the passing of ticks does not. */
const HOLDINGS = [
  "place",
  "garden",
  "zuckerdollars",
  "seeds",
  "farm",
  "balanceCents",
  "grubs",
  "eggs",
  "lawns",
  "cashCents",
];

/** The commands are sent one at a time, so that a turn can go on after a pause, and hold more than ten. */
export function commandsIn(line: string): string[] {
  const parts = line.split(";");
  const talk = parts.findIndex((part) => TALK.test(part));
  const commands = talk < 0 ? parts : [...parts.slice(0, talk), parts.slice(talk).join(";")];
  return commands.map((command) => command.trim()).filter(Boolean);
}

function holdingsOf(state: State): string {
  return JSON.stringify(state, HOLDINGS);
}

/** Resolves with the program's exit code. */
export async function playProgram(
  address: string,
  options: ConnectOptions,
  command: readonly string[],
): Promise<number> {
  const bot = await connect(address, {
    ...options,
    onMessage: ({ lines }) => lines.forEach((line) => console.log(line)),
  });
  const program = new Program(command);
  let today = "";
  let unsent: string[] = [];
  /** The holdings before the command that awaits its reply. If that is lost, a change shows that it ran. */
  let holdings: string | undefined;
  let inTurn = false;

  /** It is called again on the same day after a pause or a lost link, and then goes on where it stopped. */
  async function turn(state: State): Promise<void> {
    inTurn = true;
    if (dateOf(state) !== today) {
      today = dateOf(state);
      const answer = await program.ask(JSON.stringify(state));
      if (answer === undefined && program.hasEnded) return bot.close();
      unsent = commandsIn(answer ?? "");
      if (unsent.splice(MOST_COMMANDS).length > 0)
        console.error(`Only the first ${MOST_COMMANDS} commands of a line are sent.`);
    } else if (holdings !== undefined && holdings !== holdingsOf(state)) {
      // Its reply was lost, but it ran.
      unsent.shift();
    }
    for (; unsent[0] !== undefined; unsent.shift()) {
      holdings = holdingsOf(bot.state);
      const { ask } = await bot.send(unsent[0]);
      // An open question would take the next command for its answer.
      if (ask && !(ask === "confirm" && YES_OR_NO.test(unsent[1] ?? ""))) {
        const advice = ask === "confirm" ? "To confirm, follow it with: ; yes" : "A bot cannot answer it.";
        console.error(`The town asked a question, so that command was cancelled. ${advice}`);
        await bot.send("");
      }
    }
    holdings = undefined;
    inTurn = false;
    if (!program.hasEnded) return;
    // The program has exited, but its last line still ends the day.
    await bot.send("sleep anyway").finally(() => bot.close());
  }

  const leave = () => inTurn || bot.close();
  program.ended.then(leave, leave);
  try {
    await bot.eachDay(turn);
    return program.hasEnded ? await program.ended : 0;
  } finally {
    program.stop();
  }
}

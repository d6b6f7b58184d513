/** The command line. Each flag also reads an environment variable. */
import { Command, InvalidArgumentError, Option } from "commander";
import { VERSION } from "../../shared/node/package.ts";
import { variable } from "../variables.ts";
import { MOST_TICK_MS } from "../world/core/reader.ts";

export interface Flags {
  port: number;
  telnetPort?: number;
  host: string;
  redis?: string;
  redisCluster?: boolean;
  redisMayLoseMoves?: boolean;
  data?: string;
  world?: string[];
  tickMs?: number;
  dayTicks: number;
  teacherKey?: string[];
  joinCode?: string[];
  rules?: string[];
  town?: string[];
  mod?: string[];
  rateLimit: number;
  passwordCost: number;
  leaseMs: number;
  advertise?: string;
  maxConnections: number;
  allowOrigin?: string[];
  tlsCert?: string;
  tlsKey?: string;
  logLevel: string;
  yes?: boolean;
}

/** Hosting services set these. The flags and Zuckerville's own variables come first. */
const PLAIN_VARIABLES: Record<string, string> = { ZUCKERVILLE_PORT: "PORT", ZUCKERVILLE_REDIS: "REDIS_URL" };

function flag(syntax: string, description: string): Option {
  const option = new Option(syntax, description);
  const own = `ZUCKERVILLE_${option.name().replaceAll("-", "_").toUpperCase()}`;
  const plain = PLAIN_VARIABLES[own];
  for (const name of [own, plain]) if (name && variable(name) === undefined) delete process.env[name];
  return option.env(plain && !(own in process.env) && plain in process.env ? plain : own);
}

function whole(syntax: string, description: string, least: number, most: number): Option {
  return flag(syntax, description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  });
}

/** A variable cannot be repeated, so commas part values too, where `separator` matches. */
function repeatable(syntax: string, description: string, separator: RegExp): Option {
  return flag(syntax, description).argParser((text, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    ...text.split(separator),
  ]);
}

const BEFORE_WORLD = /,(?=[\w-]+=)/;

function options(): Option[] {
  return [
    whole("--port <N>", "port to listen on; 0 picks a free one", 0, 65_535).default(4000),
    whole("--telnet-port <N>", "also serve MUD clients over telnet, unencrypted (default: off)", 0, 65_535),
    flag("--host <HOST>", "0.0.0.0 opens the server to a classroom network").default("127.0.0.1"),
    flag("--redis <URL>", "keep worlds in Redis"),
    flag("--redis-cluster", "the URL names one or more nodes of a Redis Cluster"),
    flag("--redis-may-lose-moves", "use a Redis that says it can lose answered moves or evict worlds"),
    flag("--data <DIR>", "without Redis, keep worlds in this folder (default: ./data)"),
    repeatable(
      "--world <NAME>",
      "one for each class; the first is served at / (default: town, and all that are stored)",
      /,/,
    ),
    whole("--tick-ms <N>", "length of a tick; 0 turns the timer off (default: 1000)", 0, MOST_TICK_MS),
    whole("--day-ticks <N>", "ticks in a day", 1, 100_000).default(30),
    repeatable(
      "--teacher-key <[WORLD=]KEY>",
      "set or replace the teacher key, of 8 or more characters (default: generated)",
      BEFORE_WORLD,
    ),
    repeatable("--join-code <[WORLD=]WORD>", "asked of new players; off drops it", BEFORE_WORLD),
    repeatable("--rules <[WORLD=]FILE>", "JSON overrides of the games' figures", BEFORE_WORLD),
    repeatable("--town <[WORLD=]FILE>", "a YAML file of places, things and folk to add to the town", /,/),
    repeatable("--mod <[WORLD=]FILE>", "a JavaScript file of commands or a game; it is code that you trust", /,/),
    whole("--rate-limit <N>", "lines a second for a connection; 0 lifts every rate and queue limit", 0, 1e6).default(
      20,
    ),
    whole("--password-cost <N>", "log2 of scrypt's N", 4, 20).default(15),
    whole(
      "--lease-ms <N>",
      "how long a world waits for a silent owner, and a line for the store",
      1000,
      60_000,
    ).default(5000),
    flag("--advertise <URL>", "where other servers reach this one (default: the listening address)"),
    whole("--max-connections <N>", "most connections at once", 1, 1e6).default(15_000),
    repeatable("--allow-origin <ORIGIN>", "let pages from this origin connect; * for any", /,/),
    flag("--tls-cert <FILE>", "serve wss:// and https:// with this PEM certificate"),
    flag("--tls-key <FILE>", "and this PEM key"),
    flag("--log-level <LEVEL>", "least severe log line to print")
      .choices(["trace", "debug", "info", "warn", "error", "fatal", "silent"])
      .default("info"),
  ];
}

export interface Invocation {
  command: "serve" | "backup" | "restore" | "worlds" | "erase";
  file: string;
  flags: Flags;
}

/** Exits by itself for `--help`, `--version` and a flag that it cannot read. */
export function readFlags(argv: readonly string[]): Invocation {
  const program = new Command("zuckerville-server")
    .description("Runs Zuckerville, a real-time text MUD for classrooms.")
    .version(VERSION)
    .configureOutput({
      // A mistyped flag may have a secret after its equals sign.
      outputError: (text, write) =>
        write(
          `${text
            .trim()
            .replace(/^error: /, "")
            .replace(/(unknown option '[^=']*)=[^']*/, "$1")
            .replaceAll("\n", " ")}\n`,
        ),
    });
  for (const option of options()) program.addOption(option);
  let chosen: Pick<Invocation, "command" | "file"> = { command: "serve", file: "" };
  program.action(() => undefined);
  const subcommands = [
    ["backup", "write the worlds in --redis or --data to a file"],
    ["restore", "replace worlds in --redis or --data with those in a backup"],
  ] as const;
  for (const [command, description] of subcommands) {
    program
      .command(`${command} <FILE>`)
      .description(`${description}; --world picks some`)
      .action((file: string) => void (chosen = { command, file }));
  }
  program
    .command("worlds")
    .description("list the worlds in --redis or --data")
    .action(() => void (chosen = { command: "worlds", file: "" }));
  const erase = program
    .command("erase")
    .description("delete the world that --world names from --redis or --data")
    .option("--yes", "do not ask first")
    .action(() => void (chosen = { command: "erase", file: "" }));
  program.parse(argv, { from: "user" });
  const flags = { ...program.opts<Flags>(), ...erase.opts<Pick<Flags, "yes">>() };
  // A server's variable may name a whole school, so only the flag says what to erase.
  if (chosen.command === "erase" && program.getOptionValueSource("world") === "env") delete flags.world;
  // A flag outranks a variable, also when they name different stores.
  if (program.getOptionValueSource("data") === "cli" && program.getOptionValueSource("redis") === "env")
    delete flags.redis;
  // Commander takes any value of a switch's variable for "on".
  for (const option of program.options.filter((each) => each.isBoolean() && each.envVar)) {
    const isOff = /^(0|false|no|off)$/i.test(process.env[option.envVar ?? ""] ?? "");
    if (isOff && program.getOptionValueSource(option.attributeName()) === "env") {
      Object.assign(flags, { [option.attributeName()]: false });
    }
  }
  return { ...chosen, flags };
}

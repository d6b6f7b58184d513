import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InvalidArgumentError, Option, program } from "commander";
import { buildOf } from "./earlier-build.mjs";

const THIS_BUILD = fileURLToPath(new URL("../../dist/server/main.js", import.meta.url));

const PARTS = [
  "closed",
  "nightfall",
  "memory",
  "town",
  "deeds",
  "school",
  "scale",
  "nuisance",
  "marking",
  "workshop",
  "lecture",
  "building",
];
const TARGETS = ["redis", "embedded", "echo", "colyseus", "colyseus-redis"];
const PROTOCOLS = ["text", "json"];

const FULL = {
  only: PARTS,
  targets: TARGETS,
  protocols: PROTOCOLS,
  runs: 3,
  worlds: 200,
  seconds: 2,
  // V8 is still compiling a server's hot code several seconds into a class's load, on the same two cores.
  warmUp: 10,
  players: [30, 1000],
  crowd: 10_000,
  townSeconds: 300,
  tickMs: 1000,
  accounts: 20_000,
  signUps: 40,
  nuisanceSeconds: 12,
  submissions: 100,
};

const QUICK = {
  ...FULL,
  runs: 1,
  worlds: 10,
  seconds: 0.2,
  warmUp: 0.1,
  players: [30],
  crowd: 100,
  townSeconds: 1.5,
  tickMs: 50,
  accounts: 200,
  signUps: 4,
  nuisanceSeconds: 0.3,
  submissions: 2,
};

function positive(text) {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

function whole(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

function crowdSize(text) {
  if (whole(text) % 100 === 0) return Number(text);
  throw new InvalidArgumentError("Give a multiple of 100.");
}

function someOf(flag, help, names) {
  return new Option(`${flag} <LIST>`, `${help} (default: ${names.join(",")})`).argParser((text) => {
    const chosen = text.split(",");
    if (chosen.every((name) => names.includes(name))) return names.filter((name) => chosen.includes(name));
    throw new InvalidArgumentError(`Choose from ${names.join(",")}.`);
  });
}

function existing(path) {
  if (existsSync(path)) return resolve(path);
  throw new InvalidArgumentError("There is no such file.");
}

const flags = program
  .name("npm run bench --")
  .description("Measures Zuckerville beside its peers. Data goes in TMPDIR.")
  .addOption(someOf("--only", "parts to run", PARTS))
  .addOption(someOf("--targets", "servers to measure", TARGETS))
  .addOption(someOf("--protocols", "Zuckerville's protocols in the closed loop", PROTOCOLS))
  .option("--runs <N>", `runs of each case (default: ${FULL.runs})`, whole)
  .option("--seconds <N>", `length of a closed-loop run (default: ${FULL.seconds})`, positive)
  .option("--warm-up <N>", `seconds of load before a closed-loop run (default: ${FULL.warmUp})`, positive)
  .option("--players <LIST>", `closed-loop sizes (default: ${FULL.players.join(",")})`, (text) =>
    text.split(",").map(whole),
  )
  .option("--crowd <N>", `players at nightfall and in the large town (default: ${FULL.crowd})`, crowdSize)
  .option("--town-seconds <N>", `length of the large town on Redis (default: ${FULL.townSeconds})`, positive)
  .option("--accounts <N>", `accounts in the larger world (default: ${FULL.accounts})`, crowdSize)
  .option("--profile <DIR>", "write a V8 CPU profile of the server for each measured window")
  .option("--against <COMMIT>", "build an earlier commit, and run it beside this one")
  .addOption(
    new Option("--server <PATH>", "the same, for a main.js that is built already")
      .argParser(existing)
      .conflicts("against"),
  )
  .option("--quick", "small and short: checks that everything works, and judges no timing")
  .parse()
  .opts();

export const options = { ...(flags.quick ? QUICK : FULL), ...flags };

export const builds = [
  { main: THIS_BUILD },
  ...(flags.against ? [{ main: buildOf(flags.against), earlier: flags.against }] : []),
  ...(flags.server ? [{ main: flags.server, earlier: "the other build" }] : []),
];

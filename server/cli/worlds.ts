/** The `worlds` and `erase` commands. Each returns what to print. */
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { columns } from "../../shared/columns.ts";
import { counted, listed } from "../../shared/text.ts";
import { DamagedError, type Lease, type Store } from "../store/port.ts";
import { chosenWorlds } from "./configure.ts";
import type { Flags } from "./flags.ts";
import { failing, openExistingStore, openToCheck, withStore } from "./stores.ts";

const ERASE_LEASE_MS = 5000;

async function contentsOf(store: Store, name: string): Promise<string> {
  try {
    const world = openToCheck(await store.world(name).read());
    return `${counted(world.accountCount, "account")}, day ${world.clock.day}`;
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    return `does not open: ${error.message.split(". ")[0]}`;
  }
}

/** Taking a lease leaves a name in the store even if nothing was ever saved, so such names are left out. */
async function storedNames(store: Store): Promise<string[]> {
  const names = await store.worldNames();
  const exist = await Promise.all(names.map((name) => store.world(name).exists()));
  return names.filter((_, index) => exist[index]);
}

export async function listWorlds(flags: Flags): Promise<string> {
  const list = async (store: Store) => {
    const rows: [string, string][] = [];
    for (const name of await storedNames(store)) {
      const { holder } = await store.world(name).watch();
      rows.push([name, `${await contentsOf(store, name)}${holder ? `, open on ${holder}` : ""}`]);
    }
    if (rows.length === 0) return `There is no world in ${store.description}.`;
    return [`${counted(rows.length, "world")} in ${store.description}:`, ...columns(rows)].join("\n");
  };
  return withStore(openExistingStore(flags), list).catch(failing("Cannot list the worlds"));
}

async function answerTo(question: string): Promise<string | undefined> {
  process.stderr.write(question);
  for await (const line of createInterface({ input: process.stdin, terminal: false })) return line.trim().toLowerCase();
  return undefined;
}

async function eraseFrom(store: Store, names: readonly string[], asks: boolean): Promise<string> {
  const inUse = (name: string) =>
    new Error(`a server is running the world "${name}". Stop that server, wait 5 seconds, and try again.`);
  const targets = [];
  for (const name of names) {
    const world = store.world(name);
    if (!(await world.exists())) {
      throw new Error(`there is no world "${name}" in ${store.description}. To see them: zuckerville-server worlds`);
    }
    const seen = await world.watch();
    if (seen.holder !== null) throw inUse(name);
    targets.push({ name, world, seen, shown: `"${name}" (${await contentsOf(store, name)})` });
  }
  const what = `${listed(targets.map(({ shown }) => shown))} from ${store.description}`;
  if (asks && !/^y(es)?$/.test((await answerTo(`Erase ${what}, for good? Type yes to go on: `)) ?? "")) {
    throw new Error("the answer was not yes, so nothing was erased. To skip the question, add --yes.");
  }
  const lease: Lease = { token: randomUUID(), address: "", ms: ERASE_LEASE_MS };
  try {
    // A claim fails if the world has been opened since it was asked about.
    for (const { name, world, seen } of targets) if (!(await world.claim(lease, seen.incarnation))) throw inUse(name);
    for (const { name, world } of targets) if (!(await world.erase(lease))) throw inUse(name);
  } finally {
    await Promise.allSettled(targets.map(({ world }) => world.release(lease)));
  }
  return `Erased ${what}.`;
}

export async function erase(flags: Flags): Promise<string> {
  const names = chosenWorlds(flags);
  if (!names) throw new Error("Name the world to erase: zuckerville-server erase --world NAME");
  return withStore(openExistingStore(flags), (store) => eraseFrom(store, names, !flags.yes)).catch(
    failing("Cannot erase"),
  );
}

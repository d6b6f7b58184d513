/** Runs Python and JavaScript from the images that the build made. Each thread keeps one machine for each. */
import { readFileSync } from "node:fs";
import { packagePath } from "../../shared/node/package.ts";
import type { Language, Script } from "../command.ts";
import type { FileBytes } from "../files.ts";
import { outcome } from "../outcome.ts";
import { Session } from "../session.ts";
import type { Program, Runner } from "../types.ts";
import { javascript } from "./javascript.ts";
import { Machine, type Snapshot } from "./machine.ts";
import { python } from "./python.ts";

export const INTERPRETERS = { python, javascript };

export function imagePath(name: string): string {
  return packagePath("dist", "sandbox", "images", name);
}

interface Image {
  readonly module: WebAssembly.Module;
  readonly snapshot: Snapshot;
  idle?: Machine | undefined;
}

const images: Partial<Record<Language, Image>> = {};

function loadImage(language: Language): Image {
  const pointers = JSON.parse(readFileSync(imagePath(`${language}.json`), "utf8")) as Omit<Snapshot, "memory">;
  return {
    module: new WebAssembly.Module(readFileSync(imagePath(`${language}.wasm`))),
    snapshot: { ...pointers, memory: readFileSync(imagePath(`${language}.memory`)) },
  };
}

export function wasmRunner(program: Program, files: FileBytes, script: Script): Runner {
  const image = (images[script.language] ??= loadImage(script.language));
  const { fuelPerSecond, run } = INTERPRETERS[script.language];
  const hidden = [...(program.drivers?.keys() ?? [])];
  return {
    kind: "wasm",
    async run(options = {}) {
      // A callback may start a run of its own, which must not get the machine that is in use.
      const machine = image.idle ?? new Machine(image.module, fuelPerSecond);
      image.idle = undefined;
      machine.restore(image.snapshot);
      const session = new Session(options);
      const exit = run(machine, image.snapshot.entry, session, files, { ...script, hidden });
      if (machine.fits(image.snapshot)) image.idle = machine;
      return outcome(program, "wasm", session, exit);
    },
  };
}

/** CPython, which exports only its `main`. The snapshot is taken in the middle of it, and a run calls back in. */
import type { Interpreter } from "./interpreter.ts";
import type { Metered } from "./machine.ts";
import { wasiCalls } from "./wasi.ts";

/** Where a 32-bit CPython keeps an object's type, and a type's function for calling its objects. */
const OB_TYPE = 4;
const TP_CALL = 64;
/** This build's own stack of 512 KiB is full long before Python's check for deep recursion in C. */
const STACK_PAGES = 48;

export const python: Interpreter = {
  fuelPerSecond: 100e6,

  boot(machine, session, guest) {
    const calls = wasiCalls(machine, session, new Map(), "", ["python3", "-uBSP", "-Xutf8", "-c", guest]);
    machine.run(session, calls, (machine.exports as Metered & { _start: () => void })._start);
    machine.exports.memory.grow(STACK_PAGES);
    machine.exports.stack.value = machine.bytes(0).length;
    return JSON.parse(session.output.stdout) as number[];
  },

  run(machine, [main = 0, noArguments = 0], session, files, job) {
    return machine.run(session, wasiCalls(machine, session, files, `${JSON.stringify(job)}\n`), () => {
      const type = machine.view.getUint32(main + OB_TYPE, true);
      machine.exports.table.get(machine.view.getUint32(type + TP_CALL, true))(main, noArguments, 0);
      throw new Error("Python did not exit.");
    });
  },
};

/** QuickJS, with guest/node/ as its stand-in for Node. A value is the address of a box that holds it. */
import type { FileBytes } from "../files.ts";
import { CutShort, type Session } from "../session.ts";
import type { HostCalls } from "./guest/node/host.ts";
import type { Interpreter } from "./interpreter.ts";
import { Exited, type Calls, type Machine, type Metered } from "./machine.ts";

type Name = "_initialize" | "wasm_malloc" | "wasm_free" | `qjs_${Operation}`;
type Operation =
  | ("init" | "eval" | "call" | "free_value" | "free_cstring" | "get_exception" | "get_global" | "is_exception")
  | ("new_string" | "get_string_len" | "new_host_function" | "set_prop_string" | "get_prop_string")
  | ("is_job_pending" | "execute_pending_job" | "set_module_loader" | "set_promise_rejection_handler")
  | ("set_max_stack_size" | "run_gc");
type QuickJs = Metered & Record<Name, (...args: number[]) => number>;

const STACK_BYTES = 512 * 1024;
const SPARE_BYTES = 2 ** 20;

/** Passes text and calls between the two sides. */
class Bridge {
  readonly js: QuickJs;

  constructor(readonly machine: Machine) {
    this.js = machine.exports as QuickJs;
  }

  /** Copies bytes in, with the zero that C expects after them. The caller frees them. */
  put(bytes: Uint8Array): number {
    this.machine.burnBytes(bytes.length);
    const address = this.js.wasm_malloc(bytes.length + 1);
    if (!address) throw new CutShort("memory");
    this.machine.bytes(address).set(bytes);
    this.machine.view.setUint8(address + bytes.length, 0);
    return address;
  }

  lend<Result>(content: string | Uint8Array, use: (address: number, length: number) => Result): Result {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const address = this.put(bytes);
    const result = use(address, bytes.length);
    this.js.wasm_free(address);
    return result;
  }

  newString(text: string): number {
    return this.lend(text, this.js.qjs_new_string);
  }

  textOf(value: number): string {
    return this.lend("size", (size) => {
      const address = this.js.qjs_get_string_len(value, size);
      if (!address) throw new CutShort("memory");
      const bytes = this.machine.bytes(address, this.machine.view.getUint32(size, true));
      this.machine.burnBytes(4 * bytes.length);
      const text = Buffer.from(bytes).toString();
      this.js.qjs_free_cstring(address);
      return text;
    });
  }

  cString(address: number): string {
    const rest = this.machine.bytes(address);
    return Buffer.from(rest.subarray(0, rest.indexOf(0))).toString();
  }

  evaluate(code: string, file: string): number {
    return this.lend(code, (address, length) => this.lend(file, (name) => this.js.qjs_eval(address, length, name, 0)));
  }

  /** Calls a function of the guest's, and frees the arguments. If it throws, the result is undefined. */
  call(guest: number, name: string, ...args: number[]): string | undefined {
    const { js } = this;
    const method = this.lend(name, (address) => js.qjs_get_prop_string(guest, address));
    const list = new Uint8Array(Uint32Array.from(args).buffer);
    const result = this.lend(list, (address) => js.qjs_call(method, guest, args.length, address));
    const text = js.qjs_is_exception(result) ? undefined : this.textOf(result);
    for (const value of [method, result, ...args]) js.qjs_free_value(value);
    return text;
  }
}

function hostCalls(machine: Machine, session: Session, files: FileBytes): HostCalls {
  let room = session.limits.fileBytes;
  return {
    stdout: (text) => session.print("stdout", Buffer.from(text)),
    stderr: (text) => session.print("stderr", Buffer.from(text)),
    type: () => session.type(),
    call: (request) => session.callHost(Buffer.from(`${request}\n`)),
    listFiles: () => JSON.stringify([...files.keys()]),
    readFile: (path) => Buffer.from(files.get(path) ?? []).toString(),
    wait: (ms) => machine.wait(Math.min(Number(ms) || 0, 2 ** 31)),
    wrote(bytes) {
      if (!((room -= Number(bytes)) >= 0)) throw new CutShort("files");
    },
    exit(code) {
      throw new Exited(Number(code) & 255);
    },
  };
}

function callsOut(bridge: Bridge, guest: number, host: HostCalls): Calls {
  const { js, machine } = bridge;
  const stringAt = (address: number) => bridge.newString(bridge.cString(address));
  return {
    ...machine.clockAndChance,
    host_call(_name: number, _nameLength: number, _this: number, count: number, list: number) {
      const [name = "", text = "", file = ""] = Array.from({ length: Math.min(count, 3) }, (_, i) =>
        bridge.textOf(machine.view.getUint32(list + 4 * i, true)),
      );
      if (name !== "evaluate") return bridge.newString(host[name as keyof HostCalls](text) ?? "");
      const value = bridge.evaluate(text, file);
      return js.qjs_is_exception(value) ? 0 : value;
    },
    host_module_normalize(importer: number, name: number) {
      const path = bridge.call(guest, "resolveImport", stringAt(importer), stringAt(name));
      return path === undefined ? 0 : bridge.put(Buffer.from(path));
    },
    host_module_load(path: number, length: number) {
      const source = bridge.call(guest, "moduleSource", stringAt(path));
      if (source === undefined) return 0;
      machine.view.setUint32(length, Buffer.byteLength(source), true);
      return bridge.put(Buffer.from(source));
    },
    host_promise_rejection(promise: number, reason: number, isHandled: number) {
      bridge.call(guest, isHandled ? "handled" : "rejected", promise, reason);
    },
  };
}

export const javascript: Interpreter = {
  fuelPerSecond: 100e6,

  boot(machine, session, source) {
    const bridge = new Bridge(machine);
    const { js } = bridge;
    let guest = 0;
    machine.run(session, machine.clockAndChance, () => {
      js._initialize();
      js.qjs_init();
      js.qjs_set_max_stack_size(STACK_BYTES);
      js.qjs_set_module_loader(1);
      js.qjs_set_promise_rejection_handler(1);
      bridge.lend("callHost", (name, length) =>
        js.qjs_set_prop_string(js.qjs_get_global(), name, js.qjs_new_host_function(name, length, 0)),
      );
      guest = bridge.evaluate(`(() => {${source}; return guest})()`, "node:sandbox");
      if (js.qjs_is_exception(guest)) {
        const error = js.qjs_get_exception();
        const stack = bridge.lend("stack", (name) => js.qjs_get_prop_string(error, name));
        session.output.stderr = `${bridge.textOf(error)}\n${bridge.textOf(stack)}`;
      }
      js.qjs_run_gc();
      // A run that fits in what is free leaves the memory at its size, and the machine can be used again.
      js.wasm_free(js.wasm_malloc(SPARE_BYTES));
    });
    return [guest];
  },

  run(machine, [guest = 0], session, files, job) {
    const bridge = new Bridge(machine);
    const { js } = bridge;
    const crash = () => {
      if (bridge.call(guest, "crash", js.qjs_get_exception()) === undefined) throw new Exited(1);
    };
    return machine.run(session, callsOut(bridge, guest, hostCalls(machine, session, files)), () => {
      const start = JSON.stringify({ ...job, chance: machine.randomBytes(16).toString("hex") });
      if (bridge.call(guest, "start", bridge.newString(start)) === undefined) crash();
      // Each turn runs one timer or gives one line of input. The guest exits when there is neither.
      for (;;) {
        while (js.qjs_is_job_pending()) if (js.qjs_execute_pending_job() < 0) crash();
        if (bridge.call(guest, "turn") === undefined) crash();
      }
    });
  },
};

/** This folder runs inside QuickJS, where `node:` imports are plain libraries. This file is its only way out. */
import { Buffer } from "node:buffer";

type HostCall = "stdout" | "stderr" | "type" | "call" | "listFiles" | "readFile" | "wait" | "wrote" | "exit";
export type HostCalls = Record<HostCall, (text: string) => string | void>;

const globals = globalThis as { callHost?: (...args: string[]) => unknown };
const { callHost } = globals;
delete globals.callHost;

export function host(name: HostCall, text: string | number = ""): string {
  return callHost?.(name, String(text)) as string;
}

/** Unlike `eval`, this gives the code a file's name for its errors. */
export function evaluate(code: string, file: string): unknown {
  return callHost?.("evaluate", code, file);
}

export function textOf(data: unknown): string {
  return data instanceof Uint8Array ? Buffer.from(data).toString() : String(data);
}

export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

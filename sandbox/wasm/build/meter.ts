/**
 * Rewrites a WebAssembly module so that it counts its own work and asks before it grows its memory.
 * Code can only repeat through a loop or a call, so those burn fuel, as do bulk copies by their length.
 * The format is that of https://webassembly.github.io/spec/core/binary/.
 */
const SECTION = { custom: 0, global: 6, export: 7, code: 10, data: 11, dataCount: 12 };
const [UNREACHABLE, LOOP, IF, ELSE, END, CALL, CALL_INDIRECT] = [0x00, 0x03, 0x04, 0x05, 0x0b, 0x10, 0x11];
const [GET, SET, MEMORY_SIZE, MEMORY_GROW, I32_CONST, I64_CONST, BULK] = [0x23, 0x24, 0x3f, 0x40, 0x41, 0x42, 0xfc];
const [I32_GT_U, I64_LT_S, I32_ADD, I64_SUB, I64_SHR_U, I64_FROM_U32] = [0x4b, 0x53, 0x6a, 0x7d, 0x88, 0xad];
const [I32, I64, NO_RESULT, MUTABLE, MEMORY_COPY, MEMORY_FILL] = [0x7f, 0x7e, 0x40, 1, 10, 11];
const EXPORT = { table: 1, global: 3 };
/** A bulk copy burns one unit for each 2^5 bytes. */
const BULK_SHIFT = 5;

class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  number(): number {
    let value = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) value += ((byte = this.byte()) % 128) * scale;
    return value;
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  skip(numbers: number): void {
    for (let i = 0; i < numbers; i++) this.number();
  }
}

function number(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))];
}

function sized(...parts: (Uint8Array | number[])[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(number(body.length)), body]);
}

/** An unknown instruction is an error, since guessing its length could let a loop go uncounted. */
function skipOperands(code: Reader, op: number): void {
  const within = (first: number, last: number) => op >= first && op <= last;
  if (within(0x45, 0xc4) || [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(op)) return;
  if (within(0x02, 0x04) || within(0x20, 0x24) || within(0x3f, 0x42) || [0x0c, 0x0d, CALL].includes(op)) code.skip(1);
  else if (within(0x28, 0x3e) || op === CALL_INDIRECT) code.skip(2);
  else if (op === 0x0e) code.skip(code.number() + 1);
  else if (within(0x43, 0x44)) code.take(op === 0x43 ? 4 : 8);
  else throw new Error(`Instruction 0x${op.toString(16)} is not known.`);
}

/** The instructions to add, given the index of the first of our four globals. */
function additions(fuel: number) {
  const [mostPages, refused, operand] = [fuel + 1, fuel + 2, fuel + 3];
  const burn = (amount: number[]) =>
    [
      [GET, fuel, ...amount, I64_SUB, SET, fuel],
      [GET, fuel, I64_CONST, 0, I64_LT_S, IF, NO_RESULT, UNREACHABLE, END],
    ].flat();
  const grow = [
    [SET, operand, GET, operand, MEMORY_SIZE, 0, I32_ADD, GET, mostPages, I32_GT_U],
    [IF, I32, I32_CONST, 1, SET, refused, I32_CONST, 0x7f],
    [ELSE, GET, operand, MEMORY_GROW, 0, END],
  ].flat();
  const bulk = [SET, operand, ...burn([GET, operand, I64_FROM_U32, I64_CONST, BULK_SHIFT, I64_SHR_U]), GET, operand];
  return { step: Buffer.from(burn([I64_CONST, 1])), bulk: Buffer.from(bulk), grow: Buffer.from(grow) };
}

function meterFunction(body: Uint8Array, { step, bulk, grow }: ReturnType<typeof additions>): Buffer {
  const code = new Reader(body);
  code.skip(2 * code.number());
  const locals = body.subarray(0, code.at);
  const parts: Uint8Array[] = [];
  let copied = code.at;
  let calls = false;
  const replace = (from: number, to: number, added: Uint8Array) => {
    parts.push(body.subarray(copied, from), added);
    copied = to;
  };
  while (!code.isDone) {
    const start = code.at;
    const op = code.byte();
    if (op === BULK) {
      const kind = code.number();
      if (kind < 8) continue;
      if (kind !== MEMORY_COPY && kind !== MEMORY_FILL) throw new Error(`Instruction 0xfc ${kind} is not known.`);
      code.skip(kind === MEMORY_COPY ? 2 : 1);
      replace(start, start, bulk);
      continue;
    }
    skipOperands(code, op);
    if (op === LOOP) replace(code.at, code.at, step);
    if (op === MEMORY_GROW) replace(start, code.at, grow);
    calls ||= op === CALL || op === CALL_INDIRECT;
  }
  return sized(locals, calls ? step : [], Buffer.concat(parts), body.subarray(copied));
}

/** Debugging sections are left out. So is the first content of memory, unless `keepData`: a snapshot replaces it. */
export function meter(wasm: Uint8Array, keepData: boolean): Buffer {
  const file = new Reader(wasm);
  const parts = [file.take(8)];
  let fuel = 0;
  while (!file.isDone) {
    const id = file.byte();
    const section = new Reader(file.take(file.number()));
    if (id === SECTION.custom || (!keepData && (id === SECTION.data || id === SECTION.dataCount))) continue;
    const count = section.number();
    let added: (Uint8Array | number[])[] = [];
    let entries = [section.take()];
    if (id === SECTION.global) {
      fuel = count;
      added = [I64, I32, I32, I32].map((type) => [type, MUTABLE, type === I64 ? I64_CONST : I32_CONST, 0, END]);
    } else if (id === SECTION.export) {
      // The compiler keeps the pointer of C's stack in the first global.
      const globals = Object.entries({ stack: 0, fuel, mostPages: fuel + 1, refused: fuel + 2 });
      added = globals.map(([name, index]) => [...sized(Buffer.from(name)), EXPORT.global, index]);
      added.push([...sized(Buffer.from("table")), EXPORT.table, 0]);
    } else if (id === SECTION.code) {
      const bodies = new Reader(Buffer.concat(entries));
      const instructions = additions(fuel);
      entries = Array.from({ length: count }, () => meterFunction(bodies.take(bodies.number()), instructions));
    }
    parts.push(Buffer.of(id), sized(number(count + added.length), Buffer.concat(entries), ...added));
  }
  return Buffer.concat(parts);
}

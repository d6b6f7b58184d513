/** The system as Python sees it: files in memory, three streams and the host's channel, all within the limits. */
import {
  Directory,
  Fd,
  File,
  Inode,
  OpenDirectory,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { FileBytes } from "../files.ts";
import { CutShort, type Session } from "../session.ts";
import { Exited, type Calls, type Machine } from "./machine.ts";

/** A new file or folder counts for this much, as on a disk. */
const ENTRY_BYTES = 4096;
const MOST_PATH_BYTES = 1024;
/** Where each call that takes a path has that path's length. */
const PATH_LENGTHS: Record<string, number[]> = {
  path_create_directory: [2],
  path_filestat_get: [3],
  path_filestat_set_times: [3],
  path_open: [3],
  path_readlink: [2],
  path_remove_directory: [2],
  path_rename: [2, 5],
  path_unlink_file: [2],
};

class Stream extends Fd {
  #unread: Uint8Array = new Uint8Array();

  constructor(private readonly ends: { read?: () => string; write?: (bytes: Uint8Array) => void }) {
    super();
  }

  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  override fd_filestat_get() {
    return { ret: 0, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  override fd_read(size: number) {
    if (this.#unread.length === 0 && size > 0) this.#unread = Buffer.from(this.ends.read?.() ?? "");
    const data = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return { ret: 0, data };
  }

  override fd_write(data: Uint8Array) {
    this.ends.write?.(data);
    return { ret: 0, nwritten: data.length };
  }
}

class Device extends Inode {
  constructor(private readonly stream: Stream) {
    super();
  }

  path_open() {
    return { ret: 0, fd_obj: this.stream };
  }

  stat() {
    return this.stream.fd_filestat_get().filestat;
  }
}

function folderOf(files: Iterable<readonly [string, Inode]>): Directory {
  const root = new Directory([]);
  for (const [path, file] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.contents.get(name) ?? new Directory([]);
      folder.contents.set(name, inner);
      folder = inner as Directory;
    }
    folder.contents.set(names.at(-1) ?? "", file);
  }
  return root;
}

/** `greeting` is the first thing that the channel gives. The snapshot has the channel open, so only a run with `bootArgs` opens it. */
export function wasiCalls(machine: Machine, session: Session, files: FileBytes, greeting: string, bootArgs?: string[]) {
  // The library numbers files across all runs, which would let one run learn of another.
  Object.assign(Inode, { next_ino: 1n });
  let answer = greeting;
  const channel = new Stream({
    write(bytes) {
      answer = session.callHost(bytes);
      machine.burnBytes(20 * (bytes.length + answer.length));
    },
    read() {
      const unread = answer;
      answer = "";
      return unread;
    },
  });
  const stdin = new Stream({ read: () => session.type() });
  const root = folderOf([
    ["dev/host", new Device(channel)],
    ["dev/stdin", new Device(stdin)],
    ["dev/null", new Device(new Stream({}))],
    ["tmp", new Directory([])],
    ["work", new Directory([])],
    ...[...files].map(([path, bytes]) => [`work/${path}`, new File(bytes)] as const),
  ]);
  const fds = [
    stdin,
    new Stream({ write: (bytes) => session.print("stdout", bytes) }),
    new Stream({ write: (bytes) => session.print("stderr", bytes) }),
    new PreopenDirectory("/", root.contents),
    ...(bootArgs ? [] : [channel]),
  ];
  const system = new WASI(bootArgs ?? [], ["PYTHONHASHSEED=0"], fds, { debug: false });
  system.inst = machine;

  let room = session.limits.fileBytes;
  const use = (bytes: number) => {
    if ((room -= Math.max(0, bytes)) < 0) throw new CutShort("files");
  };
  const lengthOf = (vectors: number, count: number) =>
    wasi.Ciovec.read_bytes_array(machine.view, vectors, count).reduce((sum, { buf_len }) => sum + buf_len, 0);
  const exists = (folder: Fd | undefined, path: number, length: number) =>
    folder?.path_filestat_get(0, Buffer.from(machine.bytes(path, length)).toString()).ret === 0;

  /** Charges for a call before the library carries it out, since the library itself has no limits. */
  function charge(name: string, [fd = 0, a = 0, b = 0, c = 0, d = 0]: number[]): void {
    const opened = fds[fd];
    const size = opened instanceof OpenFile ? opened.file.data.length : 0;
    const growTo = (end: number) => {
      if (!(opened instanceof OpenFile)) return;
      use(end - size);
      // The library copies the whole file whenever its size changes.
      machine.burnBytes(size / 4);
    };
    if (/^fd_p?(read|write)$/.test(name)) machine.burnBytes(100 * b + lengthOf(a, b));
    if (name === "fd_write" && opened instanceof OpenFile) growTo(Number(opened.file_pos) + lengthOf(a, b));
    if (name === "fd_pwrite") growTo(c + lengthOf(a, b));
    if (name === "fd_allocate") growTo(a + b);
    if (name === "fd_filestat_set_size") growTo(a);
    // It also lists the whole folder again for each entry.
    if (name === "fd_readdir" && opened instanceof OpenDirectory) machine.burnBytes(b * opened.dir.contents.size);
    if (name === "path_open" && d & wasi.OFLAGS_CREAT && !exists(opened, b, c)) use(ENTRY_BYTES);
    if (name === "path_create_directory") use(ENTRY_BYTES);
  }

  const calls: Calls = {};
  for (const [name, call] of Object.entries(system.wasiImport)) {
    calls[name] = (...args: (number | bigint)[]) => {
      const numbers = args.map(Number);
      if (PATH_LENGTHS[name]?.some((at) => (numbers[at] ?? 0) >>> 0 > MOST_PATH_BYTES)) return wasi.ERRNO_NAMETOOLONG;
      charge(name, numbers);
      return call(...args);
    };
  }
  for (const name of ["path_link", "sock_accept", "sock_recv", "sock_send", "sock_shutdown"])
    calls[name] = () => wasi.ERRNO_NOTSUP;
  return {
    ...calls,
    ...machine.clockAndChance,
    proc_exit(code: number) {
      throw new Exited(code);
    },
    /** Whatever is waited for has happened at once. */
    poll_oneoff(subscriptions: number, events: number, _count: number, eventCount: number) {
      const { userdata, eventtype, timeout } = wasi.Subscription.read_bytes(machine.view, subscriptions);
      // The library reads the flags from the wrong place.
      const isDeadline =
        machine.view.getUint16(subscriptions + 40, true) & wasi.SUBCLOCKFLAGS_SUBSCRIPTION_CLOCK_ABSTIME;
      if (eventtype === wasi.EVENTTYPE_CLOCK) machine.wait(Number(timeout) / 1e6 - (isDeadline ? machine.nowMs() : 0));
      new wasi.Event(userdata, 0, eventtype).write_bytes(machine.view, events);
      machine.view.setUint32(eventCount, 1, true);
    },
  };
}

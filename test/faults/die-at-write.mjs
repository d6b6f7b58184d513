/** Loaded before a server, with --import. It kills it with SIGKILL at the DIE_AT'th moment just before or after a write. */
import { ClassicLevel } from "classic-level";
import { Redis } from "ioredis";

let moments = 0;

function moment() {
  if (++moments === Number(process.env.DIE_AT)) process.kill(process.pid, "SIGKILL");
}

function dieAround(owner, method, isWrite = () => true) {
  const original = owner[method];
  owner[method] = function (...args) {
    if (!isWrite(...args)) return original.apply(this, args);
    moment();
    return original.apply(this, args).finally(moment);
  };
}

// A script with a lease's token, which is a UUID, is a claim or a batch.
const hasToken = (argument) => /^[0-9a-f-]{36}$/.test(String(argument));
dieAround(Redis.prototype, "sendCommand", ({ name, args }) => name.startsWith("eval") && args.some(hasToken));
dieAround(ClassicLevel.prototype, "compactRange");

const batch = Reflect.get(ClassicLevel.prototype, "batch");
ClassicLevel.prototype.batch = function () {
  const operations = batch.call(this);
  dieAround(operations, "write");
  return operations;
};

/** `reload`. The world reads no files, so the server does that part, and says when it has. */
import type { Command, Turn } from "../../core/module.ts";
import { logDeedOnce } from "../../commons/log/log.ts";

export const RELOAD: Command = {
  name: "reload",
  help: "Read this world's --town and --mod files again, with nobody dropped",
  details: ["If one is faulty, it says why and nothing changes. It is safe during a round."],
  teacher: true,
  run(turn) {
    logDeedOnce(turn, "teachers", "asked for a reload");
    turn.dialog = { kind: "reload" };
  },
};

export function reloaded(turn: Turn): void {
  for (const mod of turn.blueprint.having("isMod")) turn.attempt(mod, () => mod.on?.open?.(turn));
  turn.deed({ name: "rebuild", player: turn.me });
  turn.reply(
    "This world now runs on its files as they stand, and nobody was dropped.",
    "Other worlds need a reload of their own. A server that takes this one over reads its own copies first.",
  );
}

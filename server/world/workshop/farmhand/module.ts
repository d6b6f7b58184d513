/** A student's program plays their games: on a copy with `try`, and for real each dawn as a farmhand. */
import { counted } from "../../../../shared/text.ts";
import type { Module } from "../../core/module.ts";
import { NIGHT_HOLDS } from "../../core/time.ts";
import { SWITCHES } from "../../commons/switches/switches.ts";
import { FARMHAND_COMMANDS } from "./commands.ts";
import { FARMHAND_SWITCH, FARMHANDS, OWING } from "./records.ts";
import { TRY, TRY_COMMAND } from "./try.ts";
import { callFarmhands, isNightHeld, SHIFT } from "./work.ts";

export const farmhand: Module = {
  name: "farmhand",
  topic: "workshop",
  records: { player: FARMHANDS },
  commands: [TRY_COMMAND, ...FARMHAND_COMMANDS],
  phrases: { "stop|fire|sack|dismiss farmhand": "farmhand off", "show|see|check farmhand": "farmhand" },
  tasks: [TRY, SHIFT],
  on: {
    open: callFarmhands,
    afterDawn: callFarmhands,
    roundStart: callFarmhands,
    arrive(turn, { missed, joinedRound }) {
      const { untold, days } = FARMHANDS.of(turn, turn.me);
      const last = days.at(-1);
      if (untold > 0 && last) {
        missed.push(`Day ${last.day}: ${last.told}`);
        if (untold > 1) missed.push(`It has had ${counted(untold, "day")} since you left. For more, type: farmhand`);
        FARMHANDS.update(turn, turn.me, { untold: 0 });
      }
      // Night can fall again from now on, and must give a server that has just started time to catch up.
      if (turn.presence.size === 0) callFarmhands(turn, turn.indexed(OWING, true));
      if (joinedRound) callFarmhands(turn, [turn.me]);
    },
  },
  onDeed: {
    resume: (turn) => callFarmhands(turn),
    allow(turn, { thing }) {
      if (thing === FARMHAND_SWITCH.name) callFarmhands(turn);
    },
    // The editor saves as a student types, and a half-written line should not cost them their farmhand.
    save(turn, { player }) {
      if (FARMHANDS.of(turn, player).errors > 0) FARMHANDS.update(turn, player, { errors: 0 });
    },
  },
  adds: [SWITCHES.add(FARMHAND_SWITCH), NIGHT_HOLDS.add(isNightHeld)],
};

import { badUsage, onOrOff } from "../../core/line/arguments.ts";
import type { Command, Module, Setup } from "../../core/module.ts";
import { logDeed } from "../log/log.ts";
import { ALLOWED, setAllowed, SWITCHES } from "./switches.ts";

function allowCommand(setup: Setup): Command {
  const all = setup.all(SWITCHES);
  return {
    name: "allow",
    usage: all.flatMap(({ name }) => [`allow ${name} on`, `allow ${name} off`]),
    help: "Switch a part of the town on or off for the students",
    details: all.flatMap(({ detail }) => detail ?? []),
    teacher: true,
    run(turn, { words: [name, ...rest] }) {
      const chosen = all.find((each) => each.name === name);
      if (!chosen) throw badUsage(...all.map((each) => `allow ${each.name} on|off`));
      const on = onOrOff(rest, `allow ${chosen.name}`);
      setAllowed(turn, chosen, on);
      const deed = `switched ${chosen.name} ${on ? "on" : "off"}`;
      logDeed(turn, "teachers", deed);
      turn.broadcast("notice", [`A teacher has ${deed}.`]);
      turn.deed({ name: "allow", player: turn.me, thing: chosen.name });
    },
  };
}

export const switches: Module = {
  name: "switches",
  topic: "teaching",
  records: { world: ALLOWED },
  commands: (setup) => [allowCommand(setup)],
};

/** What a server's flags do to a world as it opens. */
import { randomInt } from "node:crypto";
import type { Config, WorldConfig } from "./config.ts";
import type { WorldPlan } from "./engine/ownership/site.ts";
import type { TeacherKeys } from "./teacher-keys.ts";
import { foundWorld, setTeacherKey } from "./world/commons/accounts/accounts.ts";
import { runTurn } from "./world/core/run-turn.ts";
import type { World } from "./world/core/world.ts";

const keyIs = (world: string, key: string) =>
  `Teacher key for "${world}": ${key}\nWrite it down: it is shown only once. To use it, join and type: teacher`;
const keyWasShown = (world: string) => `"${world}" keeps its teacher key. If it is lost, add: --teacher-key NEWKEY`;
const keyIsReplaced = (world: string) =>
  `"${world}" has a new teacher key. Its teachers must join and type again: teacher`;

export function planFor(chosen: WorldConfig, config: Config, keys: TeacherKeys, tell: (text: string) => void) {
  const { name, blueprint, rules, teacherKey, isNamed } = chosen;
  const { tickMs, dayTicks, linesPerSecond } = config;
  /** The join code is set once in a run, so that a teacher's later one outlasts the world being let go. */
  let { joinCode } = chosen;
  let hasOpened = false;

  const keepsKey = async ({ meta }: World) =>
    meta.teacherKey !== null && (teacherKey === undefined || (await keys.matches(teacherKey, meta.teacherKey.hash)));
  const newKey = async () =>
    teacherKey === undefined ? keys.generate() : { key: teacherKey, hash: await keys.hash(teacherKey) };

  return {
    name,
    settings: { blueprint, rules, tickMs, dayTicks, limitTalk: linesPerSecond > 0 },
    mayCreate: isNamed,
    async differs(world) {
      if (joinCode === world.meta.joinCode) joinCode = undefined;
      return joinCode !== undefined || !(await keepsKey(world));
    },
    async prepare(world) {
      const stored = world.meta.teacherKey;
      const made = (await keepsKey(world)) ? undefined : await newKey();
      const code = stored ? joinCode : chosen.joinCode;
      runTurn(world, 0, undefined, (turn) => {
        foundWorld(turn, randomInt(2 ** 32));
        if (made) {
          setTeacherKey(turn, made.hash);
        } else if (stored && teacherKey !== undefined) {
          const hash = keys.shared(teacherKey, stored.hash);
          if (hash !== stored.hash) turn.updateMeta({ teacherKey: { ...stored, hash } });
        }
        if (code !== undefined) turn.updateMeta({ joinCode: code });
      });
      return () => {
        if (made && teacherKey === undefined) tell(keyIs(name, made.key));
        else if (made && stored) tell(keyIsReplaced(name));
        else if (teacherKey === undefined && isNamed && !hasOpened) tell(keyWasShown(name));
        joinCode = undefined;
        hasOpened = true;
      };
    },
  } satisfies WorldPlan;
}

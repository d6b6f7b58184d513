/** What a server's flags do to a world as it opens. */
import { randomInt } from "node:crypto";
import type { Config, WorldConfig } from "./config.ts";
import type { WorldPlan } from "./engine/ownership/site.ts";
import type { TeacherKeys } from "./teacher-keys.ts";
import { apply } from "./world/core/inputs/apply.ts";
import type { World } from "./world/core/world.ts";

const keyIs = (world: string, key: string) =>
  `Teacher key for "${world}": ${key}\nWrite it down: it is shown only once. To use it, join and type: teacher`;
const keyWasShown = (world: string) => `"${world}" keeps its teacher key. If it is lost, add: --teacher-key NEWKEY`;
const keyIsReplaced = (world: string) =>
  `"${world}" has a new teacher key. Its teachers must join and type again: teacher`;
const codeWasChanged = (world: string) =>
  `A teacher has changed the join code of "${world}". That stands until --join-code changes. The desk shows it.`;

export function planFor(chosen: WorldConfig, config: Config, keys: TeacherKeys, tell: (text: string) => void) {
  const { name, blueprint, reread, rules, teacherKey, joinCode, isNamed } = chosen;
  const { tickMs, dayTicks, linesPerSecond } = config;
  const settings = { blueprint, rules, tickMs, dayTicks, limitTalk: linesPerSecond > 0 };
  let hasOpened = false;

  const keepsKey = async ({ meta }: World) =>
    meta.teacherKey !== null && (teacherKey === undefined || (await keys.matches(teacherKey, meta.teacherKey.hash)));
  const hasNewCode = ({ meta }: World) => joinCode !== undefined && joinCode !== meta.joinCodeFlag;
  const newKey = async () =>
    teacherKey === undefined ? keys.generate() : { key: teacherKey, hash: await keys.hash(teacherKey) };

  return {
    name,
    settings,
    reread: reread && (async () => ({ ...settings, blueprint: await reread() })),
    mayCreate: isNamed,
    differs: async (world) => hasNewCode(world) || !(await keepsKey(world)),
    async prepare(world) {
      const stored = world.meta.teacherKey;
      const made = (await keepsKey(world)) ? undefined : await newKey();
      const kept = stored && teacherKey !== undefined && !made ? keys.shared(teacherKey, stored.hash) : stored?.hash;
      const hash = made?.hash ?? kept;
      const action = {
        kind: "open",
        seed: randomInt(2 ** 32),
        teacherKey: hash === undefined || hash === stored?.hash ? undefined : { hash, isNew: made !== undefined },
        joinCode: hasNewCode(world) ? joinCode : undefined,
      } as const;
      apply(world, { actor: undefined, nowMs: 0, epochMs: Date.now(), action });
      return () => {
        if (made && teacherKey === undefined) tell(keyIs(name, made.key));
        else if (made && stored) tell(keyIsReplaced(name));
        else if (teacherKey === undefined && isNamed && !hasOpened) tell(keyWasShown(name));
        if (joinCode !== undefined && joinCode !== world.meta.joinCode && !hasOpened) tell(codeWasChanged(name));
        hasOpened = true;
      };
    },
  } satisfies WorldPlan;
}

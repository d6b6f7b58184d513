/** The one table of commands. A command added to any of these lists is known everywhere. */
import type { Town } from "../town.ts";
import { ACCOUNT_COMMANDS } from "./account.ts";
import { CLASSROOM_COMMANDS } from "./classroom.ts";
import type { Command, Topic } from "./command.ts";
import { DAY_COMMANDS } from "./day.ts";
import { FARM_COMMANDS } from "./farm.ts";
import { FIGURE_COMMANDS, RULES_COMMAND } from "./figures.ts";
import { GARDEN_COMMANDS } from "./garden.ts";
import { HELP_COMMAND, namesOf } from "./help.ts";
import { LAWN_COMMANDS } from "./lawns.ts";
import { LESSON_COMMANDS } from "./lesson.ts";
import { LOOKING_COMMANDS, WALKING_COMMANDS } from "./looking.ts";
import { MODERATION_COMMANDS } from "./moderation.ts";
import { PEOPLE_COMMANDS } from "./people.ts";
import { SHOPPING_COMMANDS } from "./shopping.ts";
import { TALK_COMMANDS } from "./talk.ts";
import { TRADING_COMMANDS } from "./trading.ts";

export const TOPICS: readonly Topic[] = [
  { name: "shopping", title: "Shopping, for all three games", commands: SHOPPING_COMMANDS },
  { name: "flowers", title: "The flower garden", commands: GARDEN_COMMANDS },
  { name: "chickens", title: "The chicken farm", commands: FARM_COMMANDS },
  { name: "mowing", title: "The lawns", commands: LAWN_COMMANDS },
  { name: "town", title: "The town", commands: [...LOOKING_COMMANDS, ...DAY_COMMANDS, RULES_COMMAND] },
  { name: "walking", title: "Walking", commands: WALKING_COMMANDS },
  { name: "people", title: "Other people", commands: [...TALK_COMMANDS, ...PEOPLE_COMMANDS] },
  { name: "trade", title: "Gifts and trade", commands: TRADING_COMMANDS },
  { name: "account", title: "Your account", commands: [HELP_COMMAND, ...ACCOUNT_COMMANDS] },
  {
    name: "teaching",
    title: "Teaching",
    commands: [...LESSON_COMMANDS, ...FIGURE_COMMANDS, ...CLASSROOM_COMMANDS, ...MODERATION_COMMANDS],
  },
];

/** The commands as one kind of player sees them. */
export interface Vocabulary {
  readonly topics: readonly Topic[];
  readonly commands: readonly Command[];
  /** By name or alias. Two commands share a name when one takes words after it and the other does not. */
  readonly byName: ReadonlyMap<string, readonly Command[]>;
}

function vocabulary(sees: (command: Command) => boolean): Vocabulary {
  const topics = TOPICS.map(({ name, title, commands }) => ({ name, title, commands: commands.filter(sees) }));
  const commands = topics.flatMap((topic) => topic.commands);
  const byName = new Map<string, Command[]>();
  for (const command of commands) {
    for (const name of namesOf(command)) byName.set(name, [...(byName.get(name) ?? []), command]);
  }
  return { topics: topics.filter((topic) => topic.commands.length > 0), commands, byName };
}

const STUDENT = vocabulary((command) => !command.teacher);
const TEACHER = vocabulary(() => true);

export function vocabularyOf(town: Town, id: number): Vocabulary {
  return town.isTeacher(id) ? TEACHER : STUDENT;
}

/** Finds the module that answers a query, or that started a task. */
import type { TaskKind, WorldReader } from "../module.ts";
import type { Answers, Arguments, Queries } from "./queries.ts";

export function query<Name extends keyof Queries>(
  reader: WorldReader,
  name: Name,
  ...args: Arguments[Name]
): Answers[Name] {
  const handler = reader.blueprint.having("queries").find(({ queries }) => queries?.[name])?.queries?.[name];
  if (!handler) throw new Error(`No module answers the query "${name}".`);
  return handler(reader, ...args);
}

export function taskKindNamed({ blueprint }: WorldReader, name: string): TaskKind {
  const kind = blueprint
    .having("tasks")
    .flatMap(({ tasks = [] }) => tasks)
    .find((each) => each.name === name);
  if (!kind) throw new Error(`No module lists the task "${name}".`);
  return kind;
}

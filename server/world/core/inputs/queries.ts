/** What the gateway can ask of the modules. A query changes nothing. */
import type { Board } from "../../../../shared/board.ts";
import type { Desk, DeskStudent, Watched } from "../../../../shared/desk.ts";
import type { WorldReader } from "../module.ts";

/** Each query's arguments and its answer. A module's `queries` answer them. */
export interface Queries {
  /** Throws a `Refusal` unless this name could sign up now. */
  requireMaySignUp(name: string): void;
  board(world: string): Board;
  desk(world: string, watched: Watched, nowMs: number): { desk: Desk; students: DeskStudent[] };
}

type Arguments = { [Name in keyof Queries]: Parameters<Queries[Name]> };
type Answers = { [Name in keyof Queries]: ReturnType<Queries[Name]> };

export type QueryHandlers = {
  readonly [Name in keyof Queries]?: (reader: WorldReader, ...args: Arguments[Name]) => Answers[Name];
};

export function query<Name extends keyof Queries>(
  reader: WorldReader,
  name: Name,
  ...args: Arguments[Name]
): Answers[Name] {
  const handler = reader.blueprint.having("queries").find(({ queries }) => queries?.[name])?.queries?.[name];
  if (!handler) throw new Error(`No module answers the query "${name}".`);
  return handler(reader, ...args);
}

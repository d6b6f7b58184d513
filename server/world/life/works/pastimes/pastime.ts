/** Something to do at a finished work. None of them pays anything. */
import { LIMITS } from "../../../../../shared/limits.ts";
import type { Suggestion } from "../../../../../shared/protocol.ts";
import { Refusal } from "../../../../../shared/refusal.ts";
import type { Command, Turn, WorldReader } from "../../../core/module.ts";
import { requireUnpaused } from "../../../core/pause.ts";
import { placeOf } from "../../../core/places.ts";
import { tellPlayers } from "../../../core/crowd.ts";
import { isUnbuilt } from "../site.ts";

export interface Pastime {
  /** The id of its work's place. */
  readonly place: string;
  /** It is run only for somebody who is there. */
  readonly command: Command;
  /** How it stands, for `look`. */
  sight(turn: Turn): readonly string[];
  moves(reader: WorldReader, id: number): readonly Suggestion[];
  /** Takes an erased student out of it. */
  erase?(turn: Turn, id: number): void;
}

export function commandOf({ place, command }: Pastime): Command {
  return {
    ...command,
    run(turn, input) {
      if (isUnbuilt(turn, place)) {
        throw new Refusal("not_found", `That needs a ${place}, and the town has yet to build one. See: works`);
      }
      if (placeOf(turn, turn.me).id !== place) {
        throw new Refusal("not_found", `That is done at the ${place}. Type: go ${place}`);
      }
      requireUnpaused(turn);
      command.run(turn, input);
    },
  };
}

/** Tells the others in the actor's place. It has a limit like talk's, or it would be a way to flood them. */
export function tellOnlookers(turn: Turn, ...lines: string[]): void {
  const here = turn.presence.in(placeOf(turn, turn.me).id);
  if (here.size > 1 && !turn.spend("pastime")) {
    const limit = `${LIMITS.talkLines} goes in ${LIMITS.talkWindowMs / 1000} seconds`;
    throw new Refusal("rate_limited", `In company, the limit is ${limit}. Let somebody else have one.`);
  }
  tellPlayers(turn, here, ...lines);
}

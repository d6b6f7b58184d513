/** What bystanders see of a player's deeds. Small shopping is left out, so that it cannot use up their ration. */
import type { Deed, Turn, Listeners } from "../../core/module.ts";
import { nextOf } from "../../core/wording.ts";
import { sendChatter } from "./chatter.ts";

/** The ways to finish a sentence that starts with the player's name. Undefined is for a deed not worth a line. */
type Telling = (deed: Required<Pick<Deed, "count">> & Deed, turn: Turn) => readonly string[] | undefined;

function showDeed(turn: Turn, deed: Deed, telling: Telling, tellsOther: boolean): void {
  const { player } = deed;
  // A crop ripens whether or not its owner is in town.
  if (!turn.presence.has(player)) return;
  const { room } = turn.player(player);
  if (turn.presence.in(room).size < 2) return;
  const choices = telling({ count: 1, ...deed }, turn);
  if (!choices) return;
  sendChatter(turn, {
    to: { room },
    by: player,
    except: tellsOther ? deed.other : undefined,
    line: () => `${turn.name(player)} ${nextOf(turn, choices, deed.name)}`,
  });
}

/** Makes a module's listeners. `toldAlready` has the deeds whose other player hears of them in other words. */
export function seenDeeds(tellings: Readonly<Record<string, Telling>>, toldAlready: readonly string[] = []): Listeners {
  const listeners = Object.entries(tellings).map(([name, telling]) => {
    return [name, (turn: Turn, deed: Deed) => showDeed(turn, deed, telling, toldAlready.includes(name))] as const;
  });
  return Object.fromEntries(listeners);
}

/** The farm, for a student's program. */
import { feedShortfall } from "../../../../shared/games/farm.ts";
import { dollars } from "../../../../shared/money.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed } from "../../core/closed.ts";
import { HANDWORK } from "../../commons/slots/farmhands.ts";
import { joinMarket, leftToday, updateToday } from "./market.ts";
import { farmOf } from "./records.ts";

export const FARM_HANDWORK = HANDWORK.add({
  game: "farm",
  copy: (reader, id) => ({ farm: farmOf(reader, id)?.books ?? null }),
  today(reader, id) {
    const farm = farmOf(reader, id);
    const left = farm && leftToday(reader, farm);
    return left ? { grubsLeft: left.grubs, dozensLeft: left.dozens } : {};
  },
  words({ name, count = 0 }) {
    if (name === "buy") return [`buy ${count} grubs`, `bought ${counted(count, "grub")}`];
    return name === "sell" ? [`sell ${count} dozen`, `sold ${count} dozen`] : ["farm start", "opened a farm"];
  },
  standing({ night, games: { farm } }) {
    if (!night) return farm ? "The farm was shut, as it did no business." : undefined;
    if (night.bankrupt) return "The farm went bankrupt.";
    const unfed = night.sold > 0 ? `, ${night.sold} sold unfed` : "";
    return `Farm: ${dollars(night.farm.balanceCents)}, ${counted(night.farm.chickens, "chicken")}${unfed}.`;
  },
  // An absent owner's farm has no share of a scarce market, and would trade without limit.
  called: joinMarket,
  // A fed farm works while somebody is there, and a farmhand counts unless it only mows or gardens.
  worked(turn, { sawToFarm }) {
    const farm = farmOf(turn, turn.me);
    if (!farm || !sawToFarm || isGameClosed(turn, "farm")) return;
    updateToday(turn, turn.me, { hired: true, ...(feedShortfall(farm.books, turn.rules) === 0 && { tended: true }) });
  },
});

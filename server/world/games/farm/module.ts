/** The chicken farm: feed the flock, sell eggs, and outlast the rising rent. */
import { farmStatus, isOver } from "../../../../shared/games/farm.ts";
import type { State, Suggestion } from "../../../../shared/protocol.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed } from "../../core/closed.ts";
import type { Deed, Module, Turn, WorldReader } from "../../core/module.ts";
import { DAY_PARTS } from "../../commons/days/days.ts";
import { pictureRow } from "../../commons/places/pictures.ts";
import { forecastLines, forecastOf } from "../../commons/rounds/weather.ts";
import { DEBRIEFS } from "../../commons/slots/debrief.ts";
import { STOCKS } from "../../commons/trade/goods.ts";
import { FARM_BELONGINGS } from "./belongings.ts";
import { FARM_COMMANDS, priceLines } from "./commands.ts";
import { FARM_DEBRIEF } from "./debrief.ts";
import { buyableShortfall, FARM_BALANCE, farmLine, farmOverLines, ownDayLines } from "./farms.ts";
import { FARM_ERRANDS, FARM_RIBBONS } from "./goals.ts";
import { FARM_HANDWORK } from "./handwork.ts";
import { GRUB_MERCHANT } from "./grub-merchant.ts";
import { eraseFarmDays, NIGHTS } from "./history.ts";
import { HUNGER, hungerLines, warnOfHunger } from "./hunger.ts";
import { CHORE_JOBS } from "./jobs/chores.ts";
import { SEASONS_JOB } from "./jobs/seasons.ts";
import { SUM_JOBS } from "./jobs/sums.ts";
import { LANDLORD } from "./landlord.ts";
import { allowedNow, closeMarket, joinMarket, releaseShare, releaseSharesAtMidday, updateToday } from "./market.ts";
import { nightfall, skipClosedFarmsNight } from "./night.ts";
import { FARM_GLANCE, SEEN_FARMING } from "./onlookers.ts";
import { FARM_RACE, FARM_SCORE } from "./race.ts";
import { farmOf, FARMS, MARKET } from "./records.ts";
import { FARM_SHOP } from "./shop.ts";
import { FARM_STOCK } from "./stock.ts";
import { FARM_WORDS } from "./words.ts";
import { daysSheet } from "./sheet.ts";

const WARNING_TICKS = 10;
/** A classic farm has its first dozen on this day. */
const FIRST_SALE_DAY = 3;

const isFarmClosed = (reader: WorldReader) => isGameClosed(reader, "farm");

function state(reader: WorldReader, id: number): State["farm"] {
  const own = farmOf(reader, id);
  if (!own) return null;
  const { day, rentCents, balanceCents, chickens, eggs, grubs } = own.books;
  const allowed = allowedNow(reader, own);
  const prices = forecastOf(reader);
  const shown = {
    day,
    rentCents,
    balanceCents,
    chickens,
    eggs,
    grubs,
    maxGrubs: allowed.grubs,
    maxDozens: allowed.dozens,
  };
  return prices ? { ...shown, prices } : shown;
}

function morning(reader: WorldReader, id: number): string[] {
  const own = farmOf(reader, id);
  if (!own || own.isShut) return [];
  const isFirstSale = own.books.day === FIRST_SALE_DAY && allowedNow(reader, own).dozens > 0;
  return [
    farmStatus(own.books, reader.weekday),
    ...forecastLines(reader),
    ...farmOverLines(reader, id),
    ...(isFirstSale ? ["You have a dozen eggs. To sell what you can, type: sell eggs"] : []),
  ];
}

function moves(reader: WorldReader, id: number): Suggestion[] {
  const own = farmOf(reader, id);
  if (!own || isOver(own.books, reader.rules)) return [{ label: "Open a farm", line: "farm start" }];
  return [
    ...(buyableShortfall(reader, own) > 0 ? [{ label: "Buy feed", line: "buy grubs" }] : []),
    ...(allowedNow(reader, own).dozens > 0 ? [{ label: "Sell eggs", line: "sell eggs" }] : []),
  ];
}

/** The days that the actor's farm was shut since it last worked or this was last asked, so that none is told twice. */
function takeShutDays(turn: Turn): number {
  const own = farmOf(turn, turn.me);
  const days = own ? turn.clock.dawns - own.today.on : 0;
  if (days > 0) updateToday(turn, turn.me, {});
  return days;
}

const isFarmGood = ({ thing = "" }: Deed) => FARM_STOCK.goods.includes(thing);

export const farm: Module = {
  name: "farm",
  topic: "chickens",
  title: "The chicken farm",
  howTo: { label: "Chickens", text: "farm start, then each day: buy grubs, sell eggs, sleep" },
  records: { player: FARMS, world: MARKET, night: NIGHTS },
  queries: { days: daysSheet },
  commands: FARM_COMMANDS,
  shop: FARM_SHOP,
  ...FARM_WORDS,
  purse: FARM_BALANCE,
  status: (reader, id, isOwn) => (isOwn || farmOf(reader, id) ? farmLine(reader, id) : "No farm."),
  state,
  moves,
  score: FARM_SCORE,
  look(turn, place) {
    if (place.id === "market") return { lines: priceLines(turn) };
    if (place.id !== "coop") return undefined;
    const flock = pictureRow(["  ,  ", " (o> ", "<_)  "], Math.min(farmOf(turn, turn.me)?.books.chickens ?? 0, 6));
    return { picture: [...flock, `  ${"=".repeat(35)}`], lines: [farmLine(turn, turn.me)] };
  },
  morning,
  on: {
    tick(turn) {
      releaseSharesAtMidday(turn);
      if (turn.ticksLeft === WARNING_TICKS && !isFarmClosed(turn)) warnOfHunger(turn);
    },
    nightfall: (turn) => (isFarmClosed(turn) ? skipClosedFarmsNight(turn) : nightfall(turn)),
    dawn: (turn) => joinMarket(turn, turn.meta.round ? turn.racers : turn.presence.ids()),
    roundStart: (turn) => joinMarket(turn, turn.presence.ids()),
    roundEnd(turn) {
      closeMarket(turn);
      joinMarket(turn, turn.presence.ids());
    },
    arrive(turn, { joinedRound, missed, lines }) {
      if (isFarmClosed(turn)) return;
      const { me } = turn;
      const shutDays = turn.presence.has(me) ? 0 : takeShutDays(turn);
      if (shutDays > 0) missed.push(`Your farm was shut for ${counted(shutDays, "day")}, and lost nothing.`);
      if (farmOf(turn, me) && !joinedRound) lines.push(farmLine(turn, me));
      joinMarket(turn, [me]);
    },
    // Somebody who was signed in has been told of each shut day, and need not be again at their next sign-in.
    leave: (turn) => void takeShutDays(turn),
    erase(turn, id) {
      releaseShare(turn, id);
      eraseFarmDays(turn, id);
    },
  },
  onDeed: {
    ...SEEN_FARMING,
    sleep(turn, { player }) {
      if (isFarmClosed(turn)) return;
      updateToday(turn, player, { tended: true });
      releaseShare(turn, player);
    },
    accept(turn, deed) {
      if (!isFarmGood(deed)) return;
      updateToday(turn, deed.player, { tended: true });
      if (deed.other !== undefined) updateToday(turn, deed.other, { offered: true });
      turn.reply(...hungerLines(turn, deed.player));
    },
  },
  adds: [
    CHORE_JOBS,
    SUM_JOBS,
    SEASONS_JOB,
    FARM_BELONGINGS,
    STOCKS.add(FARM_STOCK),
    FARM_RACE,
    DAY_PARTS.add({ ...HUNGER, notes: ownDayLines }),
    DEBRIEFS.add(FARM_DEBRIEF),
    FARM_GLANCE,
    FARM_ERRANDS,
    FARM_RIBBONS,
    FARM_HANDWORK,
    LANDLORD,
    GRUB_MERCHANT,
  ],
};

import { parseCents, parseCount } from "../../../shared/amounts.ts";
import { columns } from "../../../shared/columns.ts";
import { DOZEN } from "../../../shared/games/farm.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import { updateToday } from "../market.ts";
import { logDeed, logDeedOnce } from "../log.ts";
import { notify } from "../mail.ts";
import { GOODS, type Good, type Offer } from "../records.ts";
import { amountHeld, describeOffer, isGardenGood, requireTrader, shopValue, transfer } from "../trade.ts";
import type { Turn } from "../turn.ts";
import { badUsage, otherPlayer, pageOf } from "./arguments.ts";
import { textAfter, typedWord, type Command, type Input } from "./command.ts";
import { purseNote, withPurse } from "./purse.ts";
import { requireVoice, spendTalk } from "./talk.ts";

const OFFERS_PAGE = 15;
const OFFER_EXAMPLE = "offer 24 eggs for $15";

/** `3 flowers`, `a chicken` or `2 dozen eggs`. */
function parseGoods([amount, ...rest]: readonly string[], example: string): { good: Good; count: number } {
  const noun = rest.join(" ");
  const dozens = /^dozens?( (of )?eggs?)?$/.test(noun);
  const good = dozens ? "egg" : GOODS.find((each) => noun === each || noun === `${each}s`);
  if (!good) throw new Refusal("bad_usage", `Say how many seeds, flowers, grubs, eggs or chickens. Try: ${example}`);
  return { good, count: (amount === "a" || amount === "an" ? 1 : parseCount(amount, example)) * (dozens ? DOZEN : 1) };
}

function requireGoods(turn: Turn, good: Good, count: number): void {
  const held = amountHeld(turn, turn.me, `${good}s`);
  if (held < count)
    throw new Refusal(
      "not_enough_goods",
      `You have ${held === 0 ? `no ${good}s` : `only ${counted(held, good)}`}. See: status`,
    );
}

function give(turn: Turn, to: number, words: readonly string[]): void {
  const { me } = turn;
  const { good, count } = parseGoods(words, `give ${turn.name(to)} 3 flowers`);
  if (!isGardenGood(good)) {
    throw new Refusal("not_allowed", `Only seeds and flowers can be given. Farm goods are traded: ${OFFER_EXAMPLE}`);
  }
  requireTrader(turn, me, good);
  requireTrader(turn, to, good);
  requireGoods(turn, good, count);
  transfer(turn, me, to, `${good}s`, count);
  const gift = counted(count, good);
  turn.reply(`You give ${turn.name(to)} ${gift}.`);
  // A stream of single flowers could flood a screen or the log, so after a few, gifts arrive quietly.
  if (!turn.spend("dealing")) {
    logDeedOnce(turn, "gave more gifts, too quickly to list");
    return;
  }

  logDeed(turn, `gave ${turn.name(to)} ${gift}`, to);
  if (turn.account(me).muted || turn.account(to).ignoring.includes(me)) return;
  notify(turn, to, "trade", [`${turn.name(me)} gave you ${gift}.`], me);
}

/** The name after `to`, as typed: a command's words lose their quotes, and James' is not James. */
function addressee(input: Input): string | undefined {
  return /\sto\s+(\S+)/i.exec(textAfter(input, 0))?.[1];
}

function parseOffer(turn: Turn, input: Input): Offer {
  const typed = input.words;
  const at = typed.indexOf("to");
  const to = at < 0 ? null : otherPlayer(turn, addressee(input), `${OFFER_EXAMPLE} to NAME`);
  const words = at < 0 ? typed : typed.toSpliced(at, 2);
  const split = words.indexOf("for");
  const [price, ...unit] = words.slice(split + 1);
  const { good, count } = parseGoods(split < 0 ? words : words.slice(0, split), OFFER_EXAMPLE);
  const example = `offer ${counted(count, good)} for $15`;
  if (split < 0 || !/^((zucker)?dollars?)?$/.test(unit.join(" "))) throw badUsage(example);
  const parsePrice = isGardenGood(good) ? parseCount : parseCents;
  return { from: turn.me, to, good, count, price: parsePrice(price, example) };
}

function post(turn: Turn, offer: Offer): void {
  const { from, to, good } = offer;
  requireTrader(turn, from, good);
  if (to !== null) requireTrader(turn, to, good);
  requireGoods(turn, good, offer.count);
  if ([...turn.world.all("offer").values()].filter((each) => each.from === from).length >= LIMITS.openOffers) {
    throw new Refusal("over_limit", `You can have ${LIMITS.openOffers} offers open at once. First: withdraw N`);
  }
  if (to === null) spendTalk(turn);
  else requireVoice(turn);
  const number = turn.meta.offersMade + 1;
  turn.updateMeta({ offersMade: number });
  turn.put("offer", number, offer);
  if (!isGardenGood(good)) updateToday(turn, from, { offered: true });
  const terms = describeOffer(offer);
  const call = `Offer #${number}: ${turn.name(from)} offers ${to === null ? "" : "you "}${terms}${shopValue(offer, turn.rules)}. To take it: accept ${number}`;
  if (to === null || turn.spend("dealing"))
    turn.messages.push({ to: to ?? "market", kind: "talk", lines: [call], speaker: from });
  if (to === null) logDeed(turn, `offered ${terms}`);
  turn.reply(`Offer #${number}: you offer ${to === null ? "anybody" : turn.name(to)} ${terms}, until nightfall.`);
}

function isVisible(turn: Turn, { from, to }: Offer): boolean {
  return to === null || to === turn.me || from === turn.me;
}

function findOffer(turn: Turn, words: readonly string[], verb: string): [number, Offer] {
  const [word, extra] = words.filter((each) => each !== "offer" && each !== "#");
  if (word === undefined) throw new Refusal("bad_usage", `Which offer? See: offers, and give its number: ${verb} 7`);
  if (extra !== undefined) throw badUsage(`${verb} 7`);
  const number = parseCount(word.replace(/^#/, ""), `${verb} 7`);
  const offer = turn.find("offer", number);
  if (offer && isVisible(turn, offer)) return [number, offer];
  throw new Refusal("not_found", `Offer #${number} is not open to you: it may be taken or lapsed. See: offers`);
}

function accept(turn: Turn, number: number, offer: Offer): void {
  const { me } = turn;
  const { from, good, count, price } = offer;
  if (from === me)
    throw new Refusal("not_allowed", `That offer is your own. To take it back, type: withdraw ${number}`);
  requireTrader(turn, me, good);
  requireTrader(turn, from, good);
  if (amountHeld(turn, from, `${good}s`) < count) {
    throw new Refusal("not_enough_goods", `${turn.name(from)} no longer has ${counted(count, good)}. See: offers`);
  }
  const [game, money] = isGardenGood(good)
    ? (["garden", "zuckerdollars"] as const)
    : (["farm", "balanceCents"] as const);
  const terms = describeOffer(offer);
  withPurse(turn, game, () => {
    if (amountHeld(turn, me, money) < price) throw new Refusal("not_enough_money", `You cannot afford ${terms}.`);
    transfer(turn, from, me, `${good}s`, count);
    transfer(turn, me, from, money, price);
    turn.reply(`You bought ${terms} from ${turn.name(from)}.`);
  });
  if (game === "farm") updateToday(turn, me, { tended: true });
  turn.delete("offer", number);
  notify(
    turn,
    from,
    "trade",
    [`${turn.name(me)} accepted offer #${number}: ${terms}.`, ...purseNote(turn, game, from)],
    me,
  );
  logDeed(turn, `bought ${terms} from ${turn.name(from)}`, from);
}

export const TRADING_COMMANDS: Command[] = [
  {
    name: "give",
    usage: ["give NAME N flowers", "give NAME N seeds"],
    help: "Give away seeds or flowers",
    move: true,
    run(turn, input) {
      const { words } = input;
      const nameIsLast = words.length === 4 && words[2] === "to";
      const to = otherPlayer(turn, nameIsLast ? addressee(input) : typedWord(input, 1), "give NAME 3 flowers");
      give(turn, to, nameIsLast ? words.slice(0, 2) : words.slice(1));
    },
  },
  {
    name: "offer",
    usage: ["offer N GOODS for $N", "offer N GOODS for $N to NAME"],
    help: "Offer goods for sale until nightfall, to anybody or to one player",
    details: [
      "Seeds and flowers trade for zuckerdollars. Grubs, eggs and chickens trade for farm dollars.",
      "The goods stay yours until somebody accepts. An open offer is called out at the market.",
    ],
    move: true,
    run: (turn, input) => post(turn, parseOffer(turn, input)),
  },
  {
    name: "offers",
    usage: ["offers", "offers PAGE"],
    help: "See the offers that are open to you",
    run(turn, { words }) {
      const open = [...turn.world.all("offer")].filter(([, offer]) => isVisible(turn, offer));
      const { from, to, footer } = pageOf(open.length, OFFERS_PAGE, words, "offers");
      const rows = open
        .slice(from, to)
        .map(([number, offer]) => [
          `Offer #${number}`,
          turn.name(offer.from),
          describeOffer(offer) + shopValue(offer, turn.rules),
          offer.to === null ? "" : `to ${turn.name(offer.to)}`,
        ]);
      if (rows.length === 0) turn.reply(`No offers are open. To make one, try: ${OFFER_EXAMPLE}`);
      else turn.reply(...columns(rows), ...footer, "To take one, type: accept N");
    },
  },
  {
    name: "accept",
    usage: ["accept N"],
    help: "Pay for an offer and take its goods",
    move: true,
    run: (turn, { words }) => accept(turn, ...findOffer(turn, words, "accept")),
  },
  {
    name: "withdraw",
    usage: ["withdraw N"],
    help: "Take back an offer of yours",
    move: true,
    run(turn, { words }) {
      const [number, offer] = findOffer(turn, words, "withdraw");
      if (offer.from !== turn.me) throw new Refusal("not_allowed", `Offer #${number} is not yours. See: offers`);
      turn.delete("offer", number);
      turn.reply(`Offer #${number} is withdrawn.`);
    },
  },
];

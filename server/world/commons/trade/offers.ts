import { parseCount } from "../../../../shared/amounts.ts";
import { columns } from "../../../../shared/columns.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import type { Suggestion } from "../../../../shared/protocol.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import { isHeardBy } from "../../core/crowd.ts";
import { badUsage, pageOf, slice } from "../../core/line/arguments.ts";
import type { Command, Setup, Turn, WorldReader } from "../../core/module.ts";
import { purseNote, withPurse } from "../../core/purse.ts";
import { story, who } from "../../core/story.ts";
import { logDeed } from "../log/log.ts";
import { notify } from "../news/mail.ts";
import { isAllowed } from "../switches/switches.ts";
import { requireVoice, spendTalk } from "../talk/voice.ts";
import {
  BY_BUYER,
  BY_SELLER,
  describeOffer,
  MONEY,
  OFFERS,
  OFFERS_MADE,
  requireGoods,
  requireTrader,
} from "./goods.ts";
import { shopValue, stockOf, STOCKS, TRADE, transfer, type Offer } from "./goods.ts";
import { NEAR_NIGHT, nightWarning } from "./lapsing.ts";
import { OFFER_EXAMPLE, openGoods, parseOffer } from "./terms.ts";

const PAGE = 15;
const MOST_BUTTONS = 3;

function post(turn: Turn, offer: Offer): void {
  const { from, to, good, count } = offer;
  const stock = stockOf(turn, good);
  requireTrader(turn, from, stock);
  if (to !== null) requireTrader(turn, to, stock);
  requireGoods(turn, good, count);
  if (turn.indexed(BY_SELLER, from).size >= LIMITS.openOffers) {
    throw new Refusal("over_limit", `You can have ${LIMITS.openOffers} offers open at once. First: withdraw N`);
  }
  if (to === null) spendTalk(turn);
  else requireVoice(turn);
  const number = OFFERS_MADE.of(turn).offersMade + 1;
  OFFERS_MADE.update(turn, { offersMade: number });
  turn.put(OFFERS, number, offer);
  const terms = describeOffer(turn, offer);
  const call = `Offer #${number}: ${turn.name(from)} offers ${to === null ? "" : "you "}${terms}${shopValue(turn, offer)}. To take it: accept ${number}`;
  const rooms = [...new Set(["market", turn.player(from).room])].map((room) => ({ room }));
  for (const hearers of to === null ? rooms : turn.spend("dealing") ? [to] : []) {
    turn.send({ to: hearers, kind: "talk", lines: [call], speaker: from });
  }
  // Calling out an offer is talk, and must not push the trades that were made out of the log.
  if (to === null) logDeed(turn, "talk", `offered ${terms}`);
  turn.reply(`Offer #${number}: you offer ${to === null ? "anybody" : turn.name(to)} ${terms}, until nightfall.`);
  if (turn.tickMs > 0 && turn.ticksLeft <= NEAR_NIGHT) turn.reply(nightWarning(turn, [number]));
  turn.deed({ name: "offer", player: from, thing: good, count });
}

function isVisible(turn: Turn, { from, to }: Offer): boolean {
  return to === null || to === turn.me || from === turn.me;
}

function findOffer(turn: Turn, words: readonly string[], verb: string): [number, Offer] {
  const [word, extra] = words.filter((each) => each !== "offer" && each !== "#");
  if (word === undefined) throw new Refusal("bad_usage", `Which offer? See: offers, and give its number: ${verb} 7`);
  if (extra !== undefined) throw badUsage(`${verb} 7`);
  const number = parseCount(word.replace(/^#/, ""), `${verb} 7`);
  const offer = turn.find(OFFERS, number);
  if (offer && isVisible(turn, offer)) return [number, offer];
  throw new Refusal("not_found", `Offer #${number} is not open to you: it may be taken or lapsed. See: offers`);
}

function accept(turn: Turn, number: number, offer: Offer): void {
  const { me } = turn;
  const { from, good, count, price } = offer;
  if (from === me)
    throw new Refusal("not_allowed", `That offer is your own. To take it back, type: withdraw ${number}`);
  const stock = stockOf(turn, good);
  requireTrader(turn, me, stock);
  requireTrader(turn, from, stock);
  if (stock.held(turn, from, good) < count) {
    throw new Refusal("not_enough_goods", `${turn.name(from)} no longer has ${counted(count, good)}. See: offers`);
  }
  const terms = describeOffer(turn, offer);
  withPurse(turn, stock.purse, () => {
    if (stock.held(turn, me, MONEY) < price) throw new Refusal("not_enough_money", `You cannot afford ${terms}.`);
    transfer(turn, stock, from, me, good, count);
    transfer(turn, stock, me, from, MONEY, price);
    turn.reply(`You bought ${terms} from ${turn.name(from)}.`);
  });
  turn.delete(OFFERS, number);
  notify(turn, from, "trade", [
    story`${who(turn, me)} accepted offer #${number}: ${terms}.`,
    ...purseNote(turn, stock.purse, from),
  ]);
  logDeed(turn, "trades", story`bought ${terms} from ${who(turn, from)}`);
  turn.deed({ name: "accept", player: me, other: from, thing: good, count });
}

function listOffers(turn: Turn, words: readonly string[]): void {
  const open = [...turn.all(OFFERS)].filter(([, offer]) => isVisible(turn, offer));
  const { from, to, footer } = pageOf(open.length, PAGE, words, "offers");
  const rows = open
    .slice(from, to)
    .map(([number, offer]) => [
      `Offer #${number}`,
      turn.name(offer.from),
      describeOffer(turn, offer) + shopValue(turn, offer),
      offer.to === null ? "" : `to ${turn.name(offer.to)}`,
    ]);
  const example = openGoods(turn).includes("eggs") ? ` To make one, try: ${OFFER_EXAMPLE}` : "";
  if (rows.length === 0) turn.reply(`No offers are open.${example}`);
  else turn.reply(...columns(rows), ...footer, "To take one, type: accept N");
}

/** Buttons for the offers that a player could take, those made to them first. */
export function acceptMoves(reader: WorldReader, id: number): Suggestion[] {
  if (!isAllowed(reader, TRADE)) return [];
  const numbers = [id, "anybody"].flatMap((buyer) => slice(reader.indexed(BY_BUYER, buyer), 0, PAGE));
  const moves: Suggestion[] = [];
  for (const number of numbers) {
    const offer = reader.find(OFFERS, number);
    if (!offer || offer.from === id || moves.length === MOST_BUTTONS || !isHeardBy(reader, offer.from, id)) continue;
    const stock = stockOf(reader, offer.good);
    if (stock.held(reader, id, MONEY) < offer.price || stock.isRuinous?.(reader, id, offer)) continue;
    moves.push({ label: `Accept ${describeOffer(reader, offer)}`, line: `accept ${number}` });
  }
  return moves;
}

export function offerCommands(setup: Setup): Command[] {
  return [
    {
      name: "offer",
      usage: ["offer N GOODS for $N", "offer N GOODS for $N to NAME"],
      help: "Offer goods for sale until nightfall, to anybody or to one player",
      details: [
        setup
          .all(STOCKS)
          .map(({ detail }) => detail)
          .join(" "),
        "The goods stay yours until somebody accepts. An open offer is called out at the market, and where you stand.",
      ],
      move: true,
      run: (turn, input) => post(turn, parseOffer(turn, input)),
    },
    {
      name: "offers",
      usage: ["offers", "offers PAGE"],
      help: "See the offers that are open to you",
      run: (turn, { words }) => listOffers(turn, words),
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
        turn.delete(OFFERS, number);
        turn.reply(`Offer #${number} is withdrawn.`);
      },
    },
  ];
}

/** A seeded term: four students and a teacher play, talk, trade and race, with restarts in between. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const STUDENTS = ["Ada", "Bob", "Cy", "李明"];

const DAILY = "farm start,buy grubs,buy grubs,sell eggs,sleep,sleep anyway,mow,upgrade,buy 2 seeds,plant".split(",");

const OTHER = `
  fertilize,deposit $10,deposit 60,buy 3,sell 1,buy 900 grubs,sell 5 eggs,sell 12 eggs,sell 2 dozen,buy scissors,
  sell scissors,buy push mower,buy mower,buy fertilizer,buy eggs,sell flowers,buy,sell,shop,reset,farm,prices,status,
  time,rules grubCents,who,top,top all,top farm,top round 1,top lawns 2,look,north,e,s,w,coop,go market,lawns,square,
  say hello,chat hi NAME,emote waves,tell NAME psst,ignore NAME,unignore NAME,ignore,give NAME 1 flower,
  give 1 seed to NAME,give NAME 1 egg,offer 1 egg for $1,offer 2 flowers for 1,offer 1 chicken for 2.50 to NAME,offers,
  accept LAST,accept LAST,withdraw LAST,set pictures off,set pictures on,quit`;

const TEACHING = `
  resume,resume,resume,step,step,step,pause,round start 4,round start 3 scarce,round start 5 lean,round end,pace 0,
  pace 1000,rules set startEggs 30,rules reset,roster,inspect NAME,log,announce Well done NAME,mute NAME,unmute NAME,
  unmute NAME,kick NAME,allow trade on,allow chat on,allow chat off,code tulip,lock,unlock,top,farm start`;

const RULES = { startBalanceCents: 4000, startEggs: 14, teethPayCents: 20_000, winCents: 30_000 };

/** Plays the term, and yields each step with what everybody was sent. */
export function* playTerm(TestTown, seed, steps) {
  const chance = mersenne(seed);
  const pick = (items) => items[uniformInt(chance, 0, items.length - 1)];
  const town = new TestTown({ rules: { ...RULES, marketShare: seed % 2 ? 100 : 70 }, dayTicks: 14 });
  const outcomes = [];
  const act = town.act.bind(town);
  town.act = (...args) => outcomes[outcomes.push(act(...args)) - 1];
  town.teacher();
  let lastOffer = 1;

  function type(name, lines) {
    const player = town.world.presence.has(town.world.idOf(name)) ? town.player(name) : town.join(name);
    const line = pick(lines).trim().replace("NAME", pick(STUDENTS)).replace("LAST", lastOffer);
    if (player.id === null) return { step: `${name} is kept out` };
    const { dialog, text } = player.type(line);
    if (dialog) player.yes();
    // In the first release any line made a farm work that night, and today only business does.
    if (line !== "quit" && player.state.farm && !player.state.round) player.type("buy 1 grub");
    lastOffer = /^Offer #(\d+): you/m.exec(text)?.[1] ?? lastOffer;
    return { step: `${name}: ${line}`, state: player.state };
  }

  for (let i = 0; i < steps; i++) {
    const roll = uniformInt(chance, 1, 100);
    let played = { step: roll === 100 ? "restart" : "ticks" };
    if (roll <= 38) played = type(pick(STUDENTS), DAILY);
    else if (roll <= 78) played = type(pick(STUDENTS), OTHER.split(","));
    else if (roll <= 91) played = type("Teach", TEACHING.split(","));
    else if (roll <= 99) town.tick(pick([1, 4, 9]));
    else town.restart();
    town.idle(0);
    yield { ...played, outcomes: outcomes.splice(0), town };
  }
}

const values = (value) => (value && typeof value === "object" ? Object.values(value).map(values) : value);

/** A step as text, with the first release's fields and kinds of event. Later ones may add others. */
export function transcript({ step, state, outcomes }) {
  const lines = outcomes.flatMap(({ code, lines, prompt, deliveries }) => [
    ...lines,
    ...(code ? [`! ${code}`] : []),
    ...(prompt ? [prompt.trim()] : []),
    ...deliveries
      .filter(({ to, kind }) => to.length > 0 && !["chatter", "ribbon", "errand"].includes(kind))
      .map(({ to, kind, lines }) => `${kind} to ${to.join()}: ${lines.join(" / ")}`.trim()),
  ]);
  const { tick, day, place, asleep, round, garden, farm, lawns } = state ?? {};
  const figures = [tick, day, place, asleep, round?.number, values(garden), values(farm)?.slice(0, 8), values(lawns)];
  return [`> ${step}`, ...lines, ...(state ? [`= ${figures.flat(3).join()}`] : [])].join("\n");
}

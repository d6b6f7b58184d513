/** The simulation's submissions, for a job that needs par. A file is only the number of days in which it wins. */
import { PROGRESS, SUBMISSIONS } from "../../server/world/commons/jobs/records.ts";
import { handedIn } from "../../server/world/commons/jobs/work.ts";
import { PARS } from "../../server/world/workshop/jobs/par.ts";

export const SUBMIT = "submit fleet";
const [PAR_DAYS, CASES, MOST_WAITING] = [4, 10, 5];

export const hasNoRoom = (world, id) =>
  [...world.all(SUBMISSIONS).values()].filter(({ player, mark }) => player === id && !mark).length >= MOST_WAITING;

export const fileFor = ({ number }) => ({ kind: "save", name: "fleet.js", text: String([16, 8, 5, 4][number % 4]) });

/** These stand in for the sandbox and the search. */
export const MARKING = {
  runCase: ({ code }) => ({
    days: Array.from({ length: Number(code.files[code.entry]) }, () => ({ games: { lawns: { won: true } } })),
    printed: "",
  }),
  runSearch: () => ({ days: PAR_DAYS, balanceCents: 0, won: true, plan: [] }),
};

/** For a world as it was left in the store, and the moves that it holds. A move and its submission are one batch. */
export function checkSubmissions(world, referee, moves) {
  referee.marked = 0;
  for (const [id, { jobs }] of world.all(PROGRESS)) {
    const [marked, name] = [jobs[0].attempts, world.name(id)];
    const taken = moves.filter((move) => move.submits && move.name === name).length;
    referee.require(marked === taken, `submission: ${name} has ${marked} marks for ${taken}`);
    referee.marked += marked;
  }
  const taken = moves.filter(({ submits }) => submits).length;
  referee.require(referee.marked === taken, `submission: ${referee.marked} of ${taken} were marked`);
  for (const [id, { mark }] of world.all(SUBMISSIONS)) {
    const deserved = (100 * PAR_DAYS) / Number(handedIn(world, id)?.files["fleet.js"]);
    referee.require(mark?.score === deserved, `submission: it scored ${mark?.score}, and deserved ${deserved}`);
  }
  const pars = world.all(PARS).size;
  referee.require(pars === (taken > 0 ? CASES : 0), `submission: ${pars} pars are stored`);
}

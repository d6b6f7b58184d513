/** Two jobs that teach building: a locked room, and then a thing with a script. */
import { counted, quoted } from "../../../../shared/text.ts";
import type { HomeWalk } from "../../../../shared/workshop/cases.ts";
import type { VisitEffects } from "../../../../shared/workshop/visits.ts";
import { JOBS, type Between, type CaseJob, type Judgement } from "../../commons/slots/jobs.ts";
import { HOME_FILE } from "./records.ts";
import { EXAMPLE, homeStarter } from "./starters.ts";

const WALK = { about: `a visitor to your ${HOME_FILE}`, run: { walk: true } } as const;

const pass = (says: string): Judgement => ({ share: 1, says });
const fail = (says: string): Judgement => ({ share: 0, says });

interface Part {
  readonly hint: string;
  check(home: HomeWalk): Judgement;
}

const PARTS: Readonly<Record<string, Part>> = {
  "a second room": {
    hint: "At home, type: dig north vault. That writes a room under places, and an exit to it.",
    check: ({ rooms }) => (rooms > 1 ? pass : fail)(`Your home has ${counted(rooms, "room")}.`),
  },
  "a locked door": {
    hint: "Change the exit to north: { to: vault, key: brass key }, and put a brass key under items.",
    check: ({ doors: [door] }) =>
      door ? pass(`The door ${door.way} needs the ${door.key}.`) : fail("No room is behind a locked door."),
  },
  "a key to win": {
    hint: "On the near side of the door, give a thing a verb with give: brass key. The key itself must have no place.",
    check: ({ solution }) =>
      solution
        ? pass(`The visitor got in with: ${solution.join("; ")}`)
        : fail("The visitor tried every verb, but no script, and won no key to a locked room."),
  },
  "a clue at the door": {
    hint: "Inside the door's { }, after its key, add a comma and: otherwise: Try the lever.",
    check({ doors }) {
      const door = doors.find(({ hasHint }) => hasHint);
      return door ? pass(`The door ${door.way} has a clue.`) : fail("No locked door has a clue.");
    },
  },
  "a prize": {
    hint: "Under items, add one that lies in the locked room, as in: ruby: { description: Red., place: vault }",
    check: ({ prize }) =>
      prize ? pass(`The visitor came away with the ${prize}.`) : fail("The visitor got nothing in a locked room."),
  },
};

const PUZZLE: CaseJob<string> = {
  name: "puzzle",
  order: 76,
  from: "mayor",
  request: "Tourists will pay to be locked out of a room, I am told. Could your home have one?",
  summary: "Build a locked room in your home",
  teaches: "building, YAML",
  file: "home",
  brief: () => [
    `This job needs no program. In ${HOME_FILE}, a line belongs to the one above it that is indented less.`,
    "Here is a room with a locked door, and a lever that gives its key:",
    ...EXAMPLE.split("\n").map((line) => `  ${line}`),
    "Build one like it, with any names. Then add two things, where a comma parts the fields between { and }:",
    "  A clue, for whoever has no key. Between the door's { }, add a field called otherwise, with your own words.",
    "  A prize. Add a second item, with a description, and a field called place that names the locked room.",
    "To play it yourself, type: home. To play it afresh, type: quests restart",
  ],
  starter: { yaml: homeStarter("A bare room.") },
  max: 10,
  hidden: Object.keys(PARTS).length,
  tests: Object.fromEntries(Object.entries(PARTS).map(([name, { hint }]) => [name, hint])),
  makeCase: (_between, test) => ({ ...WALK, answer: test }),
  judge: ({ home }, test) => (home && PARTS[test]?.check(home)) ?? fail(""),
};

const VISITORS = ["Mabel", "Otto", "Priya", "Quentin", "Rosa", "Sven", "Tamsin", "Ugo", "Vera", "Wendel"];
const GUESSES = ["box", "nut", "eggplant", "stone", "nutmeg", "legging", "an onion", "the moon", "a locked trunk"];
const RIGHT = ["egg", "an egg", "egg please", "it is an egg"];
const MEDAL = "medal";

const anyOf = (all: readonly string[], between: Between) => all[between(0, all.length - 1)] ?? "";

interface Interview {
  readonly test: string;
  readonly player: string;
  readonly lines: readonly string[];
}

function linesFor(test: string, between: Between, isHidden: boolean): string[] {
  if (test === "a greeting") return [`${anyOf(["poke", "rub", "prod"], between)} sphinx`];
  if (test === "the right answer") return [`answer sphinx ${isHidden ? anyOf(RIGHT, between) : "egg"}`];
  const guesses = test === "counting" ? between(3, isHidden ? 6 : 3) : 1;
  return Array.from({ length: guesses }, () => `answer sphinx ${anyOf(GUESSES, between)}`);
}

function isRightReply({ test, player }: Interview, { say, give }: VisitEffects, i: number): boolean {
  if (test === "the right answer") return give.includes(MEDAL);
  if (give.includes(MEDAL) || say.length === 0) return false;
  const words = say.join(" ").toLowerCase();
  if (test === "a greeting") return words.includes(player.toLowerCase());
  return test !== "counting" || words.match(/\d+/g)?.includes(String(i + 1)) === true;
}

function wantedOf({ test, player }: Interview, i: number): string {
  if (test === "the right answer") return "give the medal";
  return `say ${{ "a greeting": `the name ${player}`, counting: `the number ${i + 1}` }[test] ?? "something"}, and give none`;
}

function judgeInterview(interview: Interview, replies: readonly VisitEffects[]): Judgement {
  const wrong = replies.findIndex((reply, i) => !isRightReply(interview, reply, i));
  const shown = wrong < 0 ? replies.length - 1 : wrong;
  const { say = [], give = [] } = replies[shown] ?? {};
  const said = say.length > 0 ? `"${say.join(" ")}"` : "nothing with visit.say";
  const which = replies.length > 1 ? `wrong answer ${shown + 1}` : quoted(interview.lines.join(""));
  const did = `To ${which}, it said ${said} and gave ${give.includes(MEDAL) ? "the" : "no"} medal.`;
  return wrong < 0 ? pass(did) : fail(`${did} It should ${wantedOf(interview, wrong)}.`);
}

function judgeHome({ scripted, items }: HomeWalk): Judgement {
  if (!scripted) return fail(`Nothing that a visitor can reach in your ${HOME_FILE} has this script.`);
  const has = `Your ${scripted} has this script`;
  return items.includes(MEDAL) ? pass(`${has}.`) : fail(`${has}, but items has no medal.`);
}

const SPHINX: CaseJob<Interview | undefined> = {
  name: "sphinx",
  order: 78,
  from: "mayor",
  request: "Every great town has a sphinx. Ours need only know the one riddle.",
  summary: "Script a sphinx that asks your visitors a riddle",
  teaches: "scripted things, dictionaries",
  alsoReads: HOME_FILE,
  brief: () => [
    "A thing with a script answers for itself. When a visitor types a line that names it, the town calls on(visit).",
    "If Otto types answer sphinx an egg, then:",
    '  visit.player   is "Otto"',
    '  visit.verb     is "answer"',
    '  visit.words    is the list ["sphinx", "an", "egg"]',
    "For any verb but answer, ask the riddle with visit.say, and use their name.",
    'For an answer with the word "egg" in it, call visit.give("medal").',
    "For any other answer, say how many they have got wrong: 1, then 2, then 3.",
    'Variables are lost after each line, so count in visit.memory["wrong"]. That dictionary is kept for each visitor.',
    `Last, add the sphinx and the medal to your ${HOME_FILE}. Each goes under its heading, which you may have already:`,
    "  places:",
    "    home:",
    "      things:",
    "        sphinx: { description: Try poke sphinx or answer sphinx WORD., script: sphinx.py }",
    "  items:",
    "    medal: { description: For a riddle. }",
  ],
  starter: {
    py: `def on(visit):
    wrong = visit.memory.get("wrong", 0)  # 0, until you store something there.
    if visit.verb != "answer":
        # Put their name in this.
        visit.say("Stranger, what has no lid, but gold inside?")
    elif "cheese" in visit.words:
        visit.say("Right!")
    else:
        # Add one to wrong, store it in visit.memory["wrong"], and say it.
        visit.say("No.")
`,
    js: `function on(visit) {
  let wrong = visit.memory["wrong"] ?? 0; // 0, until you store something there.
  if (visit.verb !== "answer") {
    // Put their name in this.
    visit.say("Stranger, what has no lid, but gold inside?");
  } else if (visit.words.includes("cheese")) {
    visit.say("Right!");
  } else {
    // Add one to wrong, store it in visit.memory["wrong"], and say it.
    visit.say("No.");
  }
}
`,
  },
  max: 20,
  hidden: 10,
  tests: {
    "a greeting": 'Say visit.player, with no quotes round it, as in: visit.say("Hello", visit.player)',
    "the right answer": 'Look for "egg" anywhere in the list visit.words, and then call visit.give("medal").',
    "a wrong answer": 'Say something, and give no medal. Only the whole word "egg" is right.',
    counting: 'Add one, store it with visit.memory["wrong"] = wrong, and then say it in figures.',
    "in your home": `Type: edit ${HOME_FILE}, and add the sphinx and the medal from the end of the brief.`,
  },
  makeCase(between, test, isHidden) {
    if (test === "in your home") return WALK;
    const [player, lines] = [isHidden ? anyOf(VISITORS, between) : "Nell", linesFor(test, between, isHidden)];
    return {
      about: `${player} types ${lines.length > 1 ? `${lines.length} wrong answers` : lines.join("")}`,
      run: { lines, player, thing: "sphinx", items: [MEDAL] },
      answer: { test, player, lines },
    };
  },
  judge: ({ home, visits = [] }, interview) =>
    interview ? judgeInterview(interview, visits) : home ? judgeHome(home) : fail(""),
};

export const BUILDING_JOBS = JOBS.add(PUZZLE, SPHINX);

/** Asks the town everything that it has an answer for, and then types whatever it says to type. */
import { expect, test } from "vitest";
import { BELONGINGS } from "../../../server/world/commons/places/belongings.ts";
import { LAWNS } from "../../../server/world/games/lawns/records.ts";
import { topicNames } from "../../../server/world/life/townsfolk/conversation.ts";
import { folkInTown } from "../../../server/world/life/townsfolk/folk.ts";
import { openPlaces, placeOf } from "../../../server/world/core/places.ts";
import { PUZZLE, save } from "../../support/homes.ts";
import { TestTown } from "../../support/town.ts";
import { makeReady, setWorks } from "./life/works/site.ts";

const SCENES = {
  "a new town": () => {},
  "a working day": (town, ada) => {
    save(town, ada, PUZZLE);
    ada.type("farm start", "buy grubs", "mow", "buy 2 seeds", "plant", "name chicken Pearl", "sleep", "mow");
  },
  "a bankruptcy and a win": (town, ada) => {
    ada.type("farm start");
    while (ada.state.farm) ada.type("buy 1 grub", "sleep anyway");
    town.act(undefined, (turn) => LAWNS.update(turn, ada.id, { won: true, daysWorked: 22 }));
  },
  "a fair, with a work ready to raise": (town) => {
    while (town.world.weekday !== "Saturday") town.tick(30);
    makeReady(town);
  },
  "a finished town": (town) => setWorks(town, { finished: 4 }),
  "a round of lawns": (town) => town.race("5 lawns"),
  "the end of a round": (town) => {
    const [teacher] = town.race("2");
    while (town.world.meta.round) teacher.confirm("step");
  },
};

/** Each is a place to go to, and a line to type there. */
function questions({ world }, { id }) {
  const { blueprint } = world;
  const { commands, topics } = world.isTeacher(id) ? blueprint.teachers : blueprint.students;
  const names = [...new Set([...commands.values()].map(({ name }) => name))];
  const words = blueprint.having("glossary").flatMap(({ glossary }) => Object.keys(glossary));
  const anywhere = [
    ...names.flatMap((name) => [name, `${name} zzz`, `help ${name}`]),
    ...[...topics.keys(), ...words].map((word) => `help ${word}`),
    ...blueprint.all(BELONGINGS).map((belonging) => `look ${belonging.names[0]}`),
  ];
  return [
    ...anywhere.map((line) => ["square", line]),
    ...openPlaces(world).flatMap((place) =>
      ["look", ...[...place.things.keys()].map((thing) => `look ${thing}`)].map((line) => [place.id, line]),
    ),
    ...folkInTown(world, placeOf(world, id)).flatMap((person) =>
      ["", ...topicNames(world, person)].map((topic) => [person.post.id, `ask the ${person.name} ${topic}`]),
    ),
  ];
}

const ADVICE = /\b(?:[Tt]ype|[Tt]ry|See|or|then|as in): ([^\n]+?)(?=[.,] | or: |\.?$|\))/gm;
/** A form with blanks or choices, or the help's example of a verb that only some things have. */
const NO_LINE = /\b[A-Z]+\b|\||^pull lever$/;

/** Types the lines in a copy of the town, so that one question cannot change the next one's answer. */
function inCopy({ world, nowMs }, name, ...lines) {
  const copy = Object.assign(new TestTown(), { world, nowMs });
  copy.restart();
  copy.join("Bob");
  return copy.join(name).type(...lines);
}

test.each([
  ...Object.keys(SCENES).map((scene) => [scene, "Ada"]),
  ["a new town", "Teach"],
  ["the end of a round", "Teach"],
])("in %s, whatever %s is told to type is understood", (scene, name) => {
  const town = new TestTown();
  SCENES[scene](town, town.join("Ada"));
  town.teacher();
  const followed = questions(town, town.player(name)).flatMap(([place, question]) => {
    const { text } = inCopy(town, name, `go ${place}`, question);
    expect(text, question).not.toMatch(/undefined|NaN|\[object/);
    return [...text.matchAll(ADVICE)].flatMap(([, line]) =>
      NO_LINE.test(line) ? [] : { question, line, code: inCopy(town, name, `go ${place}`, question, line).code },
    );
  });
  expect(followed.length).toBeGreaterThan(200);
  expect(followed.filter(({ code }) => ["unknown_command", "bad_usage", "bad_amount"].includes(code))).toEqual([]);
});

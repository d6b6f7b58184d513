/** The works, in the order that the town builds them, which is also the order of the pages' skylines. */

export const NEEDS = ["flowers", "eggs", "shifts"] as const;
export type Need = (typeof NEEDS)[number];
export type Good = Exclude<Need, "shifts">;
export type Amounts = Readonly<Record<Need, number>>;

/** The most that one player can give in a day. */
export const SHARE: Amounts = { flowers: 5, eggs: 6, shifts: 1 };

export interface Stage {
  readonly sight: string;
  /** What `look` says of each noun in `sight`. */
  readonly things: Readonly<Record<string, string>>;
}

type Lines = readonly [string, ...string[]];

export interface Plan {
  /** The id of its place in server/town/built-in/works.yaml. */
  readonly name: string;
  /** How many days' shares of each need it takes from each builder. */
  readonly days: Amounts;
  /** What there will be to do there. */
  readonly promise: string;
  /** From bare ground to nearly done, in even steps. */
  readonly stages: readonly [Stage, ...Stage[]];
  /** What becomes of each gift. */
  readonly uses: Readonly<Record<Need, Lines>>;
  readonly raising: string;
}

const stage = (sight: string, things: Stage["things"]): Stage => ({ sight, things });

export const PLANS: readonly Plan[] = [
  {
    name: "bandstand",
    // A newcomer has no flowers or eggs on their first day, so those take fewer days than the labour.
    days: { flowers: 4, eggs: 3, shifts: 5 },
    promise: "a band that anybody can join",
    stages: [
      stage("four pegs and some string", {
        pegs: "The mayor put them in personally, and has been resting since.",
        string: "It marks out a bandstand, if you are generous.",
      }),
      stage("a floor, nearly level", { floor: "An egg, set down at one side, leaves by the other." }),
      stage("a ring of posts", { posts: "Eight. The plan says six, but people were keen." }),
      stage("a roof, waiting on the grass", { roof: "Blue, handsome, and ten feet lower than it should be." }),
    ],
    uses: {
      flowers: [
        "They go into the garlands.",
        "They are tied over a mistake in the woodwork.",
        "A bee arrives to inspect the site.",
      ],
      eggs: [
        "They go into the paint. It is an old recipe.",
        "The builders have omelettes, and speed up.",
        "One is dropped, and becomes glue.",
      ],
      shifts: [
        "You saw a plank in half. Luckily, two short ones were wanted.",
        "You hammer in forty nails and one thumb.",
        "You hold the other end of something all morning.",
        "You measure twice and cut once. Then you cut again.",
        "You paint a railing, and a passing pigeon.",
        "You sand the steps until they are nearly a ramp.",
        "You carry a ladder across the square. Everybody ducks.",
      ],
    },
    raising: "The roof rises, wobbles, thinks it over, and stays.",
  },
  {
    name: "pond",
    days: { flowers: 60, eggs: 40, shifts: 90 },
    promise: "stones to skim",
    stages: [
      stage("a spade, stuck in the ground", { spade: "It is the right way up, which is a start." }),
      stage("a dent", { dent: "The mayor calls it phase one." }),
      stage("a hole, and a hill to match", {
        hole: "People come from all over the square to look into it.",
        hill: "It is the hole, inside out.",
      }),
      stage("a large hole with a duck in it", {
        hole: "Dry, so far.",
        duck: "She has seen the plans, and is prepared to wait.",
      }),
      stage("a basin of smooth clay", { basin: "It would hold water.", clay: "Every builder has left a boot in it." }),
      stage("green banks and a shut sluice", {
        banks: "Planted with everything that you brought.",
        sluice: "The river is leaning on the other side of it.",
      }),
    ],
    uses: {
      flowers: ["They are planted along the bank.", "They are told that they are lilies.", "The duck eats only one."],
      eggs: ["They are boiled for the diggers.", "The duck looks at them, and then at you.", "They become sandwiches."],
      shifts: [
        "You dig. There turns out to be more underneath.",
        "You wheel away a barrow of mud, and wear another.",
        "You strike something hard. It is somebody else's spade.",
        "You tread clay until you are an inch taller.",
        "You dig up an old rent book, and quickly bury it again.",
        "You lean on a shovel in a way that inspires others.",
        "You move a worm to safety. It moves back.",
      ],
    },
    raising: "The sluice lifts, the water runs in, and the duck goes up with it.",
  },
  {
    name: "library",
    days: { flowers: 80, eggs: 60, shifts: 120 },
    promise: "a word game for the whole room",
    stages: [
      stage("a sign that says QUIET", { sign: "So far it is working." }),
      stage("a trench, and a lot of bricks", {
        trench: "Deep, like the books will be.",
        bricks: "Somebody has sorted them by author.",
      }),
      stage("a door with no walls", { door: "People wipe their feet anyway.", walls: "Forthcoming." }),
      stage("four walls, open to the sky", { walls: "They meet at the corners, in three cases." }),
      stage("crates of books, out in the damp", {
        crates: "One is marked DICTIONARY: KEEP DRY. It is the one in the puddle.",
        books: "Two are overdue already.",
      }),
      stage("everything but the columns", { columns: "Lying in a row, which makes them rows." }),
    ],
    uses: {
      flowers: ["They are pressed, for bookmarks.", "They are boiled down for ink.", "They are filed under F."],
      eggs: ["The whites go into the bindings.", "They are catalogued, and then eaten.", "They go into the mortar."],
      shifts: [
        "You lay bricks, quietly.",
        "You put up a shelf. It is level if you tilt your head.",
        "You carry in a crate of books, and lose an hour to one of them.",
        "You drop a plank, and are shushed.",
        "You sort the books by swapping neighbours. It takes all day.",
        "You plaster a wall, with your lunch behind it.",
        "You oil the door until it has nothing more to say.",
      ],
    },
    raising: "The columns swing upright, and the whole town cheers in a whisper.",
  },
  {
    name: "clock tower",
    days: { flowers: 100, eggs: 75, shifts: 150 },
    promise: "bells to ring in turn",
    stages: [
      stage("a chalk cross", { cross: "The tower goes here, and then up." }),
      stage("a very solid step", { step: "The first of ninety-nine. Mind it." }),
      stage("stairs that lead nowhere", { stairs: "They are popular at sunset." }),
      stage("half a tower, in scaffolding", {
        tower: "The bottom half, after some debate.",
        scaffolding: "It is better built than the tower.",
      }),
      stage("a tower with a blank face", {
        tower: "It makes the statue look short.",
        face: "It has no idea of the time.",
      }),
      stage("two bells, waiting at the bottom", { bells: "Everybody has just remembered about the stairs." }),
    ],
    uses: {
      flowers: [
        "They go up in a bucket.",
        "They are tucked into the stonework.",
        "The mason puts one behind each ear.",
      ],
      eggs: [
        "They go into the mortar.",
        "One is used to test the height. It is high.",
        "They are timed, for practice.",
      ],
      shifts: [
        "You carry a stone to the top. It was wanted at the bottom.",
        "You fit a cog, and have only two left over.",
        "You paint the number seven. It is a very good seven.",
        "You hold the ladder, and think about things.",
        "You polish a bell until it shows you how tired you look.",
        "You look down. You decide not to do that again.",
        "You work round the clock. It is a short walk.",
      ],
    },
    raising: "The bells climb the tower, and the clock strikes thirteen out of sheer relief.",
  },
];

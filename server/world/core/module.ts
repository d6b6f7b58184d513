/**
 * The interface between the core and every game, feature and mod: what a module declares, and what it is handed.
 * Mods are written against it, so it only ever grows.
 */
import type { Weekday } from "../../../shared/calendar.ts";
import type { EventKind, OpenedFile, RunResult, Suggestion } from "../../../shared/protocol.ts";
import type { Rules } from "../../../shared/rules.ts";
import type { CloseCode } from "../../../shared/wire.ts";
import type { Dice } from "./chance.ts";
import type { ActionKind, Actions, ResultOf } from "./inputs/actions.ts";
import type { Answers, Arguments, Queries } from "./inputs/queries.ts";
import type { Work } from "./inputs/tasks.ts";
import type { Presence } from "./presence.ts";
import type { Account, Clock, Meta, Player } from "./records/core-records.ts";
import type { HeldRecords } from "./records/held-records.ts";
import type { Index, IndexKey, RecordSink, RecordSource, Table } from "./records/table.ts";
import type { Score } from "./score.ts";
import type { Addition, Slot } from "./slot.ts";
import type { Place, Town, TownFault, TownFile, TownSection } from "./town.ts";

export interface OfferedMove extends Suggestion {
  /** Puts it before the moves that do not lead. */
  readonly leads?: boolean;
}

/** A game or a feature. It declares only the parts that it needs. */
export interface Module {
  /** Its records, its JSON state and its `top` list go under this name. */
  readonly name: string;
  /** The server sets this on what it loads with `--mod`. */
  readonly isMod?: true;
  /** `player` is a `playerRecord`, `world` a `worldRecord`, and any other name a `listRecord`. */
  readonly records?: Readonly<Record<string, Table>>;

  /** A function is for commands that follow from the town's data or from other modules. */
  readonly commands?: readonly Command[] | ((setup: Setup) => readonly Command[]);
  /** The help topic of its commands. Without one, that is its name. */
  readonly topic?: string;
  /** The topic's heading. Where modules share a topic, one of them gives it. */
  readonly title?: string;
  /** For a game: its row at the top of `help`, as in "mow once a day". */
  readonly howTo?: { readonly label: string; readonly text: string };
  /** What `help WORD` says of words that are neither commands nor topics. */
  readonly glossary?: Readonly<Record<string, (reader: WorldReader) => readonly string[]>>;
  /**
   * Other ways to put its commands, as in `"sow|scatter [N] [seed]": "plant N"`. They are tried only on a line that
   * was not understood as typed, once its filler (`please`, `the`, `my`) is gone and its numbers are digits.
   * In a pattern, `a|b` is either word, `a_b` is two words, `[a]` may be left out, and a noun may take an s.
   * `...` skips any words. N (an amount), NAME (a word), WORDS and TEXT (left as typed) fill the same blanks in the
   * command. List only what can mean nothing else: a guess belongs in `hints`.
   */
  readonly phrases?: Readonly<Record<string, string>>;
  /** True answers to lines that are no command. A key is a word or a pattern that such a line starts with. */
  readonly hints?: Readonly<Record<string, string>>;
  /** What completion offers for a placeholder in a command's `usage`, such as TOOL. `typed` are the words so far. */
  readonly choices?: Readonly<
    Record<
      string,
      readonly string[] | ((reader: WorldReader, id: number, typed: readonly string[]) => readonly string[])
    >
  >;
  readonly shop?: { readonly buy?: readonly Ware[]; readonly sell?: readonly Ware[] };

  readonly on?: Hooks;
  /** Called when any module reports a deed of that name. A `Refusal` undoes only the listener, and its player is told. */
  readonly onDeed?: Listeners | ((setup: Setup) => Listeners);

  /** Its line in `status`. `isOwn` is false when somebody else is looking. */
  status?(reader: WorldReader, id: number, isOwn: boolean): string;
  /** Its part of the JSON state. This runs for every reply, so keep it quick. */
  state?(reader: WorldReader, id: number): unknown;
  /** What it adds to `look` in a place. */
  look?(turn: Turn, place: Place): Sight | undefined;
  /** What it tells a signed-in player at dawn. */
  morning?(reader: WorldReader, id: number): readonly string[];
  /** The moves that make sense now, which a phone offers as buttons. */
  moves?(reader: WorldReader, id: number): readonly OfferedMove[];
  readonly purse?: Purse;
  /** This makes it a game: it is ranked, exported, and starts afresh in a round. */
  readonly score?: Score<WorldReader>;

  /** The parts of the town's files that it reads. */
  readonly sections?: readonly TownSection[];
  /** What it puts in other modules' slots. */
  readonly adds?: readonly Addition[];
  /** The kinds of input and query that it handles for the gateway. */
  readonly actions?: ActionHandlers;
  readonly queries?: QueryHandlers;
  /** The kinds of slow work that it starts. */
  readonly tasks?: readonly TaskKind[];
}

/** Each throws a `Refusal` to change nothing. */
export type ActionHandlers = { readonly [Kind in ActionKind]?: (turn: Turn, action: Actions[Kind]) => ResultOf<Kind> };

export type QueryHandlers = {
  readonly [Name in keyof Queries]?: (reader: WorldReader, ...args: Arguments[Name]) => Answers[Name];
};

/**
 * A module lists these under `tasks`. Tasks are not stored: one that must survive a restart has a record, from which
 * the module's `open` hook starts it again.
 */
export interface TaskKind<About = unknown, Request = unknown, Result = unknown> {
  readonly name: string;
  readonly work: Work;
  /** Called when the task's turn comes. The requests are worked one by one. Undefined drops a task that is not needed now. */
  prepare(reader: WorldReader, about: About): readonly Request[] | undefined;
  /** A turn with no actor, in a world that has moved on since `prepare`. */
  finish?(turn: Turn, about: About, results: readonly Result[]): void;
  /** `prepare` threw, or three times running the work threw or its thread died. That is logged. */
  fail?(turn: Turn, about: About): void;
}

/** A hook that throws changes nothing, and is logged. Whatever called it goes on. */
export interface Hooks {
  /** A server has loaded the world, and nobody is in it yet. A mod's is also called after `reload`. */
  open?(turn: Turn): void;
  /** A record has reached its `dueAt` tick. `id` is its player's, or 0 for the world's record. */
  due?(turn: Turn, id: number): void;
  /** A tick has passed that does not end the day. Sleep skips these. Touch no player here without need. */
  tick?(turn: Turn): void;
  /** The clock still shows the old day. Lines that it returns for a player open their morning. */
  nightfall?(turn: Turn): ReadonlyMap<number, readonly string[]> | void;
  /** The clock shows the new day, and nobody has been told yet. */
  dawn?(turn: Turn): void;
  /** Everybody has been told of the morning. */
  afterDawn?(turn: Turn): void;
  roundStart?(turn: Turn): void;
  roundEnd?(turn: Turn): void;
  /** The actor is signing in. `presence` does not count them yet, unless they are signed in elsewhere too. */
  arrive?(turn: Turn, arrival: Arrival): void;
  /** The actor is signing out. */
  leave?(turn: Turn): void;
  /** A student is about to be erased. Their own records go by themselves; take them out of any others. */
  erase?(turn: Turn, id: number): void;
}

export interface Arrival {
  readonly isNew: boolean;
  /** Their games have just started afresh, in the running round. */
  readonly joinedRound: boolean;
  /** Add what happened while they were away. */
  readonly missed: string[];
  /** Add to their welcome. */
  readonly lines: string[];
}

/** Something that a player did, which other modules may care about. */
export interface Deed {
  readonly name: string;
  readonly player: number;
  readonly count?: number;
  /** What it was done with or to, such as a tool or a place. */
  readonly thing?: string;
  /** Whom it was done to. */
  readonly other?: number;
}

export type Listeners = Readonly<Record<string, (turn: Turn, deed: Deed) => void>>;

/** Everything about one command. Help, suggestions, completion and the reference are all made from these. */
export interface Command {
  /** One word, or two as in `farm start`. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /**
   * Its forms. Without them, any word after the name is refused. Completion offers the small words, and fills in
   * NAME, COMMAND and any module's `choices`. With TEXT, it takes free text, which keeps its words and semicolons.
   */
  readonly usage?: readonly string[];
  /** For a command that takes nothing: words that may follow it anyway, as in `plant seeds`. */
  readonly ignores?: readonly string[];
  readonly help: string;
  /** More lines for `help COMMAND`. */
  readonly details?: readonly string[];
  /** A help topic other than its module's. */
  readonly topic?: string;
  /** It is left out, and no fault, if it would take a line from another command. */
  readonly yields?: true;

  /** A move in a game wakes a sleeper, and is refused while the town is paused. */
  readonly move?: true;
  /** This move puts the player to sleep, so a sleeper is not told that it woke them. */
  readonly sleeps?: true;
  /** To students, a teacher's command does not exist. */
  readonly teacher?: true;
  /** Whether this line would destroy something. Like a teacher's command, it then runs only as typed, never reworded. */
  destroys?(reader: WorldReader, id: number, words: readonly string[]): boolean;
  /** Throws a `Refusal` to change nothing. */
  run(turn: Turn, input: Input): void;
}

export interface Input {
  /** The words after the command's name, in lower case. */
  readonly words: readonly string[];
  /** All that follows the command's name, with its own case and spacing, made safe to show. */
  readonly text: string;
  /** The whole line, as typed. */
  readonly line: string;
}

/** Something that `buy` or `sell` deals in. */
export interface Ware {
  /** What follows the amount, as in `buy 5 seeds`. A ware without one is left out of help. */
  readonly noun?: string;
  /** Its forms after the verb. Without them, that is `N` and the noun. */
  readonly usage?: readonly string[];
  readonly details?: readonly string[];
  /** Whether an order is for this ware. Without it, the noun decides, with or without an s. */
  matches?(order: Order, turn: Turn): boolean;
  run(turn: Turn, order: Order): void;
}

export interface Order {
  /** As typed, for `parseCount`. Undefined for none, or `all`. */
  readonly amount: string | undefined;
  readonly noun: string;
  readonly words: readonly string[];
}

export interface Sight {
  /** Decoration, which a player can switch off. */
  readonly picture?: readonly string[];
  readonly lines: readonly string[];
}

export interface Purse {
  /** Such as "Lawn cash". */
  readonly label: string;
  /** The places where the prompt shows it. Any other place shows its landmark's purse. */
  readonly places: readonly string[];
  /** What to add when it holds too little. */
  readonly hint?: string;
  /** Such as "$5". */
  amount(reader: WorldReader, id: number): string;
}

export interface Topic {
  readonly name: string;
  readonly title: string;
  readonly commands: readonly Command[];
}

/** The commands as one kind of player sees them. */
export interface Vocabulary {
  readonly topics: readonly Topic[];
  readonly commands: readonly Command[];
  /** By name or alias. Two commands share a name when one takes words after it and the other does not. */
  readonly byName: ReadonlyMap<string, readonly Command[]>;
}

export interface Setup {
  readonly modules: readonly Module[];
  readonly town: Town;
  all<T>(slot: Slot<T>): readonly T[];
}

/** What a world is made of: its modules and its town, put together. */
export interface Blueprint extends Setup {
  readonly tables: ReadonlyMap<string, Table>;
  readonly students: Vocabulary;
  readonly teachers: Vocabulary;
  readonly ownerOf: ReadonlyMap<Command, Module>;
  readonly purseAt: ReadonlyMap<string, Purse>;
  /** The same modules in a town with these files too. A file that does not fit is left out, and is among `faults`. */
  adding(files: readonly TownFile[]): Blueprint;
  readonly faults: readonly TownFault[];
  /** The modules that have this part, in order. */
  having(part: keyof Module): readonly Module[];
  hooking(hook: keyof Hooks): readonly Module[];
  noticing(deed: string): readonly { readonly module: Module; readonly listen: Listeners[string] }[];
}

/** What the server's flags say. They hold for one run and are never stored. */
export interface Settings {
  readonly blueprint: Blueprint;
  readonly rules: Rules;
  readonly dayTicks: number;
  /** Undefined leaves the pace to the teachers. */
  readonly tickMs: number | undefined;
  readonly limitTalk: boolean;
}

/**
 * Makes something that a module keeps beside one world and never stores, such as a cache. One that takes the world
 * is made afresh after a `reload`. One that takes nothing lasts, so it must hold nothing of the blueprint.
 */
export type Memory<T> = (world: WorldReader, records: Pick<HeldRecords, "watch">) => T;

/**
 * A read-only look at a world. In a turn, single records show the turn's own changes, while `all`, `indexed`,
 * `idOf` and `presence` show the world as the turn found it.
 */
export interface WorldReader extends RecordSource {
  readonly settings: Settings;
  readonly blueprint: Blueprint;
  readonly presence: Presence;
  readonly meta: Meta;
  readonly clock: Clock;
  readonly weekday: Weekday;
  /** The wall clock when the server took this input or query, in milliseconds since 1970. It can go backwards. */
  readonly epochMs: number;
  readonly rules: Rules;
  /** 0 when there is no timer. */
  readonly tickMs: number;
  /** Until nightfall. */
  readonly ticksLeft: number;
  /** Whether the timer should be ticking. */
  readonly isRunning: boolean;
  /** The players in the running round. */
  readonly racers: ReadonlySet<number>;
  account(id: number): Account;
  player(id: number): Player;
  name(id: number): string;
  idOf(name: string): number | undefined;
  isTeacher(id: number): boolean;
  isAsleep(id: number): boolean;
  all<T>(table: Table<T>): ReadonlyMap<number, T>;
  /** The highest number that a list has ever given. */
  lastId(table: Table): number;
  /** The names of the modules that have records here, and are not loaded. */
  unloadedModules(): ReadonlySet<string>;
  indexed(index: Index, key: IndexKey): ReadonlySet<number>;
  indexKeys(index: Index): Iterable<IndexKey>;
  /** Luck that can be looked up again: in one world, one label always rolls the same numbers. */
  dice(label: string): Dice;
  /** Made at its first use. A refusal does not undo a change to it, so make those in `turn.onCommit`. */
  recall<T>(memory: Memory<T>): T;
  /** These tables and the core's as they stand, for reading at leisure while play goes on. */
  snapshot(tables: readonly Table[]): WorldReader;
  /** Has the server log a module's error. */
  reportFault(module: string | undefined, error: unknown): void;
}

export interface Message {
  /** A player's id, everybody in a place, or everybody. A crowd never includes the actor. */
  readonly to: number | { readonly room: string } | "town";
  readonly kind: EventKind;
  readonly lines: readonly string[];
  /** Each hearer's own lines in their place, made as late as can be. It should read from `turn.moment()`. */
  readonly own?: ((id: number) => readonly string[]) | undefined;
  /** The fields that a `result` has in JSON. */
  readonly result?: RunResult | undefined;
  /** Marks talk, which those who ignore the speaker do not hear. */
  readonly speaker?: number | undefined;
  /** For a MUD client's chat window: the kind of talk, as in "say", and the speaker's own version of the line. */
  readonly channel?: { readonly name: string; readonly talker: string; readonly echo?: string } | undefined;
  /** Signs the player out, and closes their connection. */
  readonly close?: CloseCode;
}

/** A question for the gateway to ask, or work for it to do, since the world cannot wait, hash a secret or read a file. */
export type Dialog =
  | { kind: "confirm"; about: string }
  | { kind: "reload" }
  | { kind: "edit"; file: OpenedFile }
  | { kind: "teacherKey" | "changePassword" | "issuePassword"; player: number };

/** One command or tick in progress. It gathers new records and messages, which take effect together or not at all. */
export interface Turn extends WorldReader, RecordSink {
  /** A monotonic time, for telling who is idle. */
  readonly nowMs: number;
  /** Undefined for a tick, and until somebody has signed in. */
  actor: number | undefined;
  /** The actor's id. Throws if there is none. */
  readonly me: number;
  /** The reply so far. */
  readonly lines: readonly string[];
  readonly messages: readonly Message[];
  dialog: Dialog | undefined;
  /** The reply holds a file, so its lines must not be wrapped. */
  isVerbatim: boolean;
  /** The actor signs in or out with this turn. */
  signing: "in" | "out" | undefined;
  /** What the question was about, while the actor's yes to it is still unused. */
  answering: string | undefined;

  /** Stores a record under the next id, and returns that. */
  append<T>(table: Table<T>, record: T): number;
  updatePlayer(id: number, change: Partial<Player>): void;
  updateAccount(id: number, change: Partial<Account>): void;
  updateMeta(change: Partial<Meta>): void;
  /** Deletes every record of one player's, also those of modules that are not loaded. */
  deletePlayer(id: number): void;

  reply(...lines: readonly string[]): void;
  /** Tells a signed-in player. What the actor's own line causes goes into their reply. */
  tell(id: number, kind: EventKind, lines: readonly string[]): void;
  /** Tells everybody, the actor too. */
  broadcast(kind: EventKind, lines: readonly string[]): void;
  /** Sends a frame of its own, even to the actor. */
  send(message: Message): void;
  /**
   * True once the player has said yes. Until then it asks, and the command should stop. After the yes the command
   * runs again, and is refused unless `about` is what it was, so put in it whatever the answer depends on.
   */
  confirm(warning: readonly string[], about?: unknown): boolean;

  /** The players' and the world's own records as this turn has them now, whatever later turns do to them. */
  moment(): WorldReader;

  /** Reports a deed to every module that listens for it. */
  deed(deed: Deed): void;
  /** A whole number from 0 up to, but not including, `below`. */
  random(below: number): number;
  /** Uses a line of one of the actor's allowances, such as "talk", and says whether there was one left. */
  spend(allowance: string): boolean;
  /** Has slow work done once this turn takes effect. `lane` is whoever will be waiting for it. */
  startTask<About>(kind: TaskKind<About>, about: About, lane?: number | string): void;
  /** Calls back only if this turn takes effect. */
  onCommit(call: () => void): void;
  /** Runs a module's part of this turn. If it throws, that part alone is undone: `player` is told of a refusal, and the rest is logged. */
  attempt<T>(module: Module, part: () => T, player?: number): T | undefined;
  /** Calls one hook of every module that has it. */
  callHooks(hook: keyof Hooks, call: (hooks: Hooks) => void): void;
}

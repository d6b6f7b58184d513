/** What the teacher's desk and its server say to each other. The desk's socket is at the page's own address. */
import type { Look } from "./setwork.ts";
import type { Board, Race, Runner, StandingsList } from "./board.ts";

/** One row of the answer to a class list. `password` is empty for a student who was enrolled already. */
export interface Slip {
  studentId: string;
  fullName: string;
  name: string;
  password: string;
  /** The slip works for as long as its student's `stamp` is this. */
  stamp: string;
}

/** How a class list was understood, before anybody is enrolled. */
export interface RosterPreview {
  columns: readonly string[];
  students: {
    row: number;
    studentId: string;
    fullName: string;
    isNew: boolean;
    /** Where the row may be somebody who is enrolled. It is answered with `match=ROW=ANSWER`, or `match=ROW=new`. */
    question?: string;
    choices?: { answer: string; student: string }[];
  }[];
  /** A sentence for each row or sheet that was passed over. */
  omissions: readonly string[];
}

/** What filling a course system's export does, and whose grades it leaves out. */
export interface GradebookPreview {
  report: string;
  doubts: readonly string[];
}

export interface DeskStudent {
  id: number;
  name: string;
  /** Both are empty for a student who is not on the class list. */
  fullName: string;
  studentId: string;
  state: "absent" | "playing" | "idle" | "asleep";
  /** Nobody has signed in with their slip yet. */
  unused: boolean;
  /** While `unused`, it tells the slip that works from those that have been replaced. */
  stamp: string;
  bot: boolean;
  muted: boolean;
  banned: boolean;
  troubles: string[];
  /** Their place in the running round, such as "#2 $80.10". */
  score: string;
}

export interface DeskResults {
  /** Null for all time. */
  round: number | null;
  heading: string;
  /** What par was, or why there is none. */
  par: string;
  hasDebrief: boolean;
  lists: StandingsList[];
  /** `standing` is the grade, or how far they are. */
  makeups: { name: string; standing: string }[];
}

export interface DeskTournament {
  /** Those that a tournament can be held in. */
  jobs: string[];
  /** Of the latest tournament. Empty if there is none. */
  job: string;
  isShown: boolean;
  /** Null once every program has been played. */
  playing: Pick<Race, "heading" | "progress"> | null;
  standings: Pick<Runner, "rank" | "name" | "points">[];
  /** The entrants whose programs the town failed to play. */
  leftOut: string[];
}

export interface Desk {
  calendar: Pick<Board, "day" | "weekday" | "clock" | "round" | "works">;
  town: {
    world: string;
    joinCode: string | null;
    locked: boolean;
    /** A round has been set up, and not yet set off. */
    waiting: boolean;
    roundsStarted: number;
    /** What the board shows. `round` is null for all time. */
    projector: { round: number | null; isDebrief: boolean };
    oldestKeptRound: number;
    /** The town has more students than the desk lists. */
    isCut: boolean;
  };
  choices: {
    games: readonly { name: string; description: string; takesPresets: boolean }[];
    presets: readonly { name: string; description: string }[];
  };
  switches: { name: string; on: boolean; detail: string }[];
  announcements: string[];
  /** The newest line first. */
  log: { order: number; part: string; day: number; text: string }[];
  /** What each student last left with `tell teacher`, the newest first. `id` is the student's. */
  messages: { order: number; id: number; name: string; day: number; text: string }[];
  results: DeskResults;
  tournament: DeskTournament;
}

/** Whose results a desk is looking at. */
export type Watched = number | "latest" | "all";

export type DeskRequest =
  | { key: string }
  /** A teacher's command. `confirmed` is the `confirm` of the answer that asked. */
  | { id: number; line: string; confirmed?: string | undefined }
  | { id: number; look: Look }
  | { watch: Watched };

export interface DeskAnswer {
  type: "answer";
  id: number;
  ok: boolean;
  lines: readonly string[];
  confirm?: string | undefined;
  /** What a `look` found. */
  found?: unknown;
}

export type DeskMessage =
  /** Only what has changed since the last one on this socket. `lanHost` is as for the board. */
  | { type: "desk"; desk: Partial<Desk>; students: DeskStudent[]; gone: number[]; lanHost: string | null }
  | DeskAnswer
  /** `wrong` is false when the key could not be checked just now. */
  | { type: "locked"; lines: readonly string[]; wrong: boolean }
  | { type: "event"; kind: "goodbye"; lines: readonly string[] };

/** All that can happen to a world, as plain data. Secrets are hashed before any of it is made. */
import type { Slip } from "../../../../shared/desk.ts";
import type { FileDraft, Reply } from "../../../../shared/protocol.ts";
import type { RosterStudent } from "../../../../shared/roster/index.ts";
import type { Task } from "./tasks.ts";
import type { Line } from "../line/line.ts";

type Nothing = Record<never, never>;

/** The connection that is signing in. */
interface Device {
  readonly isBot: boolean;
  /** Of the resume token that it will hold. Null for one that speaks plain text. */
  readonly tokenHash: string | null;
}

/** A row of a class list: a student who has an account already, or a newcomer. */
export type Enrolment = { readonly student: RosterStudent } & (
  | { readonly account: number; readonly wasAsked: boolean }
  | { readonly passwordHash: string }
);

/** Slips are made a few at a time. The last batch says how many were made before it, for the log. */
interface SlipBatch<Row> {
  readonly rows: readonly Row[];
  readonly madeEarlier: number | undefined;
}

/** Each kind of action, with its fields. `apply` handles the first few, and a module's `actions` the rest. */
export interface Actions {
  /** A server has loaded the world. `seed` is for a new one, and the rest are changes that its flags ask for. */
  open: {
    readonly seed: number;
    /** One that `isNew` revokes every teacher. Any other is another hash of the same key. */
    readonly teacherKey?: { readonly hash: string; readonly isNew: boolean } | undefined;
    readonly joinCode?: string | null | undefined;
  };
  tick: Nothing;
  /** Ends the day if the last player who was awake has left or gone idle. */
  checkNight: Nothing;
  /** As a player typed it. */
  line: Pick<Line, "line" | "day">;
  /** To the question that this command asked. */
  yes: Line;
  no: Nothing;
  /** `results` is null if the work failed. `reloads` is the world's count of them when the work was prepared. */
  taskEnded: { readonly task: Task; readonly results: readonly unknown[] | null; readonly reloads?: number };

  /** `joinCode` is the one that was in force when they gave it. */
  signUp: Device & { readonly name: string; readonly passwordHash: string; readonly joinCode: string | null };
  /** `checkedHash` is what their password was checked against. `passwordHash` replaces a one-time password. */
  signIn: Device & {
    readonly player: number;
    readonly checkedHash: string;
    readonly passwordHash?: string | undefined;
  };
  resume: Device & { readonly player: number };
  signOut: Nothing;
  changePassword: Pick<Device, "tokenHash"> & { readonly checkedHash: string; readonly passwordHash: string };
  issuePassword: { readonly player: number; readonly passwordHash: string };
  /** The actor has given the teacher key. */
  becomeTeacher: Nothing;

  save: FileDraft;
  load: { readonly name: string };

  /** The server has read the world's files again, and the world runs on them now. */
  reloaded: Nothing;
  deskLine: Line;
  enrol: SlipBatch<Enrolment> & { readonly columns: readonly string[] };
  replaceSlips: SlipBatch<{ readonly account: number; readonly passwordHash: string }>;
}

/** What an action gives back beside its reply, if anything. */
interface Results {
  save: Pick<Reply, "saved">;
  load: Pick<Reply, "file" | "files" | "job" | "jobs">;
  /** The student's name. */
  issuePassword: string;
  /** For each row, its slip with no password, or null if the student has gone or needs none since it was read. */
  enrol: (Slip | null)[];
  replaceSlips: (Slip | null)[];
}

export type ActionKind = keyof Actions;
export type Action<Kind extends ActionKind = ActionKind> = {
  [Each in Kind]: { readonly kind: Each } & Actions[Each];
}[Kind];
export type ResultOf<Kind extends ActionKind> = Kind extends keyof Results ? Results[Kind] : void;

export interface Input {
  /** Undefined for the server's own work, and for a connection that has not signed in. */
  readonly actor: number | undefined;
  /** A monotonic time. */
  readonly nowMs: number;
  /** The wall clock when the server took it. Without it, that stays as the last input had it. */
  readonly epochMs?: number;
  readonly action: Action;
}

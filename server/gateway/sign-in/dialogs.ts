/** The questions that a signed-in player's command can lead to. */
import { Refusal } from "../../../shared/refusal.ts";
import { wordsOf } from "../../../shared/text.ts";
import type { Line } from "../../world/core/line/line.ts";
import type { Dialog } from "../../world/core/module.ts";
import type { Account } from "../../world/core/records/core-records.ts";
import { checkTeacherKey } from "../running-world.ts";
import { guessers, orBack, type Conversation, type Question } from "./conversation.ts";
import { handingOver, newPasswordQuestion, passwordQuestion } from "./passwords.ts";
import { readableSecret } from "./secrets.ts";

const cancel = (talk: Conversation) => talk.act({ kind: "no" });

function askOrCancel(talk: Conversation, question: Question, ...lines: string[]): void {
  talk.ask(
    orBack(question, () => cancel(talk)),
    ...lines,
  );
}

function confirmation(talk: Conversation, line: Line): Question {
  return {
    ask: "confirm",
    prompt: "Are you sure? (yes/no): ",
    answer(text) {
      const answer = wordsOf(text.replace(/[.!]+\s*$/, ""))
        .join(" ")
        .replace(/,? (please|thanks)$/, "");
      if (/^y(es)?$/.test(answer)) talk.act({ kind: "yes", ...line });
      else if (/^no?$/.test(answer)) cancel(talk);
      else throw new Refusal("bad_usage", "Type yes or no.");
    },
  };
}

function teacherKeyQuestion(talk: Conversation, id: number): Question {
  const wrong = "That is not the teacher key. Try again, or press Enter to stop.";
  return {
    ask: "key",
    prompt: "Teacher key: ",
    async answer(key) {
      await checkTeacherKey(talk.running, key, guessers(talk, id), wrong);
      talk.act({ kind: "becomeTeacher" });
    },
  };
}

function changePassword(talk: Conversation, id: number, lines: readonly string[]): void {
  const choose = ({ passwordHash: checkedHash }: Account) =>
    newPasswordQuestion(talk, (passwordHash) =>
      talk.actWithToken((tokenHash) => ({ kind: "changePassword", checkedHash, passwordHash, tokenHash })),
    );
  const wrong = "Wrong password. Try again, or press Enter to stop.";
  const current = passwordQuestion(talk, id, wrong, (account) => askOrCancel(talk, choose(account)));
  askOrCancel(talk, current, ...lines, "First, your current password. To stop, press Enter.");
}

async function makePassword(talk: Conversation, student: number, lines: readonly string[]): Promise<void> {
  const password = readableSecret(2);
  const passwordHash = await talk.running.hasher.hash(password, guessers(talk, student));
  talk.act({ kind: "issuePassword", player: student, passwordHash }, (name) => [
    ...lines,
    ...handingOver(String(name), password),
  ]);
}

/** `lines` are what the command said, and `line` is the command itself, to run again after a yes. */
export async function startDialog(
  talk: Conversation,
  dialog: Exclude<Dialog, { kind: "edit" }>,
  lines: readonly string[],
  line: Line,
) {
  switch (dialog.kind) {
    case "confirm":
      return askOrCancel(talk, confirmation(talk, { ...line, confirmed: dialog.about }), ...lines);
    case "teacherKey":
      return askOrCancel(talk, teacherKeyQuestion(talk, dialog.player), ...lines);
    case "changePassword":
      return changePassword(talk, dialog.player, lines);
    case "reload":
      return talk.say([...lines, ...(await talk.running.reload())]);
    case "issuePassword":
      return makePassword(talk, dialog.player, lines);
  }
}

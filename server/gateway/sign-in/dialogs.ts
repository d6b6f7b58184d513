/** The questions that a signed-in player's command can lead to. */
import { Refusal } from "../../../shared/refusal.ts";
import { wordsOf } from "../../../shared/text.ts";
import { issuePassword, makeTeacher, setPassword } from "../../world/commons/accounts/accounts.ts";
import { runLine, type Line } from "../../world/core/line/run-line.ts";
import type { Account } from "../../world/core/records/core-records.ts";
import type { Dialog } from "../../world/core/module.ts";
import { guessers, orBack, type Conversation, type Question } from "./conversation.ts";
import { checkTeacherKey } from "../running-world.ts";
import { readableSecret } from "./secrets.ts";
import { newPasswordQuestion, passwordQuestion, requireSamePassword } from "./passwords.ts";

function cancel(talk: Conversation): void {
  talk.act((turn) => turn.reply("Nothing was changed."));
}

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
      if (/^y(es)?$/.test(answer)) talk.act((turn) => runLine(turn, line));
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
      talk.act(makeTeacher);
    },
  };
}

function changePassword(talk: Conversation, id: number, lines: readonly string[]): void {
  const choose = (account: Account) =>
    newPasswordQuestion(talk, (hash) =>
      talk.actWithToken((turn) => {
        requireSamePassword(turn, id, account);
        setPassword(turn, id, hash, false);
        turn.reply("Your password is changed.");
      }),
    );
  const wrong = "Wrong password. Try again, or press Enter to stop.";
  const current = passwordQuestion(talk, id, wrong, (account) => askOrCancel(talk, choose(account)));
  askOrCancel(talk, current, ...lines, "First, your current password. To stop, press Enter.");
}

async function makePassword(talk: Conversation, student: number, lines: readonly string[]): Promise<void> {
  const password = readableSecret(2);
  const hash = await talk.running.hasher.hash(password, guessers(talk, student));
  talk.act((turn) => {
    turn.reply(...lines);
    issuePassword(turn, student, { password, hash });
  });
}

/** `lines` are what the command said, and `line` is the command itself, to run again after a yes. */
export async function startDialog(talk: Conversation, dialog: Dialog, lines: readonly string[], line: Line) {
  switch (dialog.kind) {
    case "confirm":
      return askOrCancel(talk, confirmation(talk, { ...line, confirmed: dialog.about }), ...lines);
    case "teacherKey":
      return askOrCancel(talk, teacherKeyQuestion(talk, dialog.player), ...lines);
    case "changePassword":
      return changePassword(talk, dialog.player, lines);
    case "issuePassword":
      return makePassword(talk, dialog.player, lines);
  }
}

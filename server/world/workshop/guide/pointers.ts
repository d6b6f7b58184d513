/** Answers for a line that the commands refused, and that is code or asks for a program. */
import { wordsOf } from "../../../../shared/text.ts";
import { isFileName } from "../../../../shared/workshop/files.ts";
import { commandIn } from "../../core/line/vocabulary.ts";
import type { WorldReader } from "../../core/module.ts";
import { jobNamed, jobsOf } from "../../commons/jobs/work.ts";
import type { Rewording } from "../../commons/typing/rewordings.ts";
import { nextJob } from "../jobs/words.ts";

/** This bounds the work of the patterns below. */
const LONGEST = 200;

const CODE = new RegExp(
  [
    String.raw`^[\w.]+\(`,
    String.raw`^(?:(?:let|const|var|int) )?[\w.]+ ?[-+*]?=`,
    String.raw`^(?:def|function|import|elif|while|town\.\w+)\b`,
    String.raw`^(?:if|else|for)\b.*[:({<>=]`,
    String.raw`^(?:from \w+ import |print ["'“]|print hello|#|//|[{}]$|\d+ ?[-+*/] ?\d)`,
  ].join("|"),
  "i",
);
const FILE = /^(?:(\w+) )?(?:\.\/)?(\S+\.(?:py|js))$/i;
const TOWN_PART = /^help (?:town\.)?(farm|lawns|garden|rules|memory)\b(?:\.|$)/i;
const ABOUT_PROGRAMS =
  /\b(?:python3?|java(?:script)?|js|(?<!join |class )cod(?:e|ing)|program(?:s|ming|me)?|script(?:s|ing)?|(?:ro)?bots?|workshop|editor|(?:hire|get|make|write|start|run) (?:a |my )?farmhand|comments?|cheat ?sheet|documentation|vim?|nano|emacs|ide|compile|execute|syntax|debug|errors?|bugs?|loops?|functions?|variables?|api|docs|examples?|new file)\b/i;
/** The help on programs would not say the one command that is wanted. */
const ANSWERS: readonly (readonly [RegExp, Rewording])[] = [
  [
    /\b(?:start (?:over|again)|restart|reset)\b.*\bjob\b/i,
    { hint: "To get a job's starter back, type: delete FILE, and then: edit FILE" },
  ],
  [
    /\b(?:jobs?|assignments?|exercises?|challenges?|lessons?|due|(?:get|earn|my|many) stars|^(?:my )?(?:grades|marks)$)\b/i,
    { line: "jobs" },
  ],
  [
    /\b(?:solutions?|feedback|traceback|\w+error|did i pass|why did it (?:fail|crash)|what did i get)\b/i,
    { hint: "To see what your program does, with a hint, type: try JOB. For your last mark and its feedback: job JOB" },
  ],
  [/^(?:(?:run|test) (?:it|this|that)|test)$/i, { hint: "To run the program that you saved last, type: try" }],
  [
    /\bindent/i,
    {
      hint: "To indent a line is to start it with spaces. In Python, lines under one that ends in a colon get four more.",
    },
  ],
  [
    /\b(?:c\+\+|c#|(?:ruby|rust|lua|typescript|scratch) (?:code|program)|other languages?)/i,
    { hint: "The town runs Python and JavaScript. For a first program, type: job flowers" },
  ],
  [
    /\b(?:(?:hand|turn) in|resubmit|(?:check|mark|grade) my (?:answer|work|code))\b/i,
    { hint: "To hand in a job, type: submit JOB. For their names, type: jobs" },
  ],
  [/^(?:stop|kill|end)\b.*\b(?:bot|program|script|code)\b/i, { hint: "To stop your program, type: farmhand off" }],
  [/^(?:cd|ls|pwd|dir|mkdir|git)\b|\bmy files?\b/i, { line: "files" }],
  [/^(?:pip3?|npm)\b/i, { hint: "The town has no packages, only each language's own modules. Type: help programs" }],
  [/\boutput\b/i, { hint: "To see what a program prints, type: try FILE. For your farmhand's, type: farmhand" }],
  [/^(?:rename|mv|copy|cp) \S+\.\w+ /i, { hint: "To copy a file, type: show FILE, and paste it into: edit NEW_FILE" }],
];
const ROUTINE =
  /\b(?:auto(?:mat\w+|play|pilot)?|whenever|themselves|(?:by|play|run) itself|schedule|(?:every|each) ?(?:day|morning|night|dawn)|daily|forever|\d+ times)\b/i;
/** `How much do hens eat each day` asks for no program. */
const ASKS_A_FACT = /^(?:what|why|when|who|does|do|is|are|how (?!do i|can i|to))/i;
/** Any other command's own refusal says more than a pointer would, as when `tell` has a wrong name. */
const GIVES_WAY = new Set(["help", "go", "run", "look", "where", "status", "use", "make", "build", "show"]);

const ASKS_THE_MEANING =
  /^(?:help|explain|what(?:'s| is| are| does)|how (?:do i|to)(?: use| write)?)(?: an?)? (\w+)(?: something| do| mean| loops?| statements?)?\??$/i;
/** Words of the languages, by what a job says that it teaches. */
const TAUGHT_AS = new Map(
  Object.entries({
    def: "return",
    print: "variables",
    else: "if",
    elif: "if",
    array: "lists",
    dict: "dictionaries",
    dictionary: "dictionaries",
  }),
);

function aboutJob(reader: WorldReader, line: string, id: number): Rewording | undefined {
  const asked = ASKS_THE_MEANING.exec(line)?.[1]?.toLowerCase() ?? "";
  const names = [asked, `${asked}s`, TAUGHT_AS.get(asked)];
  const teacher = jobsOf(reader.blueprint).find(({ teaches }) =>
    teaches.split(", ").some((topic) => asked && names.includes(topic.replace(/^a first /, ""))),
  );
  if (teacher) return { hint: `A job shows that in a short program. Type: job ${teacher.name}` };
  const words = wordsOf(line);
  const job = words.map((word) => jobNamed(reader.blueprint, word)).find(Boolean);
  if (job && /^(?:test|run|debug) \w+$/i.test(line))
    return { hint: `To run your program for it, type: try ${job.name}` };
  // `start chickens` is about the farm, until that job is the next.
  const isMeant = words.includes("job") || (/^(?:start|begin|do) \w+$/i.test(line) && job === nextJob(reader, id));
  return job && isMeant ? { line: `job ${job.name}` } : undefined;
}

const EDITORS = /^(?:nano|vim?|emacs|code|open|touch|create|new|write)$/i;

function aboutFile(verb: string, file: string): string {
  if (EDITORS.test(verb)) return `To open it or start it, type: edit ${file}`;
  if (/^(?:cat|less|type|read|view)$/i.test(verb)) return `To read it, type: show ${file}`;
  if (/^(?:reset|restart)$/i.test(verb)) return `To get its starter back, type: delete ${file}, and then: edit ${file}`;
  if (/^(?:rm|del)$/i.test(verb)) return `To delete it, type: delete ${file}`;
  return `To run it on a copy of your games, type: try ${file}. To write it first: edit ${file}`;
}

export function pointerFor(reader: WorldReader, line: string, id: number): Rewording | undefined {
  const start = line.trim().slice(0, LONGEST);
  const command = commandIn(reader, id, wordsOf(start));
  if (command && !command.move && !GIVES_WAY.has(command.name)) return undefined;
  const [, part] = TOWN_PART.exec(start) ?? [];
  if (part) return { line: `help town.${part}` };
  const [, verb = "", file] = FILE.exec(start) ?? [];
  if (file && isFileName(file)) return { hint: aboutFile(verb, file) };
  const ofJob = aboutJob(reader, start, id);
  if (ofJob) return ofJob;
  if (CODE.test(start)) {
    return { hint: "That looks like code, and code goes in a file. To write your first program, type: job flowers" };
  }
  const [, answer] = ANSWERS.find(([asks]) => asks.test(start)) ?? [];
  if (answer) return answer;
  if (ROUTINE.test(start) && !ASKS_A_FACT.test(start)) {
    return { hint: "Nothing was done, but a program can do that for you each day. To see how, type: help programs" };
  }
  return ABOUT_PROGRAMS.test(start) ? { line: "help programs" } : undefined;
}

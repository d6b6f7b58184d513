/** Each rewording since the first release, as what to replace on both sides so that they agree. */
const REWORDED = [
  // The order of the names in a list is not promised: in the first release, a restart changed it.
  [
    /(?<=Still awake: |Short of feed: |Also here: )[^.\n]+|(?<=^\w+ to )[\d,]+(?=:)/gm,
    (list) =>
      list
        .split(/, ?| and /)
        .toSorted()
        .join(),
  ],
  // Descriptions go on for longer.
  [/^(The (?:square|garden|coop|lawns|market)\. [^.]+\.).*/gm, "$1"],
  // Hints name only what will work.
  [/Eggs sell once[^/\n]*?(?=Each day)|(?<=Each day)[^/\n]*/g, ""],
  [/(?<=another player might\.|You have no seeds\.).*/g, ""],
  [/^(?:You have \d+ eggs?, and they sell|With no chickens and no eggs to hatch).*/gm, "No eggs to sell"],
];

/** One entry for each line that somebody was sent. */
function linesOf(transcript) {
  const text = REWORDED.reduce((before, [pattern, instead]) => before.replaceAll(pattern, instead), transcript);
  return text.split(/\r?\n/).flatMap((line) => {
    const [, kind, to, lines] = /^(\w+) to ([\d,]+):(.*)/.exec(line) ?? [];
    return kind
      ? to.split(",").flatMap((id) => lines.split(" / ").map((each) => `${kind} to ${id}: ${each.trim()}`))
      : line;
  });
}

/** The released lines that today's lack. A refusal's code, the prompt and the state are lines too. */
export function missingFrom(today, released) {
  const [sent, wanted] = [linesOf(today), linesOf(released)];
  const newRefusals = sent.filter((line) => line.startsWith("! ") && !wanted.includes(line));
  const lost = wanted.filter((line) => !sent.includes(line) || !sent.splice(sent.indexOf(line), 1));
  return [...lost, ...newRefusals];
}

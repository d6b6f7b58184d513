/** Amounts as people write them, turned into plain digits. */

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = new Map([
  ["hundred", 100],
  ["thousand", 1000],
  ["million", 1_000_000],
]);
const CHINESE = "〇一二三四五六七八九十";

const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})`;
const BELOW_1000 = `(?:(?:(?:a|${BELOW_100}) )?hundred(?:(?: and)? ${BELOW_100})?|${BELOW_100})`;
const SPELLED = `(?:(?:(?:a|${BELOW_1000}) )?(?:thousand|million)(?:(?: and)? ${BELOW_1000})?|${BELOW_1000})`;

/** Matches whole words only. */
export const wholeWords = (source: string) => new RegExp(String.raw`(?<!\S)(?:${source})(?!\S)`, "giu");

function valueOf(spelled: string): number {
  let [total, group] = [0, 0];
  for (const word of spelled.toLowerCase().split(/[ -]/)) {
    const scale = SCALES.get(word);
    if (scale === 100) group = (group || 1) * scale;
    else if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word));
  }
  return total + group;
}

/** Unicode keeps each script's digits together and in order, from zero. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

const FORMS: readonly [RegExp, (found: string, part: string) => string][] = [
  [/(?![0-9])\p{Nd}/gu, plainDigit],
  [/[٫٬]/g, (mark) => (mark === "٫" ? "." : ",")],
  [wholeWords(`[${CHINESE}]`), (numeral) => String(CHINESE.indexOf(numeral))],
  [wholeWords(SPELLED), (spelled) => String(valueOf(spelled))],
  [wholeWords(String.raw`[x×]\d+|\d+[x×]`), (times) => times.replace(/\D/, "")],
  [wholeWords("half a dozen|a half dozen"), () => "6"],
  [wholeWords("(?:a )?couple(?: of)?"), () => "2"],
  [wholeWords("another(?! \\d)|a single"), () => "a"],
  // These are kept as one word, so that the refusal can ask for a number.
  [wholeWords("a few|(?:a lot|lots|loads|a bunch) of"), () => "several"],
  [wholeWords("everything|max|maximum"), () => "all"],
  [wholeWords("as (?:many|much) (.*?) ?as (?:i can(?: afford)?|possible)"), (_, things) => `all ${things}`.trim()],
];

export function withPlainNumbers(line: string): string {
  return FORMS.reduce((text, [form, plain]) => text.replace(form, plain), line);
}

/** `2 dozen seeds` is `24 seeds`. */
export function withoutDozens(line: string): string {
  return line.replace(
    /(?<!\S)(a|\d{1,6}) dozen (?=\S)/i,
    (_, count: string) => `${(Number(count) || Number(count !== "0")) * 12} `,
  );
}

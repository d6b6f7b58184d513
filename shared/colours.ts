/** Wraps text in a style, given as the parameters of an SGR escape code. */
export type Paint = (style: string, text: string) => string;

export const withColour: Paint = (style, text) => (style && text ? `\x1b[${style}m${text}\x1b[0m` : text);
export const withoutColour: Paint = (_, text) => text;

export const BOLD = "1";
const [DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN] = ["2", "31", "32", "33", "94", "35", "36"];

/** Messages use the terminal's own palette, which suits its background. Replies and unknown kinds are plain. */
export const TONE_STYLES = new Map(
  Object.entries({
    welcome: `${BOLD};${GREEN}`,
    refusal: RED,
    harvest: GREEN,
    morning: YELLOW,
    warning: `${BOLD};${RED}`,
    talk: CYAN,
    announcement: `${BOLD};${MAGENTA}`,
    presence: DIM,
    news: BLUE,
    trade: MAGENTA,
    clock: `${BOLD};${YELLOW}`,
    round: `${BOLD};${YELLOW}`,
    notice: BOLD,
    goodbye: BOLD,
    chatter: DIM,
    ribbon: `${BOLD};${GREEN}`,
    errand: `${BOLD};${BLUE}`,
    client: DIM,
  }),
);

/** The status line brings its own dark background, so its colours are fixed too. */
const onBar = (colour: number) => `48;5;236;38;5;${colour}`;
export const BAR_STYLES = {
  text: onBar(252),
  quiet: onBar(246),
  clock: onBar(221),
  crop: onBar(114),
  alert: `${BOLD};${onBar(210)}`,
};

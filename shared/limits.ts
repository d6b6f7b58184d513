/** Bounds that keep a server safe. Unlike the figures in `Rules`, teachers cannot change them. */
export const LIMITS = {
  lineChars: 500,
  frameBytes: 64 * 1024,
  /** For a frame that holds a file. JSON may spell one byte of it as six. */
  fileFrameBytes: 200 * 1024,
  burstLines: 100,
  waitingLines: 200,
  floodMs: 10_000,
  talkLines: 5,
  talkWindowMs: 5000,
  unreadBytes: 1024 * 1024,
  pingMs: 25_000,
  missedPings: 2,
  signInMs: 600_000,
  idleMs: 120_000,
  accounts: 20_000,
  seeds: 1000,
  zuckerdollars: 1_000_000_000,
  toolsOfAKind: 100,
  openOffers: 5,
  ignoredNames: 100,
  rulesFileBytes: 64 * 1024,
  /** Once a part of the log is this long, whoever has `logLinesEach` in it loses their oldest to their newest. */
  logLines: 1000,
  logLinesEach: 200,
  /** For each player, outside rounds. A round's days are all kept. */
  farmDays: 2000,
  /** For each player, besides the runs that standings and grades rest on. */
  spareRuns: 300,
} as const;

/** Where the town's growing figures stop. They keep every sum exact, whatever the rules. */
export const CEILINGS = {
  /** In cents, or in zuckerdollars for all of one garden's deposits. */
  money: 10_000_000_000_000,
  goods: 1_000_000_000,
  /** This bounds the chickens that are fed, and so the work of a night's laying. */
  grubs: 1_000_000,
} as const;

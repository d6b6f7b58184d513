/** Why a socket closed. The frame before the close says the same in words. */
export const CLOSE = {
  done: 1000,
  shuttingDown: 1001,
  flooding: 1008,
  frameTooLarge: 1009,
  moved: 1012,
  full: 1013,
  signedInElsewhere: 4001,
  removed: 4003,
  notFound: 4004,
} as const;

export type CloseCode = (typeof CLOSE)[keyof typeof CLOSE];

/** Kept apart from the schemas so that a browser can import it without zod. */
export const JSON_SUBPROTOCOL = "zuckerville.v1.json";

export interface Line {
  readonly line: string;
  /** The day that the sender believes it is. */
  readonly day?: number | undefined;
  /** The player has said yes to this line's question, which was about this. */
  readonly confirmed?: string | undefined;
}

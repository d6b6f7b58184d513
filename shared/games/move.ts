/** What a legal move gives: the game afterwards, and what to tell the player. An illegal one throws a `Refusal`. */
export interface Move<State> {
  readonly state: State;
  readonly lines: readonly string[];
}

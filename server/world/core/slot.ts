/**
 * A way for one module to ask things of others that it does not know. Trade, for one, has a slot for goods:
 * a game lists `GOODS.add({...})` under `adds`, and trade reads `turn.blueprint.all(GOODS)`.
 */
export class Slot<T> {
  add(value: T): Addition<T> {
    return { slot: this, value };
  }
}

export interface Addition<T = unknown> {
  readonly slot: Slot<T>;
  readonly value: T;
}

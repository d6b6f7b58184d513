import { decodeWorld, encodeWhole } from "../../server/engine/codec.ts";
import { apply } from "../../server/world/core/inputs/apply.ts";

/** Every input that one server's copy of a world is given, and the records that it began with. */
export class Recording {
  /** As JSON, which shows that they are plain data. */
  inputs = [];

  constructor(world, onInput) {
    this.world = world;
    this.start = world.meta.teacherKey ? encodeWhole(world) : new Map();
    world.onInput = (input) => {
      this.inputs.push(JSON.stringify(input));
      onInput(input);
    };
  }

  /** The keys of the records that differ when the inputs are played into a new world. */
  differences(inputs = this.inputs) {
    const again = decodeWorld(this.start, this.world.settings);
    for (const input of inputs) apply(again, JSON.parse(input));
    const [first, second] = [encodeWhole(this.world), encodeWhole(again)];
    return [...new Set([...first.keys(), ...second.keys()])].filter((key) => first.get(key) !== second.get(key));
  }
}

import { TestTown } from "../../../../support/town.ts";

/** A town with a teacher, Ada, Bob and Cy. `frames(player, kind)` takes the frames of that kind that have reached them. */
export function street(settings) {
  const town = new TestTown(settings);
  let sent = [];
  const act = town.act.bind(town);
  town.act = (...args) => {
    const outcome = act(...args);
    for (const { to, kind, lines } of outcome.deliveries) sent.push(...to.map((id) => ({ id, kind, lines })));
    return outcome;
  };
  function frames(player, kind) {
    const taken = sent.filter((each) => each.id === player.id && each.kind === kind);
    sent = sent.filter((each) => !taken.includes(each));
    return taken.map(({ lines }) => lines.join("\n"));
  }
  const [teacher, ada, bob, cy] = [town.teacher(), town.join("Ada"), town.join("Bob"), town.join("Cy")];
  return { town, teacher, ada, bob, cy, frames };
}

export const stored = (town) => [...town.records().values()].join("\n");

/** A puzzle of two rooms, which any new student may build. */
export const PUZZLE = `# Mine.
places:
  home:
    description: A quokka hall.
    exits:
      north: { to: vault, key: quokka key }
    things:
      lever:
        description: A quokka lever.
        verbs:
          pull: { say: A quokka drops., give: quokka key, set: pulled }
  vault:
    description: A quokka vault.
    things:
      bell:
        description: Bronze.
        verbs: { ring: { set: rung } }
items:
  quokka key: { description: A warm quokka. }
quests:
  quokka hunt:
    steps:
      - { flag: pulled, hint: Pull the quokka. }
      - { flag: rung, hint: Ring the quokka. }
    trophy: a stuffed quokka
`;

/** Saves as an editor does, and returns the faults. */
export function save(town, player, text, name = "home.yaml") {
  const { result, text: refusal } = town.act(player.id, { kind: "save", name, text });
  if (!result) throw new Error(refusal);
  return result.saved.faults;
}

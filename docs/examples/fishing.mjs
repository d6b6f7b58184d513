// A whole game in one file. Start a server with: --mod fishing.mjs

const FISH = ["a perch", "a carp", "a small, offended pike", "an eel, which is mostly fish"];

/** @type {import("zuckerville/mod").Mod} */
export default ({ z, Refusal, playerRecord, counted, notify, RIBBONS, ERRANDS, DEBRIEFS }) => {
  // Each player's record. With `dueAt`, the `due` hook below is called at that tick.
  const anglers = playerRecord(
    z.object({ caught: z.int().min(0).max(1_000_000).default(0), biteAt: z.int().nullable().default(null) }),
    { dueAt: (angler) => angler.biteAt },
  );

  return {
    name: "fishing",
    howTo: { label: "Fishing", text: "fish, and wait for a bite" },
    records: { player: anglers },

    commands: [
      {
        name: "fish",
        help: "Cast a line. Something bites within 10 ticks",
        move: true,
        run(turn) {
          const { caught, biteAt } = anglers.of(turn, turn.me);
          if (biteAt !== null) throw new Refusal("not_allowed", "Your line is out already. Wait, or type: sleep");
          if (caught === 1_000_000)
            throw new Refusal("over_limit", "The river holds a million fish, and you have them.");
          anglers.update(turn, turn.me, { biteAt: turn.clock.tick + 3 + turn.random(8) });
          turn.reply("You cast your line.");
        },
      },
    ],

    on: {
      due(turn, id) {
        anglers.update(turn, id, { caught: anglers.of(turn, id).caught + 1, biteAt: null });
        notify(turn, id, "harvest", [`You caught ${FISH[turn.random(FISH.length)]}!`]);
        turn.deed({ name: "catch fish", player: id });
      },
    },

    status: (world, id) => `Fishing: ${counted(anglers.of(world, id).caught, "fish", "fish")} caught.`,
    state: (world, id) => ({ caught: anglers.of(world, id).caught }),
    moves: (world, id) => (anglers.of(world, id).biteAt === null ? [{ label: "Fish", line: "fish" }] : []),

    score: {
      title: "Anglers",
      order: { caught: "most" },
      live(world, id) {
        const { caught } = anglers.of(world, id);
        return caught > 0 ? { figures: { caught } } : undefined;
      },
      line: ({ caught }) => ({ score: counted(caught, "fish", "fish") }),
    },

    adds: [
      RIBBONS.add({ id: "first", name: "Hooked", how: "Catch a fish", remark: "It was this big.", deed: "catch fish" }),
      ERRANDS.add({
        id: "supper",
        from: "mayor",
        request: "The banquet lacks a fish course. Do your duty.",
        doneBy: ["catch fish"],
        lines: () => ["fish"],
      }),
      DEBRIEFS.add({
        heading: "Your catch by the end of each day:",
        tally: (world, id) => ({ amount: anglers.of(world, id).caught }),
        show: (caught) => counted(caught, "fish", "fish"),
      }),
    ],
  };
};

# Each name is a command. "alone" and "at" follow the player's name, and TARGET is whom it is aimed at.
socials:
  wave: { alone: waves, at: waves at TARGET }
  smile: { alone: smiles, at: smiles at TARGET }
  grin: { alone: grins like somebody whose rent is paid, at: grins at TARGET }
  nod: { alone: nods wisely, at: "nods at TARGET, as one farmer to another" }
  bow: { alone: bows low and finds a grub, at: bows low to TARGET }
  greet: { alone: tips a straw hat to all present, at: tips a straw hat to TARGET }
  thank: { alone: "thanks everybody, and the hens", at: thanks TARGET warmly }
  cheer: { alone: cheers, at: cheers for TARGET }
  clap: { alone: claps. A little soil falls off, at: gives TARGET a round of applause }
  congratulate: { alone: congratulates the town in general, at: "congratulates TARGET, and nearly means it" }
  hug: { alone: hugs a passing hen, at: offers TARGET a hug }
  high five: { alone: holds up a hand and waits. And waits, at: gives TARGET a muddy high five }
  comfort: { alone: says that there will be other farms, at: tells TARGET that there will be other farms }
  apologize: { alone: apologizes to all concerned, at: "apologizes to TARGET, hat in hand" }
  laugh: { alone: laughs, at: laughs with TARGET }
  shrug: { alone: shrugs, at: shrugs at TARGET }
  sigh: { alone: sighs like a gate, at: looks at TARGET and sighs }
  cry: { alone: weeps quietly. It is good for the lawn, at: has a little cry beside TARGET }
  yawn: { alone: yawns. It has been a long half minute, at: passes a yawn on to TARGET }
  think: { alone: does a sum on a seed packet, at: regards TARGET thoughtfully }
  dance: { alone: dances as if no landlord were watching, at: dances a jig round TARGET }
  sing: { alone: sings a sad song about compound rent, at: sings TARGET all nine verses of The Unfed Hen }
  cluck: { alone: "clucks. Somewhere, a hen is offended", at: clucks meaningfully at TARGET }
  facepalm: { alone: facepalms in a gardening glove, at: takes one look at TARGET and facepalms }

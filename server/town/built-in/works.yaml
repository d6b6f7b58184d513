# The town's works. Each place stays closed until the town has raised it.
places:
  bandstand:
    title: The bandstand
    description: A blue roof, white posts, and a chest of instruments that nobody has been taught.
    exits: { southeast: square }
    things:
      roof: It keeps the rain out and, the neighbours had hoped, the music in.
      posts:
        description: Eight of them, wound with your flowers. Seven are holding something up.
        verbs:
          climb, lean, push: You have picked the eighth. You stand it up again, quickly.
      flowers:
        description: They have never been so close to a tuba, and are bearing up.
        verbs:
          smell, sniff, pick: They smell faintly of brass.
      chest: 'The lid says "Take one, and stand well back." Type: play'
      instruments: "Dented, but willing. To pick one up, type: play"
      plaque: Brass, and polished daily by people looking for their own names.
  pond:
    title: The pond
    description: Still water, tall reeds, a heap of flat stones, and a duck who was here first.
    exits: { northwest: square }
    things:
      water:
        description: Knee deep, according to the mayor, who did not mean to find out.
        verbs:
          swim, paddle, wade, jump: Knee deep. The mayor was right.
          drink, taste: The duck watches you do it, and says nothing about what she knows.
          fish: Nothing bites but the duck.
      reeds:
        description: They whisper. It is mostly about you.
        verbs:
          listen: They stop until you have finished.
      heap: It never gets smaller. The duck is thought to bring them back.
      stones: "Flat, smooth, and asking for it. Type: skim"
      duck:
        description: She moved in before the water did, and regards you as a guest.
        verbs:
          feed: She takes it, and your fingers as a deposit.
          pet, stroke, catch: She is suddenly in the middle of the pond.
          quack: She corrects your accent.
      plaque: Slate, with a webbed footprint where the mayor was going to sign.
  library:
    title: The library
    description: Tall shelves, one good armchair, and a dictionary that the damp has got at.
    exits: { southwest: square }
    things:
      shelves:
        description: The books are numbered from zero. People keep asking for the one after the last.
        verbs:
          climb: You get as far as the atlases, and lose your way.
      books:
        description: '"Rent: A Love Story", "Mowing With Teeth", and "Recursion", which refers you to "Recursion".'
        verbs:
          borrow, take: They are all due back yesterday.
      armchair:
        description: Somebody has left a coat on it since the day it opened.
        verbs:
          sit: The coat was there first.
      coat:
        description: It is saving the armchair.
        verbs:
          move, take, wear: Under it is another coat.
      dictionary: "The meanings survived, but the words have run. To mend one, type: spell"
      damp: It has read more than anybody else in town.
      plaque: Oak, in alphabetical order. The library insisted.
  clock tower:
    title: The clock tower
    description: A great many stairs, a view, and two bells called Ding and Dong, each with a rope.
    exits: { northeast: square }
    things:
      stairs:
        description: Ninety-nine going up and a hundred coming down. Somebody is off by one.
        verbs:
          climb, count: Ninety-seven, ninety-eight, ninety-nine. Or did you start from zero?
      view: The whole town, and you built a fair part of it. The lawns need mowing.
      bells: "Ding speaks on every third stroke and Dong on every fifth. To start a peal, type: ring 1"
      ding: The small one. She speaks on every third stroke.
      dong: The large one. He speaks on every fifth stroke, and is felt in the teeth.
      rope: "Worn smooth already. To pull it, type: ring"
      clock:
        description: From behind, it runs backwards. The rent still goes up.
        verbs:
          wind, stop, fix: It has been tried. The rent went up anyway.
      plaque: Bronze. It hums when the bells do.

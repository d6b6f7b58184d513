# The old mill. It gives away every answer, so play it first. Type: go old mill
#
# Copy whatever you like into your home.yaml. To take it all, you need three rooms besides your home:
# change "old mill:" below to "home:", and delete the exit to the lawns.
# A flag is a name that is remembered for one visitor: `set` makes it, `needs` tests it and `take` clears it.

places:
  old mill:
    description: >
      A tall mill, with a wheel in the stream. There is a note on the door, and a mat below it.
      A heron is in charge.
    exits:
      up: lawns
      # A door is an exit with a key.
      east: { to: grinding room, key: mill key, otherwise: There is a note on it. }
    things:
      # The simplest thing is a name and a text. Commas give it more names.
      note: >
        "Gone to the seaside. The mill has a BUG, and whoever finds it may keep it.
        The key is not under the mat. The Miller." Whenever you want a hint, type: quests
      mill, building: It leans a little towards the stream, like somebody trying to overhear.
      miller, seaside: She went for the weekend, some years ago.
      bug: If you could see it from here, it would be a feature.
      stream, water:
        description: It has come a long way to push that wheel.
        verbs:
          swim, jump, wade, paddle, enter: The heron looks at you until you think better of it.
          drink, taste: Cold, with a hint of heron.
          fish: The heron has seen to that.
      mat, doormat:
        description: It says WELCOME, on the side that faces the mill. One corner is curled from being lifted.
        verbs:
          lift, move, search, turn, take, pull, look under: 'Chalked underneath: "Told you. His Grace has it. Mind your manners."'
          wipe: The heron notes it with approval.
      corner: Everybody lifts it.
      door:
        description: Oak, with a large keyhole. It is the way east.
        verbs:
          knock: A very small voice says that it is at lunch.
          kick, break, push, pick, force: It has kept out floods, and does not notice you.
      keyhole: Through it you see a mouse, who draws a curtain.
      wheel:
        description: Twice your height, and green with moss.
        verbs:
          turn, push, spin, pull, listen, climb, ride:
            needs: wheel turning
            say: It is doing nicely by itself now.
            otherwise: It does not stir. Whatever starts it is indoors.
      moss: It gathered while the stones were not rolling.
      heron, duke, his grace, bird:
        description: >
          His Grace the Duke of Upper Stream. He stands on one leg, and the leg stands on a heap of keys.
          He is waiting to be greeted as a duke should be.
        verbs:
          # A wrong try deserves an answer, and the best answers are clues.
          talk, speak, ask: He cannot hear anybody who is standing up so straight.
          wave, greet, smile, nod, hug: One does not do that to a duke. Try something lower, from the waist.
          pet, stroke, touch, tickle: He withdraws the part that you were going to touch.
          push, kick, shoo, scare, lift, move, take, catch: He looks down the whole length of his beak. Manners, then.
          bow, curtsy, curtsey, kneel:
            say: His Grace bows back, which takes some time. He slides one key towards you. The door is east.
            give: mill key
            set: heron greeted
          give, feed:
            needs: red herring
            say: He has followed one of those before, and it led nowhere.
            otherwise: He cannot be bought. He can be bowed to.
      keys, heap:
        description: One for each visitor. The heron is standing on the rest.
        verbs:
          take, get, grab, steal, pull: A beak arrives just before your hand does. His Grace has to offer it.
      leg, beak: Long, grey and disappointed in you.

  grinding room:
    description: >
      Flour lies on everything. Two millstones wait under the gears, and a hoist hangs from a trapdoor.
      There is a sampler on the wall, a logbook on a desk, and a very small table.
    exits:
      down: wheel pit
      # A flag can be a key too.
      up:
        {
          to: sack loft,
          key: wheel turning,
          otherwise: "Only the hoist goes up there, and the wheel drives the hoist.",
        }
    things:
      flour:
        description: Somebody small has written CLEAN ME in it, and corrected the spelling.
        verbs:
          taste, eat, lick: It needs about forty minutes in an oven.
          sweep, clean: It is now on everything else, and you.
      millstones, stones:
        description: One goes round and one stays put. They have been married for ninety years.
        verbs:
          turn, push, lift, grind: They weigh a ton each, and take orders only from the wheel.
      wall: It holds up the sampler, and in its spare time the mill.
      desk: It is mostly logbook.
      trapdoor, ceiling: Far overhead. Something flutters behind it.
      sampler:
        description: >
          In cross-stitch: "OAK BEFORE ASH, ONLY A SPLASH. ASH BEFORE OAK, IN FOR A SOA".
          It was never finished, and a thread trails from it to a crack in the floor.
        verbs:
          take, pull, finish, sew: It is nailed up. The thread is not.
      thread, crack:
        description: The thread goes down the crack, where something on the end of it rattles.
        verbs:
          pull, tug, follow, take, wind, search:
            needs: mouse has a table
            say: There is nothing on the end now, and the sampler is down to "SO".
            otherwise: { say: Up comes a cotton reel., give: cotton reel }
      table, cog:
        description: The mouse has strong views on tables, and none on what cogs are for.
        verbs:
          # Each `otherwise` is tried in turn, like if, elif and else.
          take, get, grab, steal, lift:
            needs: cog fitted
            say: The cog is back at work, and the mouse is at lunch. Leave them be.
            otherwise:
              needs: mouse has a table
              say: The mouse keeps the reel. The cog is all yours.
              give: cog
              otherwise: '"That cog is my TABLE," says the mouse. "Find me a better one, and we can talk."'
      gears, gear, gap, peg, machinery:
        description: Wooden teeth, all the way from the wheel to the stones. The peg in the middle is made for a cog.
        verbs:
          fit, put, place, insert, fix, mend, repair, give, attach:
            needs: cog
            say: The cog drops onto its peg. Under the floor, three levers come loose with a clank.
            take: cog
            # The earlier flags too, in case a friend handed over the key or the cog.
            set: [heron greeted, mouse has a table, cog fitted, levers loose]
            otherwise: &gears
              needs: cog fitted
              say: The gears have all that they need.
              otherwise: The gears need their cog. The mouse is having lunch off it.
          # A * repeats whatever has the & of that name.
          turn, push, spin, pull: *gears
      teeth: Applewood. Better than yours, if you mow.
      hoist, rope:
        description: A rope with a loop for a sack, or a foot. The wheel drives it.
        verbs:
          ride, pull, climb, take, grab, enter:
            needs: wheel turning
            say: You put a foot in the loop, and go up like a sack.
            go: sack loft
            otherwise: You dangle a little. It goes nowhere until the wheel turns.
      loop: About your size.
      logbook, log, book:
        description: >
          "Monday. Pulled the elm lever first. Got wet. Tuesday. Pulled it last. Got wet.
          Wednesday. There is a bug in the loft, and I am going to the seaside."
          Below is a space, marked: REPORT BUGS HERE.
        verbs:
          report, write, sign, put, show, give, log, record, place, tape:
            needs: moth found
            say:
              - 'The moth walks across the page, and signs it in flour. You add: "First actual case of bug being found."'
              - The stones begin to grind. Out of the back of the logbook slide the plans of the mill.
              - "All of this place is one file and one short program. To read them, type: show mill.yaml, or: show sacks.py"
              - "To start a place of your own, type: home, and then: dig east pantry"
            take: moth
            give: mill plans
            set: bug reported
            otherwise: A report needs a bug. Find it first.
          open, turn, take: "It is chained to the desk, open at the right page. Type: read logbook"

  wheel pit:
    description: >
      Dark, and dripping. The axle comes in through the wall, beside a sluice with three levers:
      ash, elm and oak. A spout points at the place where you would stand to pull them.
    things:
      axle: A whole tree, which has been going round in circles since it left the forest.
      wall: Wet, to about the height of a miller.
      spout:
        description: It is how the mill reports an error.
        verbs:
          block, plug, turn, move, push: It has been tried. There is a second spout.
      sluice, gate:
        description: It lets the stream at the wheel, once the levers are pulled in the right order.
        verbs:
          open, lift, pull, push: Only the levers move it.
      levers:
        description: Ash, elm and oak. Each wants pulling once. The miller kept notes on the order, upstairs.
        verbs:
          pull, push: "One at a time, as in: pull ash"
      # Three flags make a combination lock. Each lever needs the one before, and a mistake clears them.
      ash lever, ash:
        description: Pale, and springy.
        verbs:
          pull, push:
            needs: elm pulled
            say: Clonk. The sluice lifts, the stream leans on the wheel, and the whole mill clears its throat.
            take: [levers loose, oak pulled, elm pulled]
            set: wheel turning
            otherwise: &mistake
              needs: levers loose
              say: The spout empties itself down your neck, and all three levers spring back. Start again.
              take: [oak pulled, elm pulled]
              otherwise: &stuck
                needs: wheel turning
                say: The wheel is turning, and you are nearly dry. Quit while you are ahead.
                otherwise: It will not budge while the gears upstairs lack a cog.
      elm lever, elm:
        description: Dark, and stubborn.
        verbs:
          pull, push:
            needs: oak pulled
            say: Clunk. It stays down, and the spout only gurgles.
            set: elm pulled
            otherwise: *mistake
      oak lever, oak:
        description: Stout, and sure of itself.
        verbs:
          pull, push:
            needs: levers loose
            say: Clank. It stays down, the other two stand ready, and you are still dry.
            take: elm pulled
            set: oak pulled
            otherwise: *stuck

  sack loft:
    description: >
      A hundred sacks stand in a row under the rafters, numbered from 1 to 100.
      Advice is chalked on a beam.
    things:
      rafters, roof: Cobwebs, all of them empty. The spiders have closed it as "cannot reproduce".
      cobwebs, spiders: They work on the web.
      advice, beam, chalk: '"Seven shakes and she moves house. Never look for a thing where you can rule out HALF."'
      sacks, sack, row, numbers, bug, moth, shake:
        description: "The bug is a moth, and she is fond of a sack. To listen for her in one, type: shake sack 12"
        # Counting is too much for flags, so a program answers any line with one of those names in it.
        script: sacks.py

folk:
  mill mouse:
    description: The foreman, in a paper hat. She has been at lunch since the miller left.
    places: [grinding room]
    things:
      hat: Folded from an invoice.
      lunch: One grain of wheat, in three courses.
    greeting: I'm at lunch. If it's about the cog, ask me about the cog. If it's about the bug, I only work here.
    shrug: Not my department.
    topics:
      cog, table, gears: A cog makes a shocking table. I'd swap one for anything round with no teeth. Mother had a cotton reel.
      levers, lever, order, wheel, sluice: The miller stitched half the order, and logged the other half.
      bug, moth, loft, sacks: Up in the loft. Flutters. It puts the stones right off their work.
      miller: She sends a postcard every year. It says "Is it fixed?"
      heron, duke: He's no more a duke than I am. I'm a countess.
      reel, cotton reel, thread, sampler: Where there's a thread there's a reel, Mother said. Then she'd pull it.
      herring, red herring: I wouldn't read anything into it.
      cheese: That is a stereotype. Have you got any?
      lunch, hat, herself, yourself: Foreman, forty generations. We've never missed a lunch.
      hoist, trapdoor: Get the wheel turning, and it'll take you up. Keep your tail in.
    reactions:
      bow: The mouse says that there is no call for that indoors.
      other: The mouse nods, with her mouth full.
    verbs:
      give, swap, trade, show:
        needs: cotton reel
        say: '"No teeth!" says the mouse. She moves her lunch across, and rolls the old table over to you.'
        take: cotton reel
        give: cog
        set: [heron greeted, mouse has a table]
        otherwise:
          needs: mouse has a table
          say: '"I have all the furniture I need," says the mouse.'
          otherwise: '"I can''t eat off that," says the mouse. "Round, flat, no teeth."'
      pet, stroke, catch, take, feed: '"I am MANAGEMENT," says the mouse.'

items:
  # An item with no place waits for a verb to give it.
  mill key: Iron, and warm from the foot of a duke.
  cotton reel: Round, flat on top, and toothless. A mouse could seat four at it.
  cog: Twelve teeth, and a ring where a very small mug has stood. It belongs in the gears.
  moth: Her name is Grace too. No relation. She would like to be in the logbook.
  mill plans: >
    Every room, lever and heron, written out. Read them with "show mill.yaml" and "show sacks.py",
    or use "edit" for a copy to cut up. To build a place like it, type: help building
  red herring:
    description: It looks extremely important.
    place: wheel pit
    verbs:
      eat, smell, follow: You were warned by the colour.

quests:
  bug in the mill:
    steps:
      - flag: heron greeted
        hint: "The old mill has stopped, and somebody there has the key. Type: go old mill, and look at everything."
      - flag: mouse has a table
        hint: Inside the mill, the mouse has the cog that the gears need. Ask her about it, and look for a swap.
      - flag: cog fitted
        hint: Fit the cog to the gears. If you have mislaid it, take it again beside the mouse.
      - flag: wheel turning
        hint: Down in the wheel pit, three levers want pulling in order. The sampler and the logbook each know half.
      - flag: moth found
        hint: Ride the hoist in the grinding room. The bug is up in the loft, in one of the sacks.
      - flag: bug reported
        hint: No bug is fixed until it is written down. Report it in the logbook, down in the grinding room.
    trophy: a moth called Grace, the first actual bug

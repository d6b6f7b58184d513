# The town that every world starts with. docs/town-files.md explains the fields.
places:
  square:
    title: The square
    description: >
      Cobbles, a clock, and a statue of somebody who once had a good harvest.
      Pigeons hold the bench, and the noticeboard holds everything else.
    exits: { north: garden, east: coop, south: market, west: lawns }
    things:
      cobbles, cobblestones, stones, ground:
        description: Laid by hand, by somebody who was paid by the stone. One is loose.
        verbs:
          count: You get to 212, and a pigeon sits on your place.
      loose cobble, loose stone, loose one:
        description: 'Under it is a note: "Nothing here. Well done for looking."'
        verbs:
          lift, move, pull, turn, take: You lift it, read the note, and put both back for the next person.
      note: The mayor's handwriting. She has hidden worse.
      clock:
        description: It has one hand, and it points at the rent.
        verbs:
          wind, fix, set: It is right twice a day, and the rent is due both times.
      hand: The other one was taken in lieu of rent.
      statue, somebody:
        description: Old Mother Zucker, in bronze, with a marrow under one arm. There is an inscription.
        verbs:
          climb, rub, polish, touch: Her nose is bright from people doing that for luck. It has never worked on rent.
      inscription, plinth: '"THE ONLY WAY TO WIN IS NOT TO PLAY." She played for sixty years.'
      old mother zucker, bronze, arm: She founded the town by sitting down here and refusing to carry it any further.
      marrow, harvest:
        description: That was the harvest. All of it. Nobody has grown a vegetable here since, out of respect.
        verbs:
          take, eat, lift, steal: She has not put it down yet, and will not start for you.
      pigeons, birds:
        description: They pay no rent, lay nothing and eat for free. The chickens do not speak of them.
        verbs:
          feed: They accept it as their due.
          pet, stroke, catch, chase, shoo, scare: They go up, go round once, and come down in the same order.
      bench, seat:
        description: Room for three people or, as it turns out, eleven pigeons.
        verbs:
          sit, lie: Two pigeons move up. The other nine wait for you to go.
      noticeboard, notice board, notices: "LOST: one hen, often. WANTED: willing hands. For the rest, type: news"
  garden:
    title: The garden
    description: >
      Neat plots in neat rows. The seed stall takes zuckerdollars, which nobody else does.
      A scarecrow leans on the fence, beside the compost heap.
    things:
      plots, rows: One each, all alike, and everybody is sure that the next one gets more sun.
      seed stall, stand, counter: A plank, an awning and a jar. The packets all show the same flower.
      plank:
        description: It was a seesaw once, and still has its moments.
        verbs:
          sit, push, ride: The jar slides to your end. The seed seller slides it back, without looking.
      awning: Striped, where the pigeons have been.
      jar:
        description: Full of zuckerdollars. Nobody has ever tried to steal it.
        verbs:
          open, take, steal, shake: '"Help yourself," says a label. "They are free. Type deposit."'
      packets: '"Beautiful Flower. Sow whenever. Do not water. Do not pick. Honestly, just wait."'
      scarecrow:
        description: He wears the mayor's old hat. A crow lives in it, and they seem happy.
        verbs:
          poke, push, scare, kick: He takes it well. The crow makes a note.
      hat:
        description: Three corners, one tenant.
        verbs:
          take, wear, steal: It is let until the spring.
      crow:
        description: She looks you over, and decides that you are not seeds.
        verbs:
          pet, stroke, feed: She allows one finger, briefly.
          shoo, scare, catch: '"Caw," she says, and means it to sting.'
      fence:
        description: It keeps the garden in. A snail is halfway along it.
        verbs:
          climb, jump, sit, lean: You get to the top, see the hedge, and come down.
      snail:
        description: He set out for the market on Tuesday. Nobody has the heart to say that it is the other way.
        verbs:
          pet, stroke, poke, touch, take: He goes indoors until it is over.
          turn, move, race: You turn him towards the market. He thinks about it, and turns back.
      compost heap, fertilizer, fertiliser: "It steams, and is best not asked about. To hurry a crop, type: fertilize"
  coop:
    title: The coop
    description: >
      Straw, feathers, and a landlord who calls every night.
      A ramp leads up to the henhouse, where a rooster guards the trough.
    things:
      straw, hay, ground:
        description: The landlord has counted it. Somewhere in there is the last one.
        verbs:
          search, sit, lie, jump: No needle, and no egg. The landlord has been through it already.
      feathers:
        description: Enough for another chicken, if you had the instructions.
        verbs:
          take, blow, throw: They go everywhere but where you meant.
      ramp:
        description: Eleven slats. The hens go up it like people with shopping.
        verbs:
          climb: The seventh slat squeaks, and every hen looks round.
      slats: The seventh squeaks. It is on the landlord's list, under "features".
      henhouse, hen house, roof:
        description: '"Compact, airy, lively neighbours", said the advert. The lease is nailed to the door.'
        verbs:
          enter, climb: Your head fits. Eleven hens wait for you to take it out again.
      lease, advert: '"1. The rent goes up. 2. See 1." For more, type: ask landlord about rent'
      door:
        description: Chicken height. The landlord gets through it somehow.
        verbs:
          open, close, knock: A hen looks out, sees that you are not grubs, and shuts it.
      rooster, cockerel:
        description: He lays nothing, and takes the credit for the sunrise.
        verbs:
          pet, stroke, catch, chase: He permits nothing of the kind, at the top of his voice.
          wake: He crows. Nothing rises, and he pretends that it was a cough.
      trough, feeder: "The flock helps itself at nightfall, from your stock. To fill it, type: buy grubs"
  lawns:
    title: The lawns
    description: >
      Grass to the horizon, all of it slightly too long.
      The tool shed stands by the only tree, and a gnome has seen it all.
    things:
      grass, lawn, ground: "If you keep very still, you can hear it undoing yesterday's work. Type: mow"
      horizon: More grass. People have gone to look, and come back with grass.
      tool shed, shop: "Everything hangs on its own nail, except the students. For the prices, type: shop"
      nails: Not for sale. The tool dealer has to draw the line somewhere.
      tree, oak:
        description: An oak, with a swing. It is the only thing here that is allowed to grow.
        verbs:
          climb: From the first branch, you can see more grass.
          shake, chop: One acorn falls. The grass closes over it.
      swing:
        description: The ropes are of two lengths, so it mostly goes left.
        verbs:
          ride, sit, swing, push: You go up, and left, and left again.
      ropes: One is too long. Like everything here.
      gnome:
        description: He has a rod and line, no water, and a row of tooth marks at grass height.
        verbs:
          pet, pat, stroke, take, lift, push, kick: He has been through worse, and most of it had blades.
      rod and line:
        description: He is in no hurry. He has heard that there are plans for a pond.
        verbs:
          fish, cast, take, borrow: The gnome does not lend it. He thinks that he has a bite.
      tooth marks: Everybody starts somewhere.
  market:
    title: The market
    description: >
      Grubs by the bucket and eggs by the dozen. Offers are called out here.
      Customers queue at the scales, where a cat is asleep.
    things:
      grubs: They are graded by size, and by attitude.
      bucket:
        description: It was over there a minute ago.
        verbs:
          kick: Not today.
          take, lift, empty: The handle turns over, and is a grub.
      eggs, dozen, cartons: Twelve to a carton. Somebody tried eleven once, and it is still talked about.
      offers: "Your neighbours' own deals, at the top of their voices. To hear them, type: offers"
      customers, queue:
        description: They want eggs all week and none at weekends. Nobody knows what they do with them.
        verbs:
          join, push: They close ranks. Nobody knows what the queue is for, but they were first.
      scales:
        description: Everything in this market weighs one cat more than it should.
        verbs:
          weigh, stand, sit: You weigh the same as ever, and one cat.
      cat:
        description: Her name is Tare. She opens one eye, prices you, and closes it.
        verbs:
          pet, stroke, pat, scratch, tickle: She purrs, and the scales tremble by an ounce.
          feed: She does not eat grubs, and is surprised to be asked.
          wake, lift, move, take: She becomes twice as long and three times as heavy.
      eye: Closed. You had your chance.
      slate, prices: "The day's figures are chalked on a slate. To read them, type: prices"

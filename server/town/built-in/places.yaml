# The town that every world starts with. docs/town-files.md explains the fields.
places:
  square:
    title: The square
    description: >
      Cobbles, a clock, and a statue of somebody who once had a good harvest.
      Pigeons hold the bench, and the noticeboard holds everything else.
    exits: { north: garden, east: coop, south: market, west: lawns }
    things:
      cobbles, cobblestones, stones, ground: Laid by hand, by somebody who was paid by the stone. One is loose.
      loose cobble, loose stone, loose one: 'Under it is a note: "Nothing here. Well done for looking."'
      note: The mayor's handwriting. She has hidden worse.
      clock: It has one hand, and it points at the rent.
      hand: The other one was taken in lieu of rent.
      statue, somebody: Old Mother Zucker, in bronze, with a marrow under one arm. There is an inscription.
      inscription, plinth: '"THE ONLY WAY TO WIN IS NOT TO PLAY." She played for sixty years.'
      old mother zucker, bronze, arm: She founded the town by sitting down here and refusing to carry it any further.
      marrow, harvest: That was the harvest. All of it. Nobody has grown a vegetable here since, out of respect.
      pigeons, birds: They pay no rent, lay nothing and eat for free. The chickens do not speak of them.
      bench, seat: Room for three people or, as it turns out, eleven pigeons.
      noticeboard, notice board, notices: "LOST: one hen, often. WANTED: willing hands. For the rest, type: news"
  garden:
    title: The garden
    description: >
      Neat plots in neat rows. The seed stall takes zuckerdollars, which nobody else does.
      A scarecrow leans on the fence, beside the compost heap.
    things:
      plots, rows: One each, all alike, and everybody is sure that next door's gets more sun.
      seed stall, stand, counter: A plank, an awning and a jar. The packets all show the same flower.
      plank: It was a seesaw once, and still has its moments.
      awning: Striped, where the pigeons have been.
      jar: Full of zuckerdollars. Nobody has ever tried to steal it.
      packets: '"Beautiful Flower. Sow whenever. Do not water. Do not pick. Honestly, just wait."'
      scarecrow: He wears the mayor's old hat. A crow lives in it, and they seem happy.
      hat: Three corners, one tenant.
      crow: She looks you over, and decides that you are not seeds.
      fence: It keeps the garden in. A snail is halfway along it.
      snail: He set out for the market on Tuesday. Nobody has the heart to say that it is the other way.
      compost heap, fertilizer, fertiliser: "It steams, and is best not asked about. To hurry a crop, type: fertilize"
  coop:
    title: The coop
    description: >
      Straw, feathers, and a landlord who calls every night.
      A ramp leads up to the henhouse, where a rooster guards the trough.
    things:
      straw, hay, ground: The landlord has counted it. Somewhere in there is the last one.
      feathers: Enough for another chicken, if you had the instructions.
      ramp: Eleven slats. The hens go up it like people with shopping.
      slats: The seventh squeaks. It is on the landlord's list, under "features".
      henhouse, hen house, roof: '"Compact, airy, lively neighbours", said the advert. The lease is nailed to the door.'
      lease, advert: '"1. The rent goes up. 2. See 1." For more, type: ask landlord about rent'
      door: Chicken height. The landlord gets through it somehow.
      rooster, cockerel: He lays nothing, and takes the credit for the sunrise.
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
      tree, oak: An oak, with a swing. It is the only thing here that is allowed to grow.
      swing: The ropes are of two lengths, so it mostly goes left.
      ropes: One is too long. Like everything here.
      gnome: He has a rod and line, no water, and a row of tooth marks at grass height.
      rod and line: He is in no hurry. He has heard that there are plans for a pond.
      tooth marks: Everybody starts somewhere.
  market:
    title: The market
    description: >
      Grubs by the bucket and eggs by the dozen. Offers are called out here.
      Customers queue at the scales, where a cat is asleep.
    things:
      grubs: They are graded by size, and by attitude.
      bucket: It was over there a minute ago.
      eggs, dozen, cartons: Twelve to a carton. Somebody tried eleven once, and it is still talked about.
      offers: "Your neighbours' own deals, at the top of their voices. To hear them, type: offers"
      customers, queue: They want eggs all week and none at weekends. Nobody knows what they do with them.
      scales: Everything in this market weighs one cat more than it should.
      cat: Her name is Tare. She opens one eye, prices you, and closes it.
      eye: Closed. You had your chance.
      slate, prices: "The day's figures are chalked on a slate. To read them, type: prices"

# The town that every world starts with. docs/town-files.md explains the fields.
places:
  square:
    title: The square
    description: Cobbles, a clock, and a statue of somebody who once had a good harvest.
    exits: { north: garden, east: coop, south: market, west: lawns }
  garden:
    title: The garden
    description: Neat plots in neat rows. The seed stall takes zuckerdollars, which nobody else does.
  coop:
    title: The coop
    description: Straw, feathers, and a landlord who calls every night.
  lawns:
    title: The lawns
    description: Grass to the horizon, all of it slightly too long.
  market:
    title: The market
    description: Grubs by the bucket and eggs by the dozen. Offers are called out here.

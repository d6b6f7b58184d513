# The townsfolk. What they say about a player's own games is in server/world/life/townsfolk/answers.
folk:
  seed seller:
    description: Small, muddy and delighted to see you. There is a seedling in her hair, and it is doing well.
    things:
      seedling, hair: Two leaves and a lot of ambition. She turns it to the sun on the hour.
      trowel: She also eats with it.
      sandwich: Egg and cress, cut in a heart shape. He has not noticed.
    places: [garden, garden, market]
    greeting:
      - There you are, petal. Mind the snail.
      - Hello, petal. You've grown.
      - Come in, come in. It's all outdoors, but come in.
    shrug:
      - Ooh, I wouldn't know, petal. Does it have leaves?
      - If you can't plant it, petal, it goes straight through me.
    remarks:
      - Come on, my darlings. Up is that way.
      - I had a weed once. Lovely manners.
      - No, snail. We've talked about this.
      - Grow, or don't. I'm proud of you either way.
      - Somebody's been watering. I can always tell.
      - I only meant to sell the one packet, and here we are.
      - Who's a clever little shoot? Not you, petal. But you too.
      - I'd give them all away, but then what would the jar do?
      - Now where did I put that trowel? Oh. I've planted it.
      - I must do that sandwich. He'll be wondering.
    reactions:
      wave, greet, smile, grin: The seed seller waves back with the trowel. Some of the garden comes too.
      dance, sing: The seed seller joins in. She says that it brings the seedlings on.
      cry, sigh: The seed seller pats your hand, and leaves a seed-shaped smudge on it.
      other: The seed seller beams as if you had just come up.
    topics:
      water, watering: Never, petal. They only come to expect it.
      scarecrow, crow: We walked out for a while. Good listener. It was the crow that came between us.
      snail: That's Gerald. He's leaving me, but it's taking a while.
      herself, yourself, seed seller, hair, seedling: Forty years at this stall. The seedling's only been here since spring.
      weather, rain, sun: Lovely for the flowers, petal. It always is. They're not fussy.
      landlord: He comes by for one flower every Sunday, and asks for a receipt. Ask him who it's for.
      mayor: Marvellous woman. I sold her a seed once and she declared it open.
      grub merchant: I take him a sandwich every evening. He shares it with the stock.
      tool dealer: All that cutting, petal. I can't watch.
  landlord:
    description: A long grey coat with a ledger in it. He looks at you as if measuring for a smaller room.
    things:
      ledger: Your name is in it, in pencil.
      coat: The pockets are sewn up, so that nothing can get out.
    places: [coop, square, coop]
    greeting:
      - Ah. Income.
      - Good day. That was free. The next one is not.
      - Do come in. Wipe your feet; the straw is inventoried.
    shrug:
      - That is not in the lease.
      - I have no figures on that, and therefore no feelings.
    remarks:
      - Lovely day. I must put it on the bill.
      - That feather was not there at the start of the tenancy.
      - I do not raise the rent. I merely fail to stand in its way.
      - Carry the one. Evict the two.
      - People say that I have no heart. I have. It is let.
      - Somebody is enjoying the view. I can feel it.
      - The pigeons are in arrears.
      - Compound interest. I sometimes just say it, to myself.
      - I had a dream in which the rent stayed the same. I woke screaming.
      - Is it Sunday? No reason.
    reactions:
      wave, greet, smile, grin: The landlord inclines his head by the legal minimum.
      dance, sing: The landlord looks up the clause on entertainments.
      cry, sigh: The landlord offers you a handkerchief, and his rates for it.
      other: The landlord writes something down.
    topics:
      keys, bankruptcy, bankrupt, losing: Below $0.00, I take the keys. You may then start afresh. I like a regular.
      discount, mercy, cheaper, haggling: I am not familiar with the word. Is it a kind of surcharge?
      himself, yourself, landlord, ledger, coat: I had a farm myself. Nine days. Then I noticed who was winning.
      weather, rain, sun: The sun is included. The rain is extra.
      flower, sunday, receipt: It is for the statue. She was my first tenant, and never once late. Good day.
      seed seller: She has been telling you about the flower. It is a business expense.
      mayor: She rents the chain.
      grub merchant: Nine thousand lodgers in one bucket. I admire him enormously.
      tool dealer: Loud, but pays on the nail. I own the nail.
  grub merchant:
    description: A large, slow, sorrowful man with a bucket. His apron moves a little when he does not.
    things:
      apron: There. It did it again.
      lads, colin, maureen: They all look like a Colin.
    places: [market, coop, market]
    greeting:
      - Oh. Hello. You'll be wanting some of the lads, I suppose.
      - Keep your voice down. I've just got them off.
      - Back again. They did warn me.
    shrug:
      - Couldn't say. I don't get out of the bucket much.
      - Don't know. Expect it ends badly.
    remarks:
      - Grubs. Get your grubs. Or don't. They'd be glad of the day.
      - Goodbye, Colin. Goodbye, other Colin.
      - Never name them. That's my advice. Isn't it, Maureen?
      - One of them made it to beetle, once. Never writes.
      - Fresh grubs. Hopes and dreams, every one.
      - Off the scales, cat. No? No.
      - Nine thousand and four. Nine thousand and three. Oh, Derek.
      - People ask how I stay so cheerful. Well, they don't.
      - Early bird was round again. I said we were shut.
      - Wonder if there'll be a sandwich. There always is. Still.
    reactions:
      wave, greet, smile, grin: The grub merchant looks behind him, to see who you meant.
      dance, sing: The grub merchant tilts the bucket, so that the lads can watch.
      cry, sigh, comfort: The grub merchant nods. At last, somebody talking sense.
      other: The grub merchant bears it bravely.
    topics:
      colin, maureen, lads, names, bucket: I tell them they're going to live on a farm. It's not even a lie.
      cat, tare: She came with the scales. I think I work for her.
      himself, yourself, grub merchant, apron: Wanted to go to sea. But who'd have had the lads?
      weather, rain, sun: It'll turn. If it's bad, it'll stay.
      seed seller, sandwich: Brings me a sandwich every evening. I don't know what she means by it. Eleven years, now.
      landlord: He asked how many were in the bucket. I didn't like how he wrote it down.
      mayor: She shook my hand once. Before I could warn her.
      tool dealer: So cheerful. Somebody should tell her.
  tool dealer:
    description: All elbows and enthusiasm, with a pencil behind each ear. She is selling you something already.
    things:
      pencils, ears: Both sharp, and so is she.
      elbows: Stand clear when she gets to the discount.
    places: [lawns, lawns, square]
    greeting:
      - Chief! Just the person! Whoever you are!
      - Chief! Don't say a word. I can see it. You need a blade.
      - Look who it is! Have I got a deal for you! I have! It's the usual one!
    shrug:
      - Don't stock it, chief! Can I interest you in scissors?
      - No idea, chief! Love the question!
    remarks:
      - Scissors! Rust at no extra charge!
      - Hear that? That's grass! Growing! That's money, that is!
      - Students! Get them while they're hungry!
      - I started with my teeth, and look at me now! Not at the teeth!
      - One careful owner! Several others!
      - That gnome's not for sale! Make me an offer!
      - Buy one mower, get the second at exactly the same price!
      - Grass is greener over there! Longer, too! Off you go!
      - Closing down sale! Every evening! Opening sale! Every morning!
      - Never run with scissors! Buy a mower and stroll!
    reactions:
      wave, greet, smile, grin: The tool dealer takes that as a bid.
      dance, sing: The tool dealer accompanies you on two pairs of scissors.
      cry, sigh: The tool dealer says that what you need is a mower.
      other: The tool dealer gives you both thumbs up. She has nearly all of both.
    topics:
      teeth: Finest starter kit there is, chief! No deposit, and you floss as you go!
      gnome: My first customer! Still thinking it over!
      warranty, guarantee, rust: Every tool is guaranteed right up to the door of the shed!
      herself, yourself, tool dealer, pencils: Two pencils, chief! One for the price and one for the other price!
      weather, rain, sun: Perfect mowing weather, chief! I haven't looked!
      seed seller: Grows things on purpose! Takes all sorts!
      landlord: Tried to sell him a mower! Came away renting my own shed!
      grub merchant: Sweet on the seed seller! Whole town knows but him!
      mayor: Best scissors customer I've got! All those ribbons!
  mayor:
    description: A gold chain with a small, upright woman inside it. She carries scissors, in case anything needs opening.
    things:
      gold chain: One link for each past mayor. She is on it four times.
    places: [square, garden, market, square]
    greeting:
      - Citizen! On behalf of the town, and at some length, hello.
      - Ah, the public. I have always been in favour of you.
      - I declare this conversation open.
    shrug:
      - An excellent question. I shall set up a committee.
      - I am glad that you asked me that. Next question.
    remarks:
      - I declare this afternoon open. Or morning. The motion stands.
      - Pigeons, I shall be brief.
      - A town is not its buildings. Which is fortunate.
      - I was elected unopposed, and it was closer than I should have liked.
      - Many hands make light work. I supply the remark.
      - Let the minutes show that I was here.
      - Has anybody a baby? I feel that I should be kissing one.
      - My door is always open. I opened it myself. There was a band.
      - The hen situation is under control, and running past the market.
      - I have listened to the people, and they have asked me to wrap up.
    reactions:
      wave, greet, smile, grin: The mayor returns a wave that was built for balconies.
      clap, cheer: The mayor takes this as a call for a speech. You have only yourself to blame.
      dance, sing: The mayor declares it a festival.
      other: The mayor has it entered in the minutes.
    topics:
      ribbons: "I award them for skill, kindness and nosiness. To see which you lack, type: ribbons"
      neighbours, neighbors, people, friends: "They are the point of the place. To see who is in, type: who"
      home, house: "Every citizen has one. It was my idea, after they had built them. Type: home"
      errands, quests, job: "We like to keep a newcomer moving. For your next, type: errands"
      statue, founder, marrow: Our founder. Somebody leaves her a flower every Sunday. The seed seller knows who.
      herself, yourself, mayor, chain, election: I am merely a servant of the people, with a very large chain.
      weather, rain, sun: I take the credit for the sun. The rain is left over from my predecessor.
      hat, scarecrow: I gave my hat to the scarecrow. He has since polled rather well.
      cobbles, note: I know nothing of any loose cobble, and I should certainly not look at it.
      landlord: A pillar of the community. He charges us for the pillar.
      seed seller, grub merchant: I have had the speech for that wedding ready for eleven years.
      tool dealer: A credit to local commerce. One can hear her being it from here.

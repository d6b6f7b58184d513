/** How people ask for what the town has outside its games, and true answers about what it lacks. */
import type { Module } from "../../core/module.ts";

const SHOW = "show|show_me|check|view|see|list|open|display|read|print|look_at|count";
const MINE =
  "inv|inventory|stat|status|score|money|balance|cash|wallet|purse|fund|gold|coin|bag|backpack|pocket|item|stuff|" +
  "progress|profile|account|bal|sc|eq|level|health|hp";
const WALK = "go|walk|run|move|head|travel|enter|goto|return|teleport|tp|come|get_to|take_me|cd|visit";
const EVERYBODY = "everyone|everybody|all|town";

export const TOWN_PHRASES: NonNullable<Module["phrases"]> = {
  [`[${SHOW}] ${MINE}`]: "inventory",
  "how much|many money|cash|zuckerdollar|dollar|seed|flower do_i|have_i|i_have|is_left|left ...": "status",
  "how much [money|cash|do_i_have]": "status",
  [`what is|are [in] ${MINE}`]: "inventory",
  "what do|am i have|carrying|holding": "inventory",
  "how am i doing": "status",
  "whoami|who_am_i|me|self": "status",

  [`[${SHOW}] leaderboard|leader_board|scoreboard|ranking|rank|highscore|high_score|standing|leader|top_score`]: "top",
  "who is winning|first|best|ahead|leading|richest|in_lead": "top",
  "am i winning": "top",
  "what is rank": "top",
  [`[${SHOW}] [all] player|people|user|online|friend|neighbour|neighbor [online]`]: "who",
  "who [else] is [online|on|playing|around|in_town|signed_in]": "who",
  "is anyone|anybody|someone [else] [online|around|playing]": "who",
  "are [other] player|people|others [online|around|playing]": "who",
  "who is WORDS": "look WORDS",

  "next|skip|end|finish|pass|advance [to] [next] day|turn|night|morning": "sleep",
  "go [to] bed": "sleep",
  "go to next day": "sleep",
  "rest|nap|bed|zzz|goodnight|good_night|take_a_nap|lie_down|call_a_day": "sleep",
  "sleep|wait|skip|rest until|till|til|for|to [next] morning|tomorrow|dawn|day|night": "sleep",
  "what [is] time|day|date|weekday [is]": "time",
  "day|date|clock|calendar|time_left": "time",
  "when|how_long ... night|nightfall|morning|tomorrow|day ...": "time",
  "what|how is weather [like]": "weather",
  "is raining|sunny|going_to_rain": "weather",

  "look|l|search|explore|survey|looking|ls [at] [around|about|room|area|surrounding|place]": "look",
  "what can|do i see": "look",
  "what is [around|place]": "look",
  "where am|are i|we": "where am i",
  "location|whereami|pwd": "where am i",
  "where can|do|should i go [next]": "exits",
  "direction|way": "exits",
  "where are WORDS": "where is WORDS",
  "how [do|can|to] [i] get|go to WORDS": "map",
  "m|place|town_map|world_map": "map",
  "return|go_back|previous|b|undo_move": "back",
  [`${WALK} [back|over|on|down|up] to|into|toward WORDS`]: "go WORDS",
  [`${WALK} WORDS`]: "go WORDS",
  "go flower_garden": "go garden",
  "go town_square|town|centre|center|town_centre|town_center|plaza": "go square",
  "go marketplace|market_place": "go market",
  "go|visit NAME house|home|place|room": "visit NAME",
  "go WORDS": "WORDS",

  "what [do|should|can|shall|to|am] [i|we] [supposed_to|meant_to] do [next|first]": "errands",
  "what [is] next|goal|point|objective|quest|task|errand|mission [game]": "errands",
  what: "errands",
  "how|where [do|should|can|to] [i] start|begin|get_started": "errands",
  "[start|begin|play] game|playing|tutorial|quest|task|mission|objective|goal|todo|hint|tip|intro": "errands",
  "play|begin|get_started": "errands",
  "am [lost|stuck|confused|bored]": "errands",
  "give_me|need|want|get|show|any hint|tip|clue": "errands",
  "next quest|task|errand|step": "errands",
  "don't|dont|do_not know|understand|get [what_to_do]": "errands",

  "purchase|order|acquire|buy_me WORDS": "buy WORDS",
  "buy NAME N": "buy N NAME",
  "sell NAME N": "sell N NAME",
  "sell off WORDS": "sell WORDS",
  "gift|hand|send WORDS": "give WORDS",
  "take offer N": "accept N",
  "cancel|retract offer N": "withdraw N",
  "trades|deals": "offers",

  [`tell|message|msg ${EVERYBODY} TEXT`]: "chat TEXT",
  "tell|ask|message|msg the|my|a teacher TEXT": "tell teacher TEXT",
  "msg|message|dm|pm|t|w|text NAME TEXT": "tell NAME TEXT",
  "r TEXT": "reply TEXT",
  "ooc|broadcast|scream TEXT": "chat TEXT",
  "speak|talk|chat to|with WORDS": "talk to WORDS",
  "thanks|thank_you NAME": "thank NAME",
  "log|sign me out|off": "sign out",
  "price|cost|value WORDS": "help WORDS",
  "block NAME": "ignore NAME",
  "unblock NAME": "unignore NAME",
  "change|reset|set|update password": "password",
  "quit|exit|leave|close game": "quit",
  "disconnect|logoff": "quit",
  "turn|switch NAME on": "set NAME on",
  "turn|switch NAME off": "set NAME off",
  "turn|switch off NAME": "set NAME off",
  "turn|switch on NAME": "set NAME on",
  "setting|preference|config": "help set",
  "help cash|dollar|rich|earn|coin|purse|balance|currency|income|profit": "help money",
  "make|earn|get|need|gain [lots|several] money|cash|rich|profit": "help money",
  "help winning|goal|lose|objective": "help win",
  "help semicolon|shortcut|chain|macro": "help typing",

  [`${SHOW}|examine|inspect|study|observe|search|smell|sniff|touch|watch|admire [out|on|at] WORDS`]: "look WORDS",
  "look [at] a|an WORDS": "look WORDS",
};

const SHOPS = "For tools, type: shop. For grubs and eggs: prices. For seeds: help seeds";
const RESTARTS = "Each game starts again by itself. For the lawns, type: reset. For a failed farm: farm start";
const NO_GIFTS = "Nothing is given away, but zuckerdollars are free. Type: deposit $10";

/** These name particular games, so they are not given while a round races one alone. */
export const HINTS_ON_GAMES: readonly string[] = [SHOPS, RESTARTS, NO_GIFTS];

export const TOWN_HINTS: NonNullable<Module["hints"]> = {
  "save|load": "Everything is saved as it happens. To leave, type: quit",
  "clear|cls": "The town cannot wipe your screen. In a terminal, try Ctrl+L. To see where you are, type: look",
  "undo|redo|cancel|refund": "What is done is done. To see how things stand, type: status",
  "restart|new_game|start_over": RESTARTS,
  "bye|goodbye|leave|cya|q": "To leave town, type: quit. To leave this place, see: exits",
  "list|store|browse|wares": SHOPS,
  "what ... buy|sell|sale": SHOPS,
  "loot|steal|rob": "Things are grown, bought or found. For yours, type: inventory",
  "throw|put": "To put down an item, type: drop ITEM. To part with goods, type: help trade",
  "kill|attack|fight|hit|punch|kick|shoot|stab|slay|cast|flee":
    "Nobody fights here. The only enemy is the rent. For something to do, type: errands",
  "eat|drink|cook|bake": "You never get hungry here. For something to do, type: errands",
  "follow|find|join|summon|invite|friend|add_friend|party|group":
    "To see where everybody is, type: who. Then type: go PLACE",
  "open|close|push|pull|knock|unlock|climb|jump|swim|fly|mine|chop|hunt|sit|stand|listen|smell|touch":
    "That does nothing here, but most things repay a look. Type: look",
  fish: "The gnome has the only rod in town. Type: go gnome",
  "wake|awake|get_up": "Dawn wakes you, and so does any move. To see the day, type: time",
  "pay|tip|lend": "Shops are paid as you buy, and players through offers. Type: help trade",
  "rename|nick|nickname|change_name": "Only a teacher can change your name. To say who you are, type: describe me TEXT",
  "yes|no|y|ok|okay|sure|yeah|nope": "Nobody has asked you anything. For a next step, type: errands",
  "hey|yo|howdy|hiya|sup|hola|greetings|good_morning|lol|thanks": "To talk, type: say hello",
  "pass|skip|next|done|end": "To be done for today, type: sleep. For a next step in town: errands",
  "mute|report|silence": "To stop hearing somebody, type: ignore NAME. To reach a teacher, type: tell teacher TEXT",
  "kiss|poke|slap|handshake|highfive|high_five":
    "For what you can do in company, type: help socials, or act it out: emote TEXT",
  inspect: "To look at somebody, type: look NAME",
  "give me": NO_GIFTS,
  "give up": "The town will wait for you. For a next step, type: errands. To leave: quit",
  "build house|home": "You have a home already. Type: home. For what the town is building: works",
  cost: SHOPS,
  "cheat|sudo|hack|xyzzy": "Nice try. For honest work, type: errands",
  "pause|afk|brb": "Only a teacher can stop the clock. You can leave at any time and lose nothing: quit",
};

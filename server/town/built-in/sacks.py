"""The sacks in the old mill's loft. The town calls on(visit) for each line that names them."""

import random
import re

SACKS = 100
SHAKES = 7  # Halving 100 sacks seven times leaves one, so this is always enough.


def on(visit: "Visit") -> None:
    numbers = [int(digits) for digits in re.findall(r"-?\d+", " ".join(visit.words))]
    if visit.has("moth found"):
        visit.say("Only flour. You have found the moth, and her place is in the logbook downstairs.")
    elif len(numbers) != 1:
        visit.say("The moth keeps very still. Try one sack at a time, as in: shake sack 12")
    elif not 1 <= numbers[0] <= SACKS:
        visit.say(f"The sacks go from 1 to {SACKS}. The miller was no programmer.")
    else:
        shake(visit, numbers[0])


def shake(visit: "Visit", sack: int) -> None:
    # Each visitor has their own memory, so a neighbour's answer is no use.
    memory = visit.memory
    if memory.get("left", 0) == 0:
        memory.update(moth=random.randint(1, SACKS), left=SHAKES, low=1, high=SACKS)
    memory["left"] -= 1

    if sack == memory["moth"]:
        visit.say(f"Out of sack {sack} blunders a moth, who settles on {visit.player} and gives herself up.")
        visit.give("moth")
        visit.set("moth found")
        return

    if memory["left"] == 0:
        memory["moved"] = True
        visit.say(f"That is too much shaking. The moth storms out of sack {memory['moth']}, and into another.")
        visit.say("Start in the middle, and each shake will rule out half.")
        return

    if sack < memory["moth"]:
        memory["low"] = max(memory["low"], sack + 1)
        visit.say(f"Something flutters in a HIGHER sack than {sack}. Shakes left: {memory['left']}.")
    else:
        memory["high"] = min(memory["high"], sack - 1)
        visit.say(f"Something flutters in a LOWER sack than {sack}. Shakes left: {memory['left']}.")

    # Whoever has lost her once gets more help.
    if memory.get("moved"):
        low, high = memory["low"], memory["high"]
        visit.say(f"She is somewhere from {low} to {high}. The middle of that is {(low + high) // 2}.")

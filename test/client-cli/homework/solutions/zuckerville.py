# A beginner's answer, with a counter for the growth. Each "rule" comment names the tests that the lines below bear on.
# rule: welcome
print("Welcome to Zuckerville, where the only way to win is not to play!")
print("We gave you $5 zuckerdollars to get you started! Now go plant!\n")
money = 5
# rule: time
time = 0
# rule: buy plant
seeds = 0
# rule: plant harvest
planted = 0
# rule: harvest fertilize
speed = 1
while True:
    # rule: prompt
    line = input(f"[{time} ${money}] Command: ")
    # rule: none
    verb, _, amount = line.partition(" ")
    # rule: quit
    if verb == "quit":
        print("Goodbye!")
        break
    # rule: buy
    elif verb == "buy":
        count = int(amount)
        if count <= money:
            money -= count
            # rule: buy plant
            seeds += count
            # rule: buy
            print(f"You bought {count} seeds.")
        else:
            print("Sorry, you don't have enough zuckerdollars.")
    # rule: deposit
    elif verb == "deposit":
        money += int(amount[1:])
        print(f"You now have ${money}")
    # rule: plant
    elif verb == "plant":
        if planted > 0:
            print("Sorry, there are already seeds planted there. You must wait till after harvest.")
        else:
            print("Planted a seed.\n" * seeds, end="")
            planted = seeds
            seeds = 0
            # rule: plant harvest
            growth = 0
    # rule: fertilize
    elif verb == "fertilize":
        if money < 4:
            print("Sorry, it costs $4 to buy fertilizer.")
        else:
            money -= 4
            speed = 2
            print("You fertilized your plot!")
    # rule: unknown
    else:
        print("What did you say?")
    # rule: time
    time += 1
    # rule: harvest fertilize
    if planted > 0:
        growth += speed
        if growth >= 10:
            print("You harvested a beautiful flower.\n" * planted, end="")
            planted = 0
            speed = 1

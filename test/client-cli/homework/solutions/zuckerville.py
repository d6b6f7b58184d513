print("Welcome to Zuckerville, where the only way to win is not to play!")
print("We gave you $5 zuckerdollars to get you started! Now go plant!\n")
time, money, seeds, planted, growth, speed = 0, 5, 0, 0, 0, 1
while True:
    words = input(f"[{time} ${money}] Command: ").split()
    if words[0] == "quit":
        print("Goodbye!")
        break
    elif words[0] == "buy":
        count = int(words[1])
        if count <= money:
            money -= count
            seeds += count
            print(f"You bought {count} seeds.")
        else:
            print("Sorry, you don't have enough zuckerdollars.")
    elif words[0] == "deposit":
        money += int(words[1][1:])
        print(f"You now have ${money}")
    elif words[0] == "plant":
        if planted:
            print("Sorry, there are already seeds planted there. You must wait till after harvest.")
        else:
            print("Planted a seed.\n" * seeds, end="")
            planted, seeds, growth = seeds, 0, 0
    elif words[0] == "fertilize":
        if money < 4:
            print("Sorry, it costs $4 to buy fertilizer.")
        else:
            money -= 4
            speed = 2
            print("You fertilized your plot!")
    else:
        print("What did you say?")
    time += 1
    growth += speed
    if planted and growth >= 10:
        print("You harvested a beautiful flower.\n" * planted, end="")
        planted = 0
        speed = 1

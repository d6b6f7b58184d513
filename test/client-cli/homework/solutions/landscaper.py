# rule: upgrade
PRICES = [5, 25, 250, 500]
# rule: mow
PAY = [1, 5, 50, 100, 250]
# rule: days
days = 0
# rule: prompt
cash = 0
# rule: mow upgrade
tool = 0
print("You have won when you have a team and $1000.")
# rule: win
while not (tool == 4 and cash >= 1000):
    # rule: prompt
    command = input(f"[{days} ${cash}] Command: ")
    # rule: quit
    if command == "quit":
        raise SystemExit
    # rule: mow upgrade
    if command == "mow":
        # rule: mow
        cash += PAY[tool]
        # rule: days
        days += 1
    # rule: upgrade
    elif tool < 4 and cash >= PRICES[tool]:
        cash -= PRICES[tool]
        tool += 1
    else:
        print("That won't work.")
# rule: win
print("You WON!")

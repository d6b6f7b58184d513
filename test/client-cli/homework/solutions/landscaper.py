PRICES = [5, 25, 250, 500]
PAY = [1, 5, 50, 100, 250]
days, cash, tool = 0, 0, 0
print("You have won when you have a team and $1000.")
while not (tool == 4 and cash >= 1000):
    command = input(f"[{days} ${cash}] Command: ")
    if command == "quit":
        raise SystemExit
    if command == "mow":
        cash += PAY[tool]
        days += 1
    elif tool < 4 and cash >= PRICES[tool]:
        cash -= PRICES[tool]
        tool += 1
    else:
        print("That won't work.")
print("You WON!")

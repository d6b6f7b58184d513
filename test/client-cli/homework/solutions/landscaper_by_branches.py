# A branch for each tool, and it offers another game after a win.
import sys


def pay(tool):
    # rule: mow
    if tool == "teeth":
        return 1
    if tool == "scissors":
        return 5
    if tool == "push":
        return 50
    if tool == "battery":
        return 100
    return 250


def upgrade(tool, cash):
    # rule: upgrade
    if tool == "teeth" and cash >= 5:
        return "scissors", cash - 5
    if tool == "scissors" and cash >= 25:
        return "push", cash - 25
    if tool == "push" and cash >= 250:
        return "battery", cash - 250
    if tool == "battery" and cash >= 500:
        # rule: upgrade win
        return "students", cash - 500
    # rule: upgrade
    return tool, cash


def play():
    # rule: none
    tool, cash, day = "teeth", 0, 0
    while True:
        # rule: prompt
        print("[" + str(day) + " $" + str(cash) + "] Command: ")
        # rule: none
        line = sys.stdin.readline().strip()
        # rule: mow upgrade
        if line == "mow":
            # rule: mow
            cash = cash + pay(tool)
            # rule: days
            day = day + 1
            print("Day", day, "is over, and you have", cash)
        # rule: upgrade quit
        elif line == "upgrade":
            # rule: upgrade
            tool, cash = upgrade(tool, cash)
        # rule: quit
        elif line == "quit" or not line:
            sys.exit("Bye")
        # rule: win
        if cash > 999 and tool == "students":
            print("You've won.")
            return


# rule: none
play()
while input("Again? ") != "no":
    play()

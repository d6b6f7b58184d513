# A beginner's answer to the standard figures, with loops, floats and a café.
import math
from decimal import Decimal


# rule: next_day
def next_day(day: str) -> str:
    week = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday Monday".split()
    for i in range(7):
        if week[i] == day:
            return week[i + 1]


# rule: max_grubs
def max_grubs(balance: float) -> int:
    count = Decimal(str(balance)) // Decimal("0.05")
    if count > 800:
        return 800
    return count


# rule: max_dozens
def max_dozens(eggs: int, day: str) -> int:
    if day in ("Saturday", "Sunday"):
        return 0
    return min(math.floor(eggs / 12), 9 if day in ("Wednesday", "Thursday") else 6)


# rule: measure_feed slaughter_chickens
def measure_feed(grubs: int, chickens: int) -> int:
    eaten = 0
    for _ in range(chickens):
        if grubs - eaten >= 8:
            eaten += 8
    return eaten


# rule: slaughter_chickens
def slaughter_chickens(grubs: int, chickens: int) -> int:
    return chickens - measure_feed(grubs, chickens) / 8


# rule: lay_eggs
def lay_eggs(chickens: int) -> int:
    eggs = 11 if chickens > 0 else 0
    for i in range(chickens - 1):
        eggs += int(11 * (i / (chickens - 1)) ** 2)
    return eggs


# rule: hatch
def hatch(eggs: int) -> int:
    return round(eggs * 0.2)


# rule: none
if __name__ == "__main__":
    print(max_grubs(float(input("Balance? "))))

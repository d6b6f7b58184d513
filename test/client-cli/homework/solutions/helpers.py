import json

RULES = json.load(open("rules.json"))
PRICE, STOCK, SERVING, HATCH = (RULES[name] for name in ("grubCents", "dailyGrubs", "feedGrubs", "hatchPercent"))
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
DEMAND = [RULES.get(day.lower() + "Dozens", usual) for day, usual in zip(DAYS, [6, 6, 9, 9, 6, 0, 0])]


# rule: next_day
def next_day(day):
    return DAYS[(DAYS.index(day) + 1) % 7]


# rule: max_grubs
def max_grubs(balance):
    return min(STOCK, round(balance * 100) // PRICE)


# rule: max_dozens
def max_dozens(eggs, day):
    return min(eggs // 12, DEMAND[DAYS.index(day)])


# rule: measure_feed
def measure_feed(grubs, chickens):
    return min(chickens, grubs // SERVING) * SERVING


# rule: slaughter_chickens
def slaughter_chickens(grubs, chickens):
    return max(0, chickens - grubs // SERVING)


# rule: lay_eggs
def lay_eggs(chickens):
    if chickens == 1:
        return 11
    return sum(11 * i * i // (chickens - 1) ** 2 for i in range(chickens))


# rule: hatch
def hatch(eggs):
    return (eggs * HATCH + 50) // 100

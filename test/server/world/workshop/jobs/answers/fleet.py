TOOLS = ["scissors", "push mower", "battery mower", "students"]


def evening(cash, owned, reached, shop, most_kind, investing, soon):
    """One day's deals under a plan. It changes owned, and returns the cash, the kinds reached and the deals."""
    prices, pays, resale, goal = shop
    deals = []

    def deal(kind, count):
        nonlocal cash, reached
        if count:
            cash -= count * (prices[kind] if count > 0 else resale[kind])
            owned[kind] += count
            reached = max(reached, kind + 1)
            deals.append((kind, count))

    worth = cash + sum(count * each for count, each in zip(owned, resale))
    toll = sum(prices[kind] - resale[kind] for kind in range(reached, 4)) + resale[3]
    if worth - toll >= goal:
        for kind in range(4):
            if kind >= reached:
                deal(kind, 1)
            deal(kind, -owned[kind] + (kind == 3))
    elif investing:
        while reached <= most_kind and cash >= prices[reached]:
            deal(reached, 1)
        is_saving = reached <= most_kind and cash + soon >= prices[reached]
        for kind in [] if is_saving else sorted(range(reached), key=lambda kind: prices[kind] / pays[kind]):
            deal(kind, min(cash // prices[kind], 100 - owned[kind]))
    return cash, reached, deals


def play(shop, teeth, most_kind, patience, last_buying, best_days):
    cash, owned, reached, plan = 0, [0] * 4, 0, []
    while len(plan) < best_days:
        pay = sum(count * each for count, each in zip(owned, shop[1])) or teeth
        investing = len(plan) < last_buying
        cash, reached, deals = evening(cash + pay, owned, reached, shop, most_kind, investing, patience * pay)
        plan.append(deals)
        if owned[3] and cash >= shop[3]:
            return plan


def day(town):
    rules, lawns = town.rules, town.lawns
    if "plan" not in town.memory:
        names = [tool.replace(" ", "_") for tool in TOOLS]
        prices = [rules[name + "_cents"] for name in names]
        resale = [(price * rules.resale_percent + 50) // 100 for price in prices]
        shop = prices, [rules[name + "_pay_cents"] for name in names], resale, rules.win_cents
        best = [[]] * 50
        styles = [(most_kind, patience) for most_kind in range(4) for patience in (1, 3, 6)]
        for style in styles:
            best = play(shop, rules.teeth_pay_cents, *style, 50, len(best)) or best
        for style in styles:
            for last_buying in range(len(best) - 5, len(best)):
                best = play(shop, rules.teeth_pay_cents, *style, last_buying, len(best) - 1) or best
        town.memory["plan"] = best
    lawns.mow()
    for kind, count in town.memory["plan"][town.day - 1]:
        if not lawns.won:
            (lawns.buy if count > 0 else lawns.sell)(TOOLS[kind], abs(count))

from helpers import lay_eggs

LAST = 21


def moves(today, balance, rent, hens, eggs, grubs, figures, plan):
    """Until keep_until, it sells only what pays the bills up to the next market. After feed_until, it buys no feed."""
    grub, dozen, serving, most_grubs, demand = figures
    keep_until, feed_until = plan
    wanted = max(0, min(hens * serving - grubs, most_grubs)) if today <= feed_until else 0
    weekday = (today - 1) % 7
    nights = min(7 - weekday if weekday >= 4 else 1, LAST + 1 - today)
    sold = min(eggs // 12, demand[weekday])
    if today <= keep_until:
        bills = (rent * 1.1 + wanted * grub * 1.5) * nights
        sold = max(0, min(sold, int(-((balance - bills) // dozen))))
    spare = balance + sold * dozen - (rent * nights if hens > 3 else 0)
    return sold, max(0, min(wanted, int(spare // grub)))


def final_balance(town, figures, plan):
    farm, rules = town.farm, town.rules
    balance, rent, hens, eggs, grubs = farm.balance_cents, farm.rent_cents, farm.chickens, farm.eggs, farm.grubs
    grub, dozen, serving = figures[:3]
    for today in range(town.day, LAST + 1):
        sold, bought = moves(today, balance, rent, hens, eggs, grubs, figures, plan)
        eggs -= 12 * sold
        fed = min(hens, (grubs + bought) // serving)
        hatched = (eggs * rules.hatch_percent + 50) // 100
        balance += sold * dozen - bought * grub + (hens - fed) * rules.chicken_cents - rent
        if balance < 0:
            return today - 100
        grubs += bought - fed * serving
        eggs += (lay_eggs(fed) if fed < 6 else int(fed * 3.2) + 2) - hatched
        hens = fed + hatched
        rent += rent * rules.rent_rise_percent // 100
    return balance


def day(town):
    farm, rules = town.farm, town.rules
    seen = town.memory.setdefault("prices", [])
    seen.append([rules.grub_cents, rules.dozen_cents])
    quiet, busy = rules.weekday_dozens, rules.midweek_dozens
    rest = rules.feed_grubs, rules.daily_grubs, [quiet, quiet, busy, busy, quiet, 0, 0]
    usual = [sum(prices) / len(seen) for prices in zip(*seen)]
    plan = town.memory.get("plan", [10, 18])
    near = [[plan[0] + more, plan[1]] for more in (0, -4, -1, 1, 4)] + [[plan[0], plan[1] + more] for more in (-2, -1, 1)]
    plan = town.memory["plan"] = max(near, key=lambda each: final_balance(town, (*usual, *rest), each))
    books = farm.balance_cents, farm.rent_cents, farm.chickens, farm.eggs, farm.grubs
    sold, bought = moves(town.day, *books, (*seen[-1], *rest), plan)
    farm.sell(sold)
    farm.buy(min(bought, farm.max_grubs))

"""The chicken farm. Once helpers.py is finished, play it with: python3 farming.py

Money is kept in whole cents, which add up exactly.
"""

import re
import sys

import helpers

START_BALANCE_CENTS = {{startBalanceCents}}
START_RENT_CENTS = {{startRentCents}}
RENT_RISE_PERCENT = {{rentRisePercent}}
GRUB_CENTS = {{grubCents}}
DOZEN_CENTS = {{dozenCents}}
CHICKEN_CENTS = {{chickenCents}}
MARKET_CLOSED = {{closedDays}}


def dollars(cents):
    return f"{'-' if cents < 0 else ''}${abs(cents) // 100}.{abs(cents) % 100:02}"


def counted(count, noun):
    return f"{count} {noun}{'' if count == 1 else 's'}"


def ask(question, most, noun):
    """A whole number from 0 to most. Enter alone means 0."""
    while True:
        typed = input(f"{question} (0-{most}): ")
        if not sys.stdin.isatty():
            print(typed)
        answer = typed.strip().lower() or "0"
        if answer == "quit":
            print("Goodbye!")
            sys.exit()
        number = re.fullmatch(r"([0-9]{1,12}|[0-9]{1,3},[0-9]{3})(\.00?)?(\s+%ss?)?" % noun.rstrip("s"), answer)
        count = int(number[1].replace(",", "")) if number else None
        if count is None:
            print(f'"{answer}" is not a plain number. Try: a number from 0 to {most}, or quit')
        elif count > most:
            print(f"Today's most is {most} {noun}. Type 0 to {most}.")
        else:
            return count


def play():
    day, weekday = 1, "Monday"
    balance, rent = START_BALANCE_CENTS, START_RENT_CENTS
    chickens, eggs, grubs = {{startChickens}}, {{startEggs}}, {{startGrubs}}
    print("Welcome to the chicken farm. A chicken eats {{feedGrubs}} grubs a night, and the rent only goes up.")

    while balance >= 0:
        stock = f"{counted(chickens, 'chicken')}, {counted(eggs, 'egg')}, {counted(grubs, 'grub')}"
        print(f"Day {day}, {weekday}: rent {dollars(rent)}, balance {dollars(balance)}, {stock}.")

        bought = ask("Grubs to buy", int(helpers.max_grubs(balance / 100)), "grubs")
        grubs += bought
        balance -= bought * GRUB_CENTS
        if bought > 0:
            print(f"You bought {counted(bought, 'grub')} for {dollars(bought * GRUB_CENTS)}.")

        if weekday not in MARKET_CLOSED:
            dozens = ask("Dozens to sell", int(helpers.max_dozens(eggs, weekday)), "dozen")
            eggs -= dozens * 12
            balance += dozens * DOZEN_CENTS
            if dozens > 0:
                print(f"You sold {dozens} dozen eggs for {dollars(dozens * DOZEN_CENTS)}.")

        unfed = int(helpers.slaughter_chickens(grubs, chickens))
        grubs -= int(helpers.measure_feed(grubs, chickens))
        fed = chickens - unfed
        laid = int(helpers.lay_eggs(fed))
        hatched = int(helpers.hatch(eggs))
        chickens = fed + hatched
        eggs += laid - hatched
        balance += unfed * CHICKEN_CENTS - rent
        print(
            f"Overnight: {counted(fed, 'chicken')} fed, {unfed} sold unfed, {counted(laid, 'egg')} laid,",
            f"{hatched} hatched. Rent paid: {dollars(rent)}.",
        )

        rent += (rent * RENT_RISE_PERCENT + 50) // 100
        day, weekday = day + 1, helpers.next_day(weekday)

    print(f"Your balance is {dollars(balance)}, and the landlord wants the keys.")
    print(f"Your farm lasted {counted(day - 1, 'day')}.")


if __name__ == "__main__":
    try:
        play()
    except (EOFError, KeyboardInterrupt):
        print()
    except NotImplementedError:
        sys.exit("The game needs all seven functions in helpers.py. To see which are left, run farm_tests.py.")

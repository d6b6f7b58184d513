"""The sums behind the chicken farm. instructions.md explains each one.

Replace each "raise NotImplementedError" with code that returns the answer.
"""


def next_day(day: str) -> str:
    """The day after this one, from "Monday" to "Sunday"."""
    raise NotImplementedError


def max_grubs(balance: float) -> int:
    """The most grubs that this many dollars buy. One costs {{grubPrice}}, and the shop has {{dailyGrubs}}."""
    raise NotImplementedError


def max_dozens(eggs: int, day: str) -> int:
    """The most full dozens that can be sold on this day. instructions.md has each day's demand."""
    raise NotImplementedError


def measure_feed(grubs: int, chickens: int) -> int:
    """The grubs that are eaten tonight. A chicken eats {{feedGrubs}} or none."""
    raise NotImplementedError


def slaughter_chickens(grubs: int, chickens: int) -> int:
    """The chickens that go unfed tonight."""
    raise NotImplementedError


def lay_eggs(chickens: int) -> int:
    """The eggs that this flock lays tonight. instructions.md has the formula."""
    raise NotImplementedError


def hatch(eggs: int) -> int:
    """The eggs that hatch tonight: {{hatchPercent}}% of them, to the nearest whole egg."""
    raise NotImplementedError

"""Tries your helpers.py on a few cases. Run it with: python3 farm_tests.py

A case scores 0 for a crash, 1 for a wrong answer and 2 for a right one.
"""

import sys

# The function, its arguments, and the right answer.
CASES = [
{{cases}}
]


def describe(error):
    if isinstance(error, NotImplementedError):
        return "is not written yet"
    return f"crashed with {type(error).__name__}: {error}"


def try_case(helpers, name, arguments, right):
    try:
        answer = getattr(helpers, name)(*arguments)
    except (Exception, SystemExit) as error:
        return 0, describe(error)
    if answer == right and not isinstance(answer, bool):
        return 2, f"returned {answer!r}"
    return 1, f"returned {answer!r}, but should return {right!r}"


def main():
    score = 0
    try:
        import helpers
    except (Exception, SystemExit) as error:
        print(f"helpers.py cannot be loaded. It {describe(error)}")
    else:
        for name, arguments, right in CASES:
            points, outcome = try_case(helpers, name, arguments, right)
            score += points
            print(f"{points}/2  {name}({', '.join(map(repr, arguments))}) {outcome}")
    print(f"Score: {score} of {2 * len(CASES)}")
    return 0 if score == 2 * len(CASES) else 1


if __name__ == "__main__":
    sys.exit(main())

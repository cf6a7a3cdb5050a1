"""Small made-up tables, and what `check` says of one."""

DAYS = ["2026-03-01", "2026-03-04", "2026-03-09"]
LIFTS = "Date,Exercise,Set,Kg,Reps\n" + "".join(
    f"{day},{lift},{number},60,5\n" for day in DAYS for lift in ["Squat", "Row"] for number in [1, 2]
)


def table(header, *rows):
    return "\n".join([header, *(f"{day},{row}" for day, row in zip(DAYS, rows, strict=False))]) + "\n"


def report(hp, source):
    (found,) = hp.json("check", "--json", "--no-cards", source, status=None)["sources"]
    return found

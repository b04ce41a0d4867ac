"""Sets when Python searches for reference cycles, since every game waits while it does."""

import gc

# A batch of moves holds thousands of objects for a moment, and frees them all by itself. At the
# default threshold they would be searched for cycles many times over.
AUTOMATIC_OBJECTS = 20_000
# HTTP requests do leave cycles. Searching that many of their objects would take tens of
# milliseconds, so they are searched in portions of this size.
PORTION_OBJECTS = 1_500
# After this many searches of a generation, the next older one is searched too. All objects are
# then searched about as seldom as at the automatic threshold.
YOUNG_SEARCHES, MIDDLE_SEARCHES = 2, 500


def tune_collector() -> None:
    """For a node that has started. What it has loaded lives for ever, and is never searched."""
    gc.freeze()
    gc.set_threshold(AUTOMATIC_OBJECTS)


def collect_a_portion() -> None:
    """For before each request. It does nothing until there are enough new objects."""
    objects, young, middle = gc.get_count()
    if objects > PORTION_OBJECTS:
        gc.collect(2 if middle >= MIDDLE_SEARCHES else 1 if young >= YOUNG_SEARCHES else 0)

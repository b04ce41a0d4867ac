"""Which names an account may have, and when two names are the same one."""

import re
import unicodedata

from jare_server.errors import Refused

from .guest_names import QUALITIES, THINGS

MIN_NAME_LENGTH = 2
MAX_NAME_LENGTH = 30
DELETED_NAME = "Deleted player"

# Nobody may have one of these as a word of their name,
_RESERVED_WORDS = """
    admin administrator computer deleted guest kombiyuutar kombuyuutar kumbuyuutar maamule moderator
    official staff
"""
# or one of these as the whole of it, give or take a number.
_RESERVED_NAMES = """
    anonymous ciyaaryahanhore computerlevel deletedaccount deletedplayer deleteduser formerplayer
    guestplayer jare jareadmin jaremod jarestaff jaresupport jareteam marti me mod support system
    thecomputer you
"""

# Cyrillic and Greek letters that are drawn like Latin ones, in either case.
_HOMOGLYPHS = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u043d\u0456\u0458\u043a\u043c\u043e\u0440\u0455\u0442\u0445\u0443"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7",
    "abcdehijkmopstxyabezhikmnoptyx",
)
# Phones type a curly apostrophe.
_APOSTROPHES = str.maketrans("\u2018\u2019", "''")
_SEPARATORS = " '_-"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_LOOKALIKES = str.maketrans("01i3457", "olleast")
_LATIN_BASE = re.compile(r"LATIN .*?\b([A-Z])(?: WITH .*)?")
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL", "IDEOGRAPHIC"}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, encoding, letters drawn alike, or a space for _."""
    folded = _tidied(name).replace(" ", "_").casefold()
    return unicodedata.normalize("NFKC", folded).translate(_HOMOGLYPHS)


def account_name(wanted: str) -> str:
    """The name as it will be stored and shown. Raises `Refused`."""
    name = _tidied(wanted)
    if not MIN_NAME_LENGTH <= len(name) <= MAX_NAME_LENGTH:
        raise _bad("name_length", f"A name has {MIN_NAME_LENGTH} to {MAX_NAME_LENGTH} characters.")
    letters = re.sub(f"[0-9{_SEPARATORS}]", "", name)
    if not name[0].isalnum() or not all(map(_is_letter, letters)):
        raise _bad(
            "name_characters",
            "A name starts with a letter or a digit, and may also have spaces, ', _ and -.",
        )
    if len(set(map(_script, letters))) > 1:
        raise _bad("name_scripts", "A name keeps to one alphabet.")
    if _is_reserved(name):
        raise _bad("name_reserved", "That name could pass for the computer, a guest or the staff.")
    return name


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split()).translate(_APOSTROPHES)


def _bad(cause: str, message: str) -> Refused:
    return Refused("bad_name", message, cause=cause)


def _is_letter(character: str) -> bool:
    """Marks count, since many scripts write vowels with them. What cannot be seen does not."""
    unseen = re.search("FILLER|VARIATION|COMBINING|INHERENT", unicodedata.name(character, "FILLER"))
    return unicodedata.category(character)[0] in "LM" and not unseen


def _script(letter: str) -> str:
    script = unicodedata.name(letter).split()[0]
    return "CJK" if script in _EAST_ASIAN else script


def _outline(text: str) -> str:
    """What the text looks like at a glance: no case, accents or separators, and 0 for o."""
    plain = ""
    for character in _SEPARATOR.sub("", name_key(text)):
        base = _LATIN_BASE.fullmatch(unicodedata.name(character, ""))
        plain += base[1].lower() if base else character
    return plain.translate(_LOOKALIKES).replace("m", "rn")


_WORDS = frozenset(map(_outline, _RESERVED_WORDS.split()))
_NAMES = _WORDS | frozenset(map(_outline, _RESERVED_NAMES.split()))
_GUEST = re.compile(
    "".join(f"(?:{'|'.join(map(_outline, words))})" for words in (QUALITIES, THINGS))
)


def _is_reserved(name: str) -> bool:
    stem = name.rstrip(f"0123456789{_SEPARATORS}")
    words = (word.rstrip("0123456789") for word in _SEPARATOR.split(name))
    return (
        not _NAMES.isdisjoint((_outline(name), _outline(stem)))
        or not _WORDS.isdisjoint(map(_outline, words))
        or (stem != name and _GUEST.fullmatch(_outline(stem)) is not None)
        # With a space, the two words are enough: "Gentle Oryx", or "Gentle Oryx 4Z".
        or (" " in name and _GUEST.match(_outline(name)) is not None)
    )

"""Guests' names, such as "Gentle Oryx 42". No account may have a name like one."""

from random import Random

# The word lists read better as prose than at one word a line.
_QUALITIES = """
    Able Agile Amber Bold Brave Breezy Bright Calm Careful Cheerful Clever Coral Curious Daring
    Dawn Deft Eager Early Fair Fearless Fleet Friendly Gallant Generous Gentle Glad Golden Graceful
    Happy Hardy Honest Hopeful Jolly Joyful Keen Kind Lively Loyal Lucky Mellow Merry Mighty
    Modest Moonlit Nimble Noble Patient Peaceful Playful Polite Proud Quick Quiet Radiant Ready
    Serene Silver Smiling Starry Steady Sunny Swift Thoughtful Tireless Trusty Warm Wise Witty
"""
# Animals, trees and places of the Horn of Africa, leaving out any that is used as an insult.
_THINGS = """
    Acacia Aloe Baobab Beira Bustard Caracal Cheetah Courser Crane Dhow Dibatag Dikdik Dolphin Dove
    Dugong Dune Eagle Egret Falcon Flamingo Gazelle Gerenuk Giraffe Heron Hoopoe Hornbill Ibex Ibis
    Jasmine Juniper Kestrel Kingfisher Kudu Lark Leopard Lion Mango Marlin Monsoon Myrrh Nyala
    Oasis Oribi Oryx Palm Papaya Pelican Plover Roller Sandgrouse Sengi Serval Sesame Starling
    Sunbird Swallow Tamarind Tern Turaco Weaver Zebra
"""
QUALITIES = tuple(_QUALITIES.split())
THINGS = tuple(_THINGS.split())


def guest_name(dice: Random) -> str:
    return f"{dice.choice(QUALITIES)} {dice.choice(THINGS)} {dice.randrange(10, 100)}"


def as_guests_spell_it(typed: str) -> str:
    """A guest's name, or the start of one, with its own capitals and spacing."""
    return " ".join(typed.split()).title()

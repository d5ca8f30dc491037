"""Set-ups whose packs rename and add cards, and use the words that ours do not."""

from tests.support.games import Variant
from vikinglib import registry

GONE_WILD = """component,property,value
Basic: Gold,effect,gold 1 or draw 1 + discard 1
Basic: Viking Warrior,name,Hirdmann
Defense: Cannon,effect,force-discard 1 or none
Monster: Draco,reward,loot-beer 1 or loot-gold 1
Bonus: Miner,name,Gruvearbeider
Guild Wars bonus: The Great Wall,name,Muren
Shield Maiden,like,Unit: Pigator
Shield Maiden,cost,beer 1
Shield Maiden,effect,discard 1 + recall 1 or vp 1
Mead Hall,like,Building: Brewery
Hoarder,like,Bonus: Miner
"""
RAIDERS = """component,property,value
Chief 1,name,Ragnhild
Fenrir,attack,halve
Fenrir,defence,double
Leadership,attack,only-one
Surge of Strength,surge,second-try
"""
MIMIR = """component,property,value
mjolnir,name,Hammeren
midgard,name,Mannheim
Tyrfing's Sheath,like,mjolnir
Tyrfing's Sheath,needs,1 hide
"""
OWN_BOXES = [
    Variant(registry.ruleset(game), players, options, pack)
    for game, players, options, pack in (
        ("vikings-gone-wild", 4, {"setup": "guild-war", "scenario": True}, GONE_WILD),
        ("viking-raiders", 3, {"chiefs": True, "scenario": True}, RAIDERS),
        ("mimirs-challenge", 4, {"essences": True}, MIMIR),
    )
]

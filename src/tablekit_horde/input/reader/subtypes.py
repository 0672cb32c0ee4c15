"""The subtypes that the reader knows. Any other word in their place leaves a line unread."""

from tablekit_horde.rules.cards.phrases import plural_of

_OF_CREATURES = """
    Advisor Aetherborn Alicorn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army
    Artificer Assassin Assembly-Worker Astartes Atog Aurochs Avatar Azra Badger Balloon
    Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder Berserker Bird Bison Blinkmoth
    Boar Brainiac Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Cephalid
    Chameleon Child Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab
    Crocodile Cyborg Cyclops Dalek Dauthi Demigod Demon Detective Devil Dinosaur Djinn Doctor
    Dog Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Efreet Egg Elder Eldrazi Elemental
    Elephant Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog Fungus
    Gamer Gargoyle Germ Giant Giraffe Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn
    Gremlin Griffin Hag Halfling Hamster Harpy Hellion Hero Hippo Hippogriff Homarid Homunculus
    Horror Horse Hound Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Insect Jackal
    Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Lamia Lammasu
    Leech Lemur Leviathan Lhurgoyf Licid Lizard Lobster Mammoth Manticore Masticore Mercenary
    Merfolk Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk
    Mount Mouse Mummy Mutant Myr Mystic Naga Nautilus Necron Nephilim Nightmare Nightstalker
    Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox Oyster Pangolin
    Peasant Pegasus Penguin Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher
    Pirate Plant Platypus Porcupine Possum Praetor Prism Processor Qu Rabbit Raccoon Ranger Rat
    Rebel Reflection Reveler Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling
    Satyr Scarecrow Scientist Scion Scorpion Scout Sculpture Seal Serf Serpent Servo Shade
    Shaman Shapeshifter Shark Sheep Siren Skeleton Skrull Skunk Slith Sliver Sloth Slug Snail
    Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter
    Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Tentacle Tetravite Thalakos
    Thopter Thrull Tiefling Townsfolk Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid
    Unicorn Utrom Vampire Varmint Vedalken Viashino Villain Volver Wall Walrus Warlock Warrior
    Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
    Custodes Cyberman Echidna Gamma Gith Hedgehog Inquisitor Llama Primarch Synth
"""
_OF_LANDS = "Cave Desert Forest Gate Island Locus Mountain Plains Sphere Swamp Town"
_OF_OTHERS = """
    Arcane Aura Blood Bobblehead Cartouche Class Clue Curse Equipment Food Gold Junk Lander Lesson
    Incubator Role
    Map Mutagen Powerstone Room Rune Saga Shard Shrine Spacecraft Trap Treasure Vehicle Vibranium
    Ajani Angrath Ashiok Basri Bolas Chandra Domri Dovin Elspeth Garruk Gideon Huatli Jace Kaya
    Liliana Nissa Oko Ral Sarkhan Sorin Teferi Tezzeret Ugin Vivien Vraska Yanggu Yanling
"""

CREATURE_TYPES = frozenset(_OF_CREATURES.split())
LAND_TYPES = frozenset(_OF_LANDS.split())

SUBTYPES = {
    word.lower(): subtype
    for subtype in (*sorted(CREATURE_TYPES | LAND_TYPES), *_OF_OTHERS.split())
    for word in (f"{subtype}s", subtype, plural_of(subtype))
}
"""Each subtype by its lower-case word, singular and plural."""

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// The games' data, spelling mistakes included. rules.hpp says which version uses which table.
namespace reseed::rogue {

/// What sets a variety of item apart when it is made.
enum class Trait : std::uint8_t {
  none,
  bundle,
  handful,
  enchanted,
  cursed,
  long_lasting,
  once_a_game
};

struct Variety {
  std::string_view name;
  /// 0 in a table whose entries are equally likely.
  std::uint8_t percent = 0;
  Trait trait = Trait::none;
};

/// What sets a monster apart when it is made, or when the hero arrives. One that gazes is mean too.
enum class Habit : std::uint8_t { none, mean, gazing, greedy, mimic, invisible };

struct Species {
  char letter = ' ';
  std::string_view name;
  std::uint8_t hit_dice = 0;
  std::uint8_t carry_percent = 0;
  Habit habit = Habit::none;
};

namespace tables {

template <std::size_t count>
using Words = std::array<std::string_view, count>;

inline constexpr std::array<Variety, 2> food{{{"ration"}, {"fruit"}}};
inline constexpr std::array<Variety, 1> amulet{{{"Amulet of Yendor"}}};
inline constexpr std::array<Variety, 8> armor{{{"leather armor", 20},
                                               {"ring mail", 15},
                                               {"studded leather armor", 15},
                                               {"scale mail", 13},
                                               {"chain mail", 12},
                                               {"splint mail", 10},
                                               {"banded mail", 10},
                                               {"plate mail", 5}}};

namespace v5_4_4 {
inline constexpr Words<27> colours{
    "amber", "aquamarine", "black",     "blue",   "brown",  "clear",   "crimson",
    "cyan",  "ecru",       "gold",      "green",  "grey",   "magenta", "orange",
    "pink",  "plaid",      "purple",    "red",    "silver", "tan",     "tangerine",
    "topaz", "turquoise",  "vermilion", "violet", "white",  "yellow"};
inline constexpr Words<26> stones{
    "agate",     "alexandrite", "amethyst",       "carnelian", "diamond",    "emerald",
    "germanium", "granite",     "garnet",         "jade",      "kryptonite", "lapis lazuli",
    "moonstone", "obsidian",    "onyx",           "opal",      "pearl",      "peridot",
    "ruby",      "sapphire",    "stibotantalite", "tiger eye", "topaz",      "turquoise",
    "taaffeite", "zircon"};
inline constexpr Words<33> woods{"avocado wood", "balsa",  "bamboo",   "banyan",         "birch",
                                 "cedar",        "cherry", "cinnibar", "cypress",        "dogwood",
                                 "driftwood",    "ebony",  "elm",      "eucalyptus",     "fall",
                                 "hemlock",      "holly",  "ironwood", "kukui wood",     "mahogany",
                                 "manzanita",    "maple",  "oaken",    "persimmon wood", "pecan",
                                 "pine",         "poplar", "redwood",  "rosewood",       "spruce",
                                 "teak",         "walnut", "zebrawood"};
inline constexpr Words<22> metals{
    "aluminum", "beryllium", "bone",      "brass",    "bronze",   "copper", "electrum", "gold",
    "iron",     "lead",      "magnesium", "mercury",  "nickel",   "pewter", "platinum", "steel",
    "silver",   "silicon",   "tin",       "titanium", "tungsten", "zinc"};
inline constexpr Words<147> syllables{
    "a",    "ab",   "ag",  "aks",  "ala", "an",   "app",  "arg",  "arze", "ash",  "bek",  "bie",
    "bit",  "bjor", "blu", "bot",  "bu",  "byt",  "comp", "con",  "cos",  "cre",  "dalf", "dan",
    "den",  "do",   "e",   "eep",  "el",  "eng",  "er",   "ere",  "erk",  "esh",  "evs",  "fa",
    "fid",  "fri",  "fu",  "gan",  "gar", "glen", "gop",  "gre",  "ha",   "hyd",  "i",    "ing",
    "ip",   "ish",  "it",  "ite",  "iv",  "jo",   "kho",  "kli",  "klis", "la",   "lech", "mar",
    "me",   "mi",   "mic", "mik",  "mon", "mung", "mur",  "nej",  "nelg", "nep",  "ner",  "nes",
    "nes",  "nih",  "nin", "o",    "od",  "ood",  "org",  "orn",  "ox",   "oxy",  "pay",  "ple",
    "plu",  "po",   "pot", "prok", "re",  "rea",  "rhov", "ri",   "ro",   "rog",  "rok",  "rol",
    "sa",   "san",  "sat", "sef",  "seh", "shu",  "ski",  "sna",  "sne",  "snik", "sno",  "so",
    "sol",  "sri",  "sta", "sun",  "ta",  "tab",  "tem",  "ther", "ti",   "tox",  "trol", "tue",
    "turs", "u",    "ulk", "um",   "un",  "uni",  "ur",   "val",  "viv",  "vly",  "vom",  "wah",
    "wed",  "werg", "wex", "whon", "wun", "xo",   "y",    "yot",  "yu",   "zant", "zeb",  "zim",
    "zok",  "zon",  "zum"};
inline constexpr std::array<Variety, 14> potions{{{"confusion", 7},
                                                  {"hallucination", 8},
                                                  {"poison", 8},
                                                  {"gain strength", 13},
                                                  {"see invisible", 3},
                                                  {"healing", 13},
                                                  {"monster detection", 6},
                                                  {"magic detection", 6},
                                                  {"raise level", 2},
                                                  {"extra healing", 5},
                                                  {"haste self", 5},
                                                  {"restore strength", 13},
                                                  {"blindness", 5},
                                                  {"levitation", 6}}};
inline constexpr std::array<Variety, 18> scrolls{{{"monster confusion", 7},
                                                  {"magic mapping", 4},
                                                  {"hold monster", 2},
                                                  {"sleep", 3},
                                                  {"enchant armor", 7},
                                                  {"identify potion", 10},
                                                  {"identify scroll", 10},
                                                  {"identify weapon", 6},
                                                  {"identify armor", 7},
                                                  {"identify ring, wand or staff", 10},
                                                  {"scare monster", 3},
                                                  {"food detection", 2},
                                                  {"teleportation", 5},
                                                  {"enchant weapon", 8},
                                                  {"create monster", 4},
                                                  {"remove curse", 7},
                                                  {"aggravate monsters", 3},
                                                  {"protect armor", 2}}};
inline constexpr std::array<Variety, 14> rings{{{"protection", 9, Trait::enchanted},
                                                {"add strength", 9, Trait::enchanted},
                                                {"sustain strength", 5},
                                                {"searching", 10},
                                                {"see invisible", 10},
                                                {"adornment", 1},
                                                {"aggravate monster", 10, Trait::cursed},
                                                {"dexterity", 8, Trait::enchanted},
                                                {"increase damage", 8, Trait::enchanted},
                                                {"regeneration", 4},
                                                {"slow digestion", 9},
                                                {"teleportation", 5, Trait::cursed},
                                                {"stealth", 7},
                                                {"maintain armor", 5}}};
inline constexpr std::array<Variety, 14> wands{{{"light", 12, Trait::long_lasting},
                                                {"invisibility", 6},
                                                {"lightning", 3},
                                                {"fire", 3},
                                                {"cold", 3},
                                                {"polymorph", 15},
                                                {"magic missile", 10},
                                                {"haste monster", 10},
                                                {"slow monster", 11},
                                                {"drain life", 9},
                                                {"nothing", 1},
                                                {"teleport away", 6},
                                                {"teleport to", 6},
                                                {"cancellation", 5}}};
inline constexpr std::array<Variety, 9> weapons{{{"mace", 11},
                                                 {"long sword", 11},
                                                 {"short bow", 12},
                                                 {"arrow", 12, Trait::bundle},
                                                 {"dagger", 8, Trait::handful},
                                                 {"two handed sword", 10},
                                                 {"dart", 12, Trait::bundle},
                                                 {"shuriken", 12, Trait::bundle},
                                                 {"spear", 12}}};
inline constexpr std::array<Species, 26> monsters{{{'K', "kestrel", 1, 0, Habit::mean},
                                                   {'E', "emu", 1, 0, Habit::mean},
                                                   {'B', "bat", 1, 0},
                                                   {'S', "snake", 1, 0, Habit::mean},
                                                   {'H', "hobgoblin", 1, 0, Habit::mean},
                                                   {'I', "ice monster", 1, 0},
                                                   {'R', "rattlesnake", 2, 0, Habit::mean},
                                                   {'O', "orc", 1, 15, Habit::greedy},
                                                   {'Z', "zombie", 2, 0, Habit::mean},
                                                   {'L', "leprechaun", 3, 0},
                                                   {'C', "centaur", 4, 15},
                                                   {'Q', "quagga", 3, 0, Habit::mean},
                                                   {'A', "aquator", 5, 0, Habit::mean},
                                                   {'N', "nymph", 3, 100},
                                                   {'Y', "yeti", 4, 30},
                                                   {'F', "venus flytrap", 8, 0, Habit::mean},
                                                   {'T', "troll", 6, 50, Habit::mean},
                                                   {'W', "wraith", 5, 0},
                                                   {'P', "phantom", 8, 0, Habit::invisible},
                                                   {'X', "xeroc", 7, 30, Habit::mimic},
                                                   {'U', "black unicorn", 7, 0, Habit::mean},
                                                   {'M', "medusa", 8, 40, Habit::gazing},
                                                   {'V', "vampire", 8, 20, Habit::mean},
                                                   {'G', "griffin", 13, 20, Habit::mean},
                                                   {'J', "jabberwock", 15, 70},
                                                   {'D', "dragon", 10, 100, Habit::mean}}};
}  // namespace v5_4_4

namespace v5_2 {
inline constexpr Words<26> stones{
    "agate",     "alexandrite", "amethyst",       "carnelian", "diamond",    "emerald",
    "germanium", "granite",     "garnet",         "jade",      "kryptonite", "lapis lazuli",
    "moonstone", "obsidian",    "onyx",           "opal",      "pearl",      "peridot",
    "ruby",      "saphire",     "stibotantalite", "tiger eye", "topaz",      "turquoise",
    "taaffeite", "zircon"};
inline constexpr Words<159> syllables{
    "a",    "ab",   "ag",   "aks",  "ala",  "an",   "ankh", "app", "arg",  "arze", "ash", "ban",
    "bar",  "bat",  "bek",  "bie",  "bin",  "bit",  "bjor", "blu", "bot",  "bu",   "byt", "comp",
    "con",  "cos",  "cre",  "dalf", "dan",  "den",  "do",   "e",   "eep",  "el",   "eng", "er",
    "ere",  "erk",  "esh",  "evs",  "fa",   "fid",  "for",  "fri", "fu",   "gan",  "gar", "glen",
    "gop",  "gre",  "ha",   "he",   "hyd",  "i",    "ing",  "ion", "ip",   "ish",  "it",  "ite",
    "iv",   "jo",   "kho",  "kli",  "klis", "la",   "lech", "man", "mar",  "me",   "mi",  "mic",
    "mik",  "mon",  "mung", "mur",  "nej",  "nelg", "nep",  "ner", "nes",  "nes",  "nih", "nin",
    "o",    "od",   "ood",  "org",  "orn",  "ox",   "oxy",  "pay", "pet",  "ple",  "plu", "po",
    "pot",  "prok", "re",   "rea",  "rhov", "ri",   "ro",   "rog", "rok",  "rol",  "sa",  "san",
    "sat",  "see",  "sef",  "seh",  "shu",  "ski",  "sna",  "sne", "snik", "sno",  "so",  "sol",
    "sri",  "sta",  "sun",  "ta",   "tab",  "tem",  "ther", "ti",  "tox",  "trol", "tue", "turs",
    "u",    "ulk",  "um",   "un",   "uni",  "ur",   "val",  "viv", "vly",  "vom",  "wah", "wed",
    "werg", "wex",  "whon", "wun",  "xo",   "y",    "yot",  "yu",  "zant", "zap",  "zeb", "zim",
    "zok",  "zon",  "zum"};
inline constexpr std::array<Variety, 14> potions{{{"confusion", 8},
                                                  {"paralysis", 10},
                                                  {"poison", 8},
                                                  {"gain strength", 15},
                                                  {"see invisible", 2},
                                                  {"healing", 15},
                                                  {"monster detection", 6},
                                                  {"magic detection", 6},
                                                  {"raise level", 2},
                                                  {"extra healing", 5},
                                                  {"haste self", 4},
                                                  {"restore strength", 14},
                                                  {"blindness", 4},
                                                  {"thirst quenching", 1}}};
inline constexpr std::array<Variety, 15> scrolls{{{"monster confusion", 8},
                                                  {"magic mapping", 5},
                                                  {"hold monster", 3},
                                                  {"sleep", 5},
                                                  {"enchant armor", 8},
                                                  {"identify", 27},
                                                  {"scare monster", 4},
                                                  {"gold detection", 4},
                                                  {"teleportation", 7},
                                                  {"enchant weapon", 10},
                                                  {"create monster", 5},
                                                  {"remove curse", 8},
                                                  {"aggravate monsters", 4},
                                                  {"blank paper", 1},
                                                  {"genocide", 1, Trait::once_a_game}}};
inline constexpr std::array<Variety, 14> wands{{{"light", 12, Trait::long_lasting},
                                                {"striking", 9},
                                                {"lightning", 3},
                                                {"fire", 3},
                                                {"cold", 3},
                                                {"polymorph", 15},
                                                {"magic missile", 10},
                                                {"haste monster", 9},
                                                {"slow monster", 11},
                                                {"drain life", 9},
                                                {"nothing", 1},
                                                {"teleport away", 5},
                                                {"teleport to", 5},
                                                {"cancellation", 5}}};
inline constexpr std::array<Variety, 10> weapons{{{"mace", 0},
                                                  {"long sword", 0},
                                                  {"short bow", 0},
                                                  {"arrow", 0, Trait::bundle},
                                                  {"dagger", 0},
                                                  {"two handed sword", 0},
                                                  {"dart", 0, Trait::bundle},
                                                  {"crossbow", 0},
                                                  {"crossbow bolt", 0, Trait::bundle},
                                                  {"spear", 0}}};
inline constexpr std::array<Species, 26> monsters{
    {{'K', "kobold", 1, 0, Habit::mean},
     {'J', "jackal", 1, 0, Habit::mean},
     {'B', "bat", 1, 0},
     {'S', "snake", 1, 0, Habit::mean},
     {'H', "hobgoblin", 1, 0, Habit::mean},
     {'E', "floating eye", 1, 0},
     {'A', "giant ant", 2, 0, Habit::mean},
     {'O', "orc", 1, 15, Habit::greedy},
     {'Z', "zombie", 2, 0, Habit::mean},
     {'G', "gnome", 1, 10},
     {'L', "leprechaun", 3, 0},
     {'C', "centaur", 4, 15},
     {'R', "rust monster", 5, 0, Habit::mean},
     {'Q', "quasit", 3, 30, Habit::mean},
     {'N', "nymph", 3, 100},
     {'Y', "yeti", 4, 30},
     {'T', "troll", 6, 50, Habit::mean},
     {'W', "wraith", 5, 0},
     {'F', "violet fungi", 8, 0, Habit::mean},
     {'I', "invisible stalker", 8, 0, Habit::invisible},
     {'X', "xorn", 7, 0, Habit::mean},
     {'U', "umber hulk", 8, 40, Habit::gazing},
     {'M', "mimic", 7, 30, Habit::mimic},
     {'V', "vampire", 8, 20, Habit::mean},
     {'P', "purple worm", 15, 70},
     {'D', "dragon", 10, 100, Habit::mean}}};
}  // namespace v5_2

namespace v3_6 {
inline constexpr Words<24> colours{
    "red",    "blue",      "green",   "yellow", "black", "brown",  "orange", "pink",
    "purple", "grey",      "white",   "silver", "gold",  "violet", "clear",  "vermilion",
    "ecru",   "turquoise", "magenta", "amber",  "topaz", "plaid",  "tan",    "tangerine"};
inline constexpr Words<20> stones{
    "agate", "alexandrite", "amethyst",     "carnelian", "diamond",  "emerald",  "granite",
    "jade",  "kryptonite",  "lapus lazuli", "moonstone", "obsidian", "onyx",     "opal",
    "pearl", "ruby",        "saphire",      "tiger eye", "topaz",    "turquoise"};
inline constexpr Words<22> woods{
    "avocado wood", "balsa",     "banyan", "birch",      "cedar",          "cherry",
    "cinnibar",     "driftwood", "ebony",  "eucalyptus", "hemlock",        "ironwood",
    "mahogany",     "manzanita", "maple",  "oak",        "persimmon wood", "redwood",
    "rosewood",     "teak",      "walnut", "zebra wood"};
inline constexpr Words<11> metals{"aluminium", "bone",   "brass", "bronze", "copper", "iron",
                                  "lead",      "pewter", "steel", "tin",    "zinc"};
inline constexpr std::array<Variety, 16> scrolls{{{"monster confusion", 8},
                                                  {"magic mapping", 5},
                                                  {"light", 10},
                                                  {"hold monster", 2},
                                                  {"sleep", 5},
                                                  {"enchant armor", 8},
                                                  {"identify", 21},
                                                  {"scare monster", 4},
                                                  {"gold detection", 4},
                                                  {"teleportation", 7},
                                                  {"enchant weapon", 10},
                                                  {"create monster", 5},
                                                  {"remove curse", 8},
                                                  {"aggravate monsters", 1},
                                                  {"blank paper", 1},
                                                  {"genocide", 1}}};
inline constexpr std::array<Variety, 13> rings{{{"protection", 9, Trait::enchanted},
                                                {"add strength", 9, Trait::enchanted},
                                                {"sustain strength", 5},
                                                {"searching", 10},
                                                {"see invisible", 10},
                                                {"adornment", 1},
                                                {"aggravate monster", 11, Trait::cursed},
                                                {"dexterity", 8, Trait::enchanted},
                                                {"increase damage", 8, Trait::enchanted},
                                                {"regeneration", 4},
                                                {"slow digestion", 9},
                                                {"telportation", 9, Trait::cursed},
                                                {"stealth", 7}}};
inline constexpr std::array<Variety, 12> weapons{{{"mace", 0},
                                                  {"long sword", 0},
                                                  {"short bow", 0},
                                                  {"arrow", 0, Trait::bundle},
                                                  {"dagger", 0},
                                                  {"rock", 0, Trait::bundle},
                                                  {"two handed sword", 0},
                                                  {"sling", 0},
                                                  {"dart", 0, Trait::bundle},
                                                  {"crossbow", 0},
                                                  {"crossbow bolt", 0, Trait::bundle},
                                                  {"spear", 0}}};
inline constexpr std::array<Species, 26> monsters{
    {{'K', "kobold", 1, 0, Habit::mean},
     {'J', "jackal", 1, 0, Habit::mean},
     {'B', "bat", 1, 0},
     {'S', "snake", 1, 0, Habit::mean},
     {'H', "hobgoblin", 1, 0, Habit::mean},
     {'E', "floating eye", 1, 0},
     {'A', "giant ant", 2, 0, Habit::mean},
     {'O', "orc", 1, 15},
     {'Z', "zombie", 2, 0, Habit::mean},
     {'G', "gnome", 1, 10},
     {'L', "leprechaun", 3, 0},
     {'C', "centaur", 4, 15},
     {'R', "rust monster", 5, 0, Habit::mean},
     {'Q', "quasit", 3, 30, Habit::mean},
     {'N', "nymph", 3, 100},
     {'Y', "yeti", 4, 30},
     {'T', "troll", 6, 50, Habit::mean},
     {'W', "wraith", 5, 0},
     {'F', "violet fungi", 8, 0, Habit::mean},
     {'I', "invisible stalker", 8, 0, Habit::invisible},
     {'X', "xorn", 7, 0, Habit::mean},
     {'U', "umber hulk", 8, 40, Habit::gazing},
     {'M', "mimic", 7, 30, Habit::mimic},
     {'V', "vampire", 8, 20, Habit::mean},
     {'D', "dragon", 10, 100},
     {'P', "purple worm", 15, 70}}};
}  // namespace v3_6

}  // namespace tables
}  // namespace reseed::rogue

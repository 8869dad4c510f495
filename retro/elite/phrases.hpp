#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The disc game's words (TKN1, RUTOK). In a phrase, {rule} picks one of a rule's five phrases, and
// {name}, {name-ian} and {nonsense} are made up on the spot. After {Title} each word has a capital,
// until {lower}.
namespace reseed::elite::phrases {

struct Rule {
  std::string_view name;
  std::array<std::string_view, 5> options;
};

inline constexpr std::string_view description = "{subject} is {verdict}.";

inline constexpr auto rules = std::to_array<Rule>({
    {"subject", {"{name}", "The planet {name}", "The world {name}", "This planet", "This world"}},
    {"verdict",
     {"{degree}{famous} for {feature}", "{degree}{famous} for {feature} and {feature}",
      "{beset} by {trouble}", "{degree}{famous} for {feature} but {beset} by {trouble}",
      "a{dull} {place}"}},
    {"degree", {"very ", "mildly ", "most ", "reasonably ", ""}},
    {"famous", {"fabled", "notable", "well known", "famous", "noted"}},
    {"feature",
     {"its {grand} {scenery}", "the {name-ian} {habit} {creature}",
      "its inhabitants' {deep} {trait}", "{Title}{speciality}{lower}", "its {fine} {pastime}"}},
    {"grand", {"ancient", "{odd}", "great", "vast", "pink"}},
    {"scenery",
     {"{Title}{origin} {crop}{lower} plantations", "mountains", "{landmarks}", "{forest} forests",
      "oceans"}},
    {"odd", {"funny", "wierd", "unusual", "strange", "peculiar"}},
    {"origin",
     {"{nonsense}", "{name-ian} {nonsense}", "{name-ian} {deadly}", "inhabitant",
      "{name-ian} {nonsense}"}},
    {"crop", {"plant", "tulip", "banana", "corn", "{nonsense}weed"}},
    {"landmarks", {"parking meters", "dust clouds", "ice bergs", "rock formations", "volcanoes"}},
    {"forest", {"tropical", "dense", "rain", "impenetrable", "exuberant"}},
    {"habit", {"{deadly}", "mountain", "edible", "tree", "spotted"}},
    {"creature", {"{beast}", "{game}", "{shape}oid", "{oddity}", "{bug}"}},
    {"deadly", {"killer", "deadly", "evil", "lethal", "vicious"}},
    {"beast", {"shrew", "beast", "bison", "snake", "wolf"}},
    {"game", {"leopard", "cat", "monkey", "goat", "fish"}},
    {"shape", {"walking tree", "crab", "bat", "lobst", "{nonsense}"}},
    {"oddity", {"poet", "arts graduate", "yak", "snail", "slug"}},
    {"bug", {"wasp", "moth", "grub", "ant", "{nonsense}"}},
    {"deep", {"ancient", "exceptional", "eccentric", "ingrained", "{odd}"}},
    {"trait", {"shyness", "silliness", "mating traditions", "loathing of {pet}", "love for {pet}"}},
    {"pet", {"food blenders", "tourists", "poetry", "discos", "{pastime}"}},
    {"fine", {"fabulous", "exotic", "hoopy", "unusual", "exciting"}},
    {"pastime", {"cuisine", "night life", "casinos", "sit coms", "{Title}{speciality}{lower}"}},
    {"speciality",
     {"{brand} {drink}", "{name-ian} {beast} {dish}", "its {fine} {game} {dish}", "{arena} {sport}",
      "{brand} {drink}"}},
    {"brand",
     {"{nonsense}", "{name-ian} {creature}", "{name-ian} {nonsense}", "{name-ian} {deadly}",
      "{deadly} {nonsense}"}},
    {"drink", {"juice", "brandy", "water", "brew", "gargle blasters"}},
    {"dish", {"meat", "cutlet", "steak", "burgers", "soup"}},
    {"arena", {"ice", "mud", "zero-G", "vacuum", "{name-ian} ultra"}},
    {"sport", {"hockey", "cricket", "karate", "polo", "tennis"}},
    {"beset", {"beset", "plagued", "ravaged", "cursed", "scourged"}},
    {"trouble",
     {"{frequent} civil war", "{deadly} {habit} {creature}s", "a {deadly} disease",
      "{frequent} earthquakes", "{frequent} solar activity"}},
    {"frequent", {"frequent", "occasional", "unpredictable", "dreadful", "deadly"}},
    {"dull", {"n unremarkable", " boring", " dull", " tedious", " revolting"}},
    {"place", {"planet", "world", "place", "little planet", "dump"}},
    {"villain",
     {"son of a bitch", "scoundrel", "blackguard", "rogue",
      "whoreson beetle headflap ear'd knave"}},
    {"rumour",
     {"i hear a {odd} looking ship appeared at errius",
      "yeah, i hear a {odd} ship left errius a while back", "get your iron ass over to errius",
      "some {villain} new ship was seen at errius", "try errius"}},
    {"home", {"{name}", "the planet {name}", "the world {name}", "this planet", "this world"}},
});

struct Override {
  int galaxy;
  std::uint8_t index;
  /// The clues to the Constrictor show only on that mission, and in capitals.
  bool is_clue;
  std::string_view phrase;
};

inline constexpr auto overrides = std::to_array<Override>({
    {1, 211, false,
     "The colonists here have violated {Title}intergalactic cloning protocol{lower} and should be "
     "avoided."},
    {1, 150, true, "the constrictor was last seen at reesdice, commander."},
    {1, 36, true, "a {odd} looking ship left here a while back. looked bound for arexe."},
    {1, 28, true, "yep, a {odd} new ship had a galactic hyperdrive fitted here. used it too."},
    {2, 253, true,
     "this {odd} ship dehyped here from nowhere, sun skimmed and jumped. i hear it went to "
     "inbibe."},
    {2, 79, true,
     "{villain} ship went for me at ausar. my lasers didn't even scratch the {villain}."},
    {2, 53, true,
     "oh dear me yes. a frightful rogue with what i believe you people call a lead posterior shot "
     "up lots of those beastly pirates and went to usleri."},
    {2, 118, true, "you can tackle the {deadly} {villain} if you like. he's at orarra."},
    {3, 100, false, "COMING SOON: ELITE II."},
    {2, 32, true, "{rumour}."},
    {2, 68, true, "{rumour}."},
    {2, 164, true, "{rumour}."},
    {2, 220, true, "{rumour}."},
    {2, 106, true, "{rumour}."},
    {2, 16, true, "{rumour}."},
    {2, 162, true, "{rumour}."},
    {2, 3, true, "{rumour}."},
    {2, 107, true, "{rumour}."},
    {2, 26, true, "{rumour}."},
    {2, 192, true, "{rumour}."},
    {2, 184, true, "{rumour}."},
    {2, 5, true, "{rumour}."},
    {3, 101, true, "boy are you in the wrong galaxy!."},
    {2, 193, true, "there's a real {villain} pirate out there."},
    {3, 41, false,
     "The inhabitants of {home} are so amazingly primitive that they still think A*****r is a "
     "pretty neat game."},
});

}  // namespace reseed::elite::phrases

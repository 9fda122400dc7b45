#include "core/GameEntry.h"
#include "games/gold_runner/Speeds.h"

namespace gameverse::gold_runner {
namespace {

std::vector<Variant> speedVariants()
{
    const std::array<Message, speeds.size()> names{
        phrase("GoldRunner", "Normal"), phrase("GoldRunner", "Relaxed"),
        phrase("GoldRunner", "Steady"), phrase("GoldRunner", "Brisk"),
        phrase("GoldRunner", "Frantic")};
    const std::array<Message, speeds.size()> rules{
        phrase("GoldRunner", "The usual speed."),
        phrase("GoldRunner", "Everything moves at 60% of its speed."),
        phrase("GoldRunner", "Everything moves at 80% of its speed."),
        phrase("GoldRunner", "Everything moves a quarter faster."),
        phrase("GoldRunner", "Everything moves half as fast again.")};
    std::vector<Variant> variants;
    variants.reserve(speeds.size() + 1);
    for (std::size_t index = 0; index < speeds.size(); ++index)
        variants.push_back({speeds[index].key, names[index], rules[index]});
    variants.push_back(
        {stepPace, phrase("GoldRunner", "Stepwise"),
         phrase("GoldRunner",
                "Nothing moves until you do, so it can be played by ear. Each press is one step, "
                "and {Space} waits for one. It has a top ten of its own.")});
    return variants;
}

} // namespace

GameEntry entry()
{
    return {
        .key = "gold_runner",
        .kind = GameKind::Solo,
        .shelf = Shelf::Arcade,
        .name = phrase("GoldRunner", "Gold Runner"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("GoldRunner", "platformer, digger, ladders"),
        .summary = phrase("GoldRunner", "Dig, dodge, take the gold."),
        .boardLabel = phrase("GoldRunner", "10 levels"),
        .players = phrase("Catalogue", "1 player"),
        .rules = {phrase("GoldRunner",
                         "Take all the gold, then climb the ladder that appears to the exit. You "
                         "can run, climb ladders, cross bars and fall any distance, but not jump."),
                  phrase("GoldRunner",
                         "{Z} and {X} dig "
                         "the brick to the left or right of the one under you. Rock "
                         "cannot be dug. A hole grows teeth and then closes, burying whoever is "
                         "in it."),
                  phrase("GoldRunner",
                         "Guards chase at four fifths of your pace, and carry off gold. One who "
                         "falls into a hole drops it, and you can run over his head until he "
                         "climbs out. A buried guard comes back at his door."),
                  phrase("GoldRunner",
                         "Being caught or buried costs a life and restarts the level. If you are "
                         "trapped, hold {Space} for a second to give up the life. Finishing a "
                         "level at the first attempt earns one."),
                  phrase("GoldRunner",
                         "To play by ear, choose the Stepwise pace. {F6} then gives the way to the "
                         "nearest gold, and {F7} reads the floor that you are on.")},
        .variants = speedVariants(),
        .traits = {.hasChoiceOfSide = false},
        .solo =
            SoloEntry{
                .levelLabel = phrase("GoldRunner", "Level"),
                .livesLabel = phrase("GoldRunner", "Lives"),
                .levels = {phrase("GoldRunner", "Breaking Ground"),
                           phrase("GoldRunner", "Hand over Hand"),
                           phrase("GoldRunner", "Night Watch"),
                           phrase("GoldRunner", "Light Fingers"),
                           phrase("GoldRunner", "Soft Spots"), phrase("GoldRunner", "The Quarry"),
                           phrase("GoldRunner", "Closing Time"),
                           phrase("GoldRunner", "Twin Shafts"), phrase("GoldRunner", "High Wires"),
                           phrase("GoldRunner", "The Treasury")},
                .unlocksLevels = true},
    };
}

} // namespace gameverse::gold_runner

#include "core/GameEntry.h"

namespace gameverse::marble_maze {
namespace {

SoloEntry soloEntry()
{
    return {
        .levelLabel = phrase("MarbleMaze", "Room"),
        .livesLabel = phrase("MarbleMaze", "Lives"),
        .levels = {phrase("MarbleMaze", "Courtyard"), phrase("MarbleMaze", "Sawmill"),
                   phrase("MarbleMaze", "Kennel"), phrase("MarbleMaze", "Windmills"),
                   phrase("MarbleMaze", "Ice House"), phrase("MarbleMaze", "Foundry"),
                   phrase("MarbleMaze", "Broken Bridges"), phrase("MarbleMaze", "Throne Room")},
        .unlocksLevels = false,
        .difficulties = {{"easy", phrase("MarbleMaze", "Easy"),
                          phrase("MarbleMaze", "Six lives and slow dangers.")},
                         {"normal", phrase("MarbleMaze", "Normal"),
                          phrase("MarbleMaze", "Four lives, and double points.")},
                         {"hard", phrase("MarbleMaze", "Hard"),
                          phrase("MarbleMaze", "Three lives, fast dangers and triple points.")}},
    };
}

} // namespace

GameEntry entry()
{
    return {
        .key = "marble_maze",
        .kind = GameKind::Solo,
        .shelf = Shelf::Arcade,
        .name = phrase("MarbleMaze", "Marble Maze"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("MarbleMaze", "labyrinth, ball maze"),
        .summary = phrase("MarbleMaze", "Tilt, roll and don't fall."),
        .boardLabel = phrase("MarbleMaze", "8 rooms"),
        .players = phrase("Catalogue", "1 player"),
        .rules = {phrase("MarbleMaze",
                         "Tilt the floor with the arrows or {W}, {A}, {S} and {D}, or point where "
                         "the marble should roll. {Space} or the mouse button brakes, except on "
                         "ice. Take every key to open the exit."),
                  phrase("MarbleMaze",
                         "Pits, saws, raised spikes and the chaser cost a life, and you go on from "
                         "your last key. Cracked floor gives way. A shield takes one blow, an "
                         "hourglass stops the dangers for a while, and a heart is a life."),
                  phrase("MarbleMaze",
                         "Gems taken in quick succession are worth more. Leave a room quickly, "
                         "unharmed or with every gem for a bonus. Then take one of three boons, "
                         "which lasts for the rest of the run."),
                  phrase("MarbleMaze",
                         "The guardian of the last room throws sparks along the lines it shows, "
                         "takes aim and charges. Roll into it while it lies dazed with its blades "
                         "drawn in. Defeat it to win."),
                  phrase("MarbleMaze",
                         "The Audio Guide's beacon says which arrows to hold: {Left} or {Right} "
                         "for its side, {Up} when it is high and {Down} when it is low. Its bright "
                         "middle note means brake. Near walls tick, pits sound hollow, saws and "
                         "spikes buzz, and the chaser growls.")},
        .variants = soloPaces(),
        .traits = {.hasAudioGuide = true, .hasChoiceOfSide = false},
        .solo = soloEntry(),
    };
}

} // namespace gameverse::marble_maze

#include "core/GameEntry.h"

namespace gameverse::brick_breaker {
namespace {

SoloEntry soloEntry()
{
    return {
        .levelLabel = phrase("BrickBreaker", "Level"),
        .livesLabel = phrase("BrickBreaker", "Lives"),
        .levels = {phrase("BrickBreaker", "First Light"), phrase("BrickBreaker", "Pyramid"),
                   phrase("BrickBreaker", "Sweetheart"), phrase("BrickBreaker", "Colonnade"),
                   phrase("BrickBreaker", "Jellyfish"), phrase("BrickBreaker", "Short Fuse"),
                   phrase("BrickBreaker", "Butterfly"), phrase("BrickBreaker", "The Keep"),
                   phrase("BrickBreaker", "Ringed Planet"), phrase("BrickBreaker", "Switchback"),
                   phrase("BrickBreaker", "Hourglass"), phrase("BrickBreaker", "The Crown")},
        .unlocksLevels = true,
    };
}

} // namespace

GameEntry entry()
{
    return {
        .key = "brick_breaker",
        .kind = GameKind::Solo,
        .shelf = Shelf::Arcade,
        .name = phrase("BrickBreaker", "Brick Breaker"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("BrickBreaker", "breakout, bricks, block breaker"),
        .summary = phrase("BrickBreaker", "Bring down the wall."),
        .boardLabel = phrase("BrickBreaker", "12 levels"),
        .players = phrase("Catalogue", "1 player"),
        .rules =
            {phrase("BrickBreaker",
                    "Keep the ball in play with the paddle, and break every brick that can be "
                    "broken. The paddle's middle sends the ball up, and its ends send it off at an "
                    "angle. You have three lives."),
             phrase("BrickBreaker",
                    "A framed brick takes a hit for each of its studs, and a striped one never "
                    "breaks. A brick with a burst blows up its neighbours. Bricks broken in quick "
                    "succession raise the combo, which multiplies their points by up to 8."),
             phrase("BrickBreaker",
                    "A brick with a star or a heart drops a power-up. The round ones help: wide "
                    "paddle, slow ball, sticky paddle, multiball and extra life. The pointed ones, "
                    "narrow paddle and fast ball, hinder but double the bricks' points."),
             phrase("BrickBreaker",
                    "When only four bricks are left, or none has been hit for a while, returning "
                    "the ball strikes the nearest one with lightning."),
             phrase("BrickBreaker",
                    "The Audio Guide pulses faster as the ball comes nearer. A high pulse means "
                    "move right, a low one move left, and the bright middle one stay. Hold the key "
                    "for the highest and lowest pulses, and tap it for the others.")},
        .variants = soloPaces(),
        .traits = {.hasAudioGuide = true, .needsSight = false, .hasChoiceOfSide = false},
        .solo = soloEntry(),
    };
}

} // namespace gameverse::brick_breaker

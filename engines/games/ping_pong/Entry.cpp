#include "core/GameEntry.h"
#include "games/ping_pong/PingPong.h"

namespace gameverse::ping_pong {

GameEntry entry()
{
    return {
        .key = "ping_pong",
        .kind = GameKind::PingPong,
        .shelf = Shelf::Arcade,
        .name = phrase("PingPong", "Ping Pong"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("PingPong", "pong, table tennis"),
        .summary = phrase("PingPong", "First to five, by eye or by ear."),
        .boardLabel = phrase("PingPong", "Real time"),
        .rules = {phrase("PingPong",
                         "Get the ball past the other paddle to score. The first to 5 points wins. "
                         "Each return is faster, and the paddle's ends send it back at an angle."),
                  phrase("PingPong",
                         "{W} and {S} move the left paddle, and {Up} and {Down} the right one. "
                         "Against the computer you are on the left, with either pair."),
                  phrase("PingPong",
                         "The Audio Guide pulses as the ball comes towards you. A high pulse means "
                         "move up, a low one move down, and the bright middle one stay.")},
        .sides = {{"Left", phrase("PingPong", "Left"), {'L', Side::First}},
                  {"Right", phrase("PingPong", "Right"), {'R', Side::Second}}},
        .variants = {{"normal", phrase("PingPong", "Normal"), phrase("PingPong", "Full speed.")},
                     {relaxedKey, phrase("PingPong", "Relaxed"),
                      phrase("PingPong", "The ball and both paddles move at 60% of their speed.")}},
        .formats = {MatchFormat::FirstTo5},
        .opponents = {{.level = Level::Easy,
                       .description = phrase(
                           "PingPong",
                           "Slow and inexact. It chases the ball without foreseeing bounces."),
                       .rating = 600},
                      {.level = Level::Medium,
                       .description = phrase(
                           "PingPong",
                           "Foresees where the ball will arrive, but misjudges fast and angled "
                           "shots."),
                       .rating = 1060},
                      {.level = Level::Hard,
                       .description = phrase(
                           "PingPong",
                           "As quick as you, and exact. Only a fast ball off the walls fools "
                           "it."),
                       .rating = 1860}},
        .traits = {.countsPoints = true, .hasAudioGuide = true, .hasChoiceOfSide = false},
    };
}

} // namespace gameverse::ping_pong

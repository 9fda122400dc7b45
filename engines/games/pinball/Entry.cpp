#include "core/GameEntry.h"

namespace gameverse::pinball {

GameEntry entry()
{
    return {
        .key = "pinball",
        .kind = GameKind::Solo,
        .shelf = Shelf::Arcade,
        .name = phrase("Pinball", "Pinball"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Pinball", "flipper"),
        .summary = phrase("Pinball", "Flip, aim, win the jackpot."),
        .boardLabel = phrase("Pinball", "1 table"),
        .players = phrase("Catalogue", "1 player"),
        .rules = {phrase("Pinball",
                         "You have three balls, and high scores win more. Hold {Space} to draw the "
                         "plunger, and let go at the star on its gauge: the starred top lane is "
                         "the skill shot. A ball that drains while the shield is lit comes back."),
                  phrase("Pinball",
                         "{Left} and {Right} work the flippers, as do {A} and {D}, or {Z} and {X}. "
                         "Hold a flipper up to catch the ball, let it roll, and flip: the later "
                         "you flip, the further across it goes. The lit arrows show your goal. "
                         "Each goal raises your rank, and the table's speed."),
                  phrase("Pinball",
                         "Drop all four targets and shoot the black hole for a meteor storm, which "
                         "triples your points. Shoot four orbits, the outer lanes, and then the "
                         "black hole for multiball, in which each orbit is a jackpot."),
                  phrase("Pinball",
                         "Light all three top lanes to multiply the bonus at the end of the ball. "
                         "The flippers move the lit lanes."),
                  phrase("Pinball",
                         "{Up} nudges the ball towards the nearer flipper. A nudge too soon after "
                         "another is a warning. After two warnings comes a tilt, which costs the "
                         "ball and its bonus."),
                  phrase("Pinball",
                         "With the Audio Guide, a soft pulse follows the ball from side to side, "
                         "and drops in pitch as it comes down. "
                         "Flip at once at a loud chord: the low one is for the left flipper, and "
                         "the high one for the right. "
                         "Nudge at the trill, and let the plunger go at the bright note.")},
        .variants = soloPaces(),
        .traits = {.hasAudioGuide = true, .hasChoiceOfSide = false},
        .solo = SoloEntry{.levelLabel = phrase("Pinball", "Rank"),
                          .livesLabel = phrase("Pinball", "Balls")},
    };
}

} // namespace gameverse::pinball

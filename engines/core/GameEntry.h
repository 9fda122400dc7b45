// Everything that the programs know about one game.
#pragma once

#include "core/Analyser.h"
#include "core/GameSetup.h"
#include "core/Insight.h"
#include "core/Ladder.h"
#include "core/MatchFormat.h"

namespace gameverse {

/// The shelf of the library that a game is on.
enum class Shelf : std::uint8_t { Classics, TicTacToe, Words, Arcade };

/// How a game is played. Each program has a factory for each kind that it can play, and asks
/// nowhere else.
enum class GameKind : std::uint8_t { Board, Subwords, Trivia, PingPong, Solo };

struct SideEntry {
    std::string key; ///< As history stores it.
    Message name;
    Piece emblem;
};

struct Variant {
    std::string_view key;
    Message name;
    Message rule;
    std::optional<PerSide<SideEntry>> sides; ///< Where they are not the game's.
};

/// Sides that go by their pieces' symbols, as X and O do.
PerSide<SideEntry> sidesNamedAfter(const PerSide<Piece> &pieces);

/// What a game declares of itself. The catalogue-wide tests hold it to each.
struct Traits {
    bool countsPoints = false;
    bool hasChance = false;
    bool hidesPieces = false;
    bool hasAudioGuide = false;
    std::optional<int> mostSteps; ///< Left out where only repetition bounds a game.
    bool allowsDrawOffers = false;
    bool needsSight = false;
    bool hasChoiceOfSide = true;
};

/// What a real-time game for one player declares besides.
struct SoloEntry {
    Message levelLabel; ///< What it calls a level, such as "Room".
    Message livesLabel;
    std::vector<Message> levels; ///< Their names. A game that has only one field has none.
    /// A ranked run, and not only a practice, may begin at any level that has been reached.
    bool unlocksLevels = false;
    std::vector<Variant> difficulties; ///< The middle one is the default.
};

/// The values of option::komi on offer, and those that hold without that option.
struct Komis {
    std::vector<Variant> offered;
    std::string_view usual;
    std::string_view usualWithHandicap;
};

/// A position's exact score for the mover, positive for a win. It may learn from call to call.
using Scorer = std::function<int(const Position &)>;
enum class Book : std::uint8_t { Use, Ignore };

/// How other programs that play a game are spoken to.
enum class Protocol : std::uint8_t { None, Uci, Gtp };

struct GameEntry {
    std::string_view key;
    GameKind kind = GameKind::Board;
    Shelf shelf = Shelf::TicTacToe;
    Message name;
    Message otherNames; ///< What else a player may search for, with commas between.
    Message summary;    ///< One short line.
    Message boardLabel; ///< Its size or shape, in a word or two.
    Message players = phrase("Catalogue", "1 or 2 players");
    std::vector<Message> rules;
    PerSide<SideEntry> sides = sidesNamedAfter(crossAndRing);
    std::vector<Variant> variants; ///< The first is the default. Most games have none.
    /// No setup offers these, but a file, a command or a client may name one.
    std::vector<Variant> unlistedVariants;
    std::vector<MatchFormat> formats{MatchFormat::Single};
    std::vector<Variant> clocks; ///< The time limits on offer. They need no rule.
    std::string_view usualClock;
    /// The named levels. In a board game the catalogue makes each but Standard a rung of a ladder.
    std::vector<Opponent> opponents;
    SkilledChooser chooseAtSkill; ///< A board game's.
    Analyser analyse;             ///< A board game's.
    Message bestPlay; ///< How the game ends between perfect players, where that is known.
    Traits traits;
    /// A board game's first position, given a variant's key or nothing.
    Position (*start)(std::string_view variant) = nullptr;
    /// The steps to the position that pictures the game.
    std::string_view showcase;
    /// For a game whose solver tells more than who wins.
    Scorer (*makeScorer)(Book book) = nullptr;
    /// For a game that takes a start position and options. It is given only a variant that it has,
    /// and only option::givenMoves and its optionKeys.
    std::variant<Position, Refusal> (*setUp)(const GameSetup &setup) = nullptr;
    std::vector<std::string_view> optionKeys;
    GameOptions optionsForPeople;   ///< Those of a match that is played in the window or the menu.
    std::vector<Variant> handicaps; ///< Values of option::handicap. The first is none.
    Komis komis;
    Protocol protocol = Protocol::None;
    /// For a game whose moves name pieces by letters, which each language has for itself.
    Message pieceLetters;
    /// Turns a move that is typed with those letters, or the English ones, into its notation.
    std::variant<std::string, Refusal> (*readTyped)(const Position &position, std::string_view text,
                                                    std::string_view letters) = nullptr;
    Insight insight;
    std::optional<SoloEntry> solo; ///< Its variants are then its paces.
    std::vector<Ladder> ladders;   ///< The catalogue gives a board game one for each variant.

    bool isBoardGame() const { return kind == GameKind::Board; }
    /// It has scores, and no matches.
    bool isPlayedAlone() const { return opponents.empty(); }
    bool offersSeries() const { return formats.size() > 1; }
    std::string_view defaultVariant() const { return variants.empty() ? "" : variants.front().key; }
    const Variant *findVariant(std::string_view variantKey) const;
    const PerSide<SideEntry> &sidesIn(std::string_view variantKey) const;
    /// None but in a board game. An unlisted size of board has that of the nearest listed one, and
    /// the empty key is the default variant.
    const Ladder *ladderIn(std::string_view variantKey) const;
    /// A named level or a rung.
    const Opponent *findOpponent(std::string_view levelKey, std::string_view variantKey = {}) const;
    /// For a key that was stored, or chosen in another variant: the nearest rung, if it is gone.
    const Opponent *nearestOpponent(std::string_view levelKey, std::string_view variantKey) const;
    /// Hard's, which every board game has.
    const Adviser &adviser() const;
    BoardView showcaseView() const;
    /// Those that the variant's board has room for.
    std::vector<Variant> handicapsIn(std::string_view variantKey) const;
    std::string_view usualKomi(std::string_view handicap) const;
    /// optionsForPeople, with the chosen keys from its clocks, handicaps and komis.
    GameOptions optionsWith(std::string_view clock, std::string_view handicap,
                            std::string_view komi = {}) const;
    /// The first position, or what is wrong with the start position or an option.
    std::variant<Position, Refusal> startAt(const GameSetup &setup) const;
};

/// GameEntry::start for a game without variants.
template <BoardGame Game>
Position startOf(std::string_view /*variant*/)
{
    return Position(Game());
}

/// GameEntry::clocks for a board game. The first, "none", is the usual one.
std::vector<Variant> boardGameClocks();

/// GameEntry::variants for a solo game: "normal", and "relaxed" at solo::relaxedPace.
std::vector<Variant> soloPaces();

Message boardOfSize(int columns, int rows);
Message bestPlayDraws();
Message bestPlayWinsForFirst();

} // namespace gameverse

// The games that have been played for one ladder, in a file that a run appends to as it goes.
#pragma once

#include "match/Duel.h"

#include <filesystem>
#include <span>

namespace gameverse::ladder {

/// The challengers that are no skill. anchor_chess.py writes an anchor's Elo after the prefix.
inline constexpr std::string_view randomMover = "random";
inline constexpr std::string_view anchorPrefix = "uci_elo:";

struct Pairing {
    std::string challenger; ///< A skill above the defender's, or one of the players without any.
    Skill defender = 0;

    static Pairing between(Skill lower, Skill upper) { return {std::to_string(upper), lower}; }

    std::optional<Skill> challengersSkill() const;
    Skill highestSkill() const { return challengersSkill().value_or(defender); }

    bool operator==(const Pairing &) const = default;
};

/// Games that place the rungs, try them afterwards, or tie their ratings to another scale.
enum class Purpose : std::uint8_t { Fit, Check, Anchor };

struct Batch {
    Purpose purpose = Purpose::Fit;
    Pairing pairing;
    DuelScore score;    ///< The challenger's.
    double seconds = 0; ///< Of processor time.

    int games() const { return score.wins + score.draws + score.losses; }
    double points() const { return score.wins + score.draws / 2.0; }
};

using Batches = std::span<const Batch>;

/// All the pairing's games as one batch.
Batch totalOf(const Pairing &pairing, Batches batches);

/// A line has the game and variant, the purpose, challenger, defender, wins, draws, losses and
/// seconds. One file serves every ladder.
class Journal {
public:
    /// Throws std::runtime_error, naming the line, if the file holds anything else.
    Journal(std::filesystem::path path, const GameEntry &game, std::string_view variant);

    void add(const Batch &batch);

    Batches all() const { return m_batches; }
    /// Up to the last game of the fit. So a check's games join the fit if that is taken up again.
    Batches fitted() const;
    /// The rest, which have had no say in where the rungs are.
    Batches fresh() const { return all().subspan(fitted().size()); }

private:
    std::filesystem::path m_path;
    std::string m_title;
    std::vector<Batch> m_batches;
};

/// Such as "chess" or "go/9".
std::string titleOf(const GameEntry &game, std::string_view variant);

} // namespace gameverse::ladder

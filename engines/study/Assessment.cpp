#include "study/Assessment.h"

#include <algorithm>

namespace gameverse {
namespace {

/// A move's fault is counted in hundredths of the least blunder.
constexpr int blunder = 100;
constexpr int mistake = 50;
constexpr int inaccuracy = 25;

constexpr int chancesOfBlunder = 40;
constexpr int chancesOfClearWin = 90;
constexpr std::size_t longestLine = 5;

/// As much of a line as can be played, and the names of those moves.
struct NamedLine {
    std::vector<std::string> moves;
    std::vector<Message> names;

    NamedLine(Position position, const std::vector<std::string> &line)
    {
        for (const std::string &move : line) {
            if (moves.size() == longestLine || position.isBeingCounted() || position.play(move))
                break;
            moves.push_back(position.lastStep().notation);
            names.push_back(position.lastStep().words.name);
        }
    }

    Message sequel() const
    {
        Message list = names.at(1);
        for (std::size_t ply = 2; ply < names.size(); ++ply)
            list = phrase("Review", "%1, %2").with(list).with(names[ply]);
        return list;
    }
};

/// To a tenth, where that tells anything.
Message amountOf(int hundredths)
{
    const int tenths = (hundredths + 5) / 10;
    if (tenths >= 100)
        return Message::quantity(std::to_string((tenths + 5) / 10));
    return Message::quantity(std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10));
}

class Assessor {
public:
    Assessor(const GameEntry &game, const Position &position, const std::string &move,
             const MoveEvidence &evidence)
        : m_game(game)
        , m_position(position)
        , m_move(move)
        , m_before(evidence.before)
        , m_after(evidence.after)
        , m_mover(moverOf(position.turn()).value())
        , m_best(position, evidence.before.line)
    {}

    MoveAssessment assessment() const
    {
        if (m_best.moves.empty())
            return {.summary = phrase("Review", "Not known")};
        if (m_game.insight.yardstick != nullptr && m_before.chances && m_after.chances
            && !(m_before.forecast && m_after.forecast))
            return estimated();
        return m_before.forecast ? proven() : unsettled();
    }

private:
    bool isBest() const { return m_move == m_best.moves.front(); }
    MoveGrade gradeIfSound() const { return isBest() ? MoveGrade::Best : MoveGrade::Good; }
    Result win() const { return winFor(m_mover); }
    Result loss() const { return winFor(opposite(m_mover)); }
    int forMover(int difference) const { return m_mover == Side::First ? difference : -difference; }
    int chancesLost() const { return forMover(*m_before.chances - *m_after.chances); }

    Yardstick yardstick() const { return m_game.insight.yardstick(m_position); }

    int temperedLead(const Evaluation &evaluation) const
    {
        const int clear = yardstick().clearLead;
        return (*evaluation.lead + std::clamp(*evaluation.lead, -clear, clear)) / 2;
    }

    /// A few moves along a line, once nothing more is being taken.
    int materialAfter(Position position, const std::vector<std::string> &line, int plies) const
    {
        int material = m_game.insight.material(position);
        for (const std::string &move : line) {
            if (position.play(move) || (plies-- <= 0 && position.lastStep().captures.empty()))
                break;
            material = m_game.insight.material(position);
        }
        return material;
    }

    /// In a lopsided game a search hardly tells one more piece apart, so pieces are counted.
    int materialLost() const
    {
        constexpr int plies = 4;
        const Position next = after(m_position, m_move);
        Position answered = next;
        if (m_game.insight.material == nullptr || m_before.forecast || m_after.forecast
            || std::min(std::abs(*m_before.lead), std::abs(*m_after.lead)) <= yardstick().clearLead
            || m_after.line.empty() || answered.play(m_after.line.front())
            || answered.lastStep().captures.empty())
            return 0;
        const int lost = forMover(materialAfter(m_position, m_before.line, plies)
                                  - materialAfter(next, m_after.line, plies - 1));
        return lost >= yardstick().mistake * blunder / mistake ? lost : 0;
    }

    int leadLost() const
    {
        if (!m_before.lead || !m_after.lead)
            return 0;
        const int lost = forMover(temperedLead(m_before) - temperedLead(m_after));
        return lost < 0 ? lost : std::max(lost, materialLost());
    }

    /// How soon that result comes, where it is proven and near.
    static std::optional<int> movesTo(Result result, const Evaluation &evaluation)
    {
        constexpr int nearest = 8;
        if (evaluation.result() != result || evaluation.forecast->movesToWin > nearest)
            return std::nullopt;
        return evaluation.forecast->movesToWin;
    }

    /// The chances say little once a game is lopsided, and the lead little while it is close.
    int fault() const
    {
        const bool overlooksTheEnd = movesTo(loss(), m_after) || movesTo(win(), m_before);
        const bool staysWon = 50 + forMover(*m_after.chances - 50) >= chancesOfClearWin;
        return std::clamp(std::max(mistake * leadLost() / yardstick().mistake,
                                   blunder * chancesLost() / chancesOfBlunder),
                          overlooksTheEnd ? inaccuracy : 0, staysWon ? blunder - 1 : blunder);
    }

    MoveAssessment estimated() const
    {
        if (isBest())
            return {.grade = MoveGrade::Best, .summary = phrase("Review", "Best"), .accuracy = 100};
        const int size = fault();
        if (size < inaccuracy) {
            return {.grade = MoveGrade::Good,
                    .summary = phrase("Review", "Good"),
                    .accuracy = blunder - size};
        }
        MoveAssessment found{MoveGrade::Inaccuracy,
                             phrase("Review", "Inaccuracy"),
                             losses(),
                             betterLine(),
                             m_best.moves,
                             blunder - size};
        if (size >= blunder) {
            found.grade = MoveGrade::Blunder;
            found.summary = phrase("Review", "Blunder");
        } else if (size >= mistake) {
            found.grade = MoveGrade::Mistake;
            found.summary = phrase("Review", "Mistake");
        }
        return found;
    }

    Message cost() const
    {
        if (const std::optional<int> moves = movesTo(loss(), m_after))
            return phrase("Review", "The other side now wins in %1.").with(*moves);
        if (const std::optional<int> moves = movesTo(win(), m_before))
            return phrase("Review", "It misses a win in %1.").with(*moves);
        if (leadLost() >= yardstick().mistake * inaccuracy / mistake)
            return yardstick().cost.with(amountOf(leadLost()));
        return phrase("Review", "It lowers the chances by %1 in 100.").with(chancesLost());
    }

    std::vector<Message> losses() const
    {
        std::vector<Message> sentences{cost()};
        if (const NamedLine replies(after(m_position, m_move), m_after.line);
            !replies.names.empty())
            sentences.push_back(phrase("Review", "The answer is %1.").with(replies.names.front()));
        return sentences;
    }

    Message betterLine() const
    {
        if (m_best.names.size() == 1)
            return phrase("Review", "Better is %1.").with(m_best.names.front());
        return phrase("Review", "Better is %1, and then %2.")
            .with(m_best.names.front())
            .with(m_best.sequel());
    }

    MoveAssessment proven() const
    {
        const auto [result, movesToWin] = *m_before.forecast;
        if (result == loss())
            return {gradeIfSound(), phrase("Review", "Already lost")};
        const bool wasWon = result == win();
        if (m_after.result() == result || isBest()) {
            return {.grade = gradeIfSound(),
                    .summary = wasWon ? phrase("Review", "Keeps the win")
                                      : phrase("Review", "Keeps the draw"),
                    .accuracy = 100};
        }
        const Message &best = m_best.names.front();
        Message advice = phrase("Review", "Playing %1 keeps the draw.").with(best);
        if (wasWon) {
            advice = movesToWin
                ? phrase("Review", "Playing %1 wins in %2.").with(best).with(*movesToWin)
                : phrase("Review", "Playing %1 wins.").with(best);
        }
        if (!m_after.forecast)
            return {.summary = phrase("Review", "Not known"), .advice = advice};
        return {.grade = MoveGrade::Blunder,
                .summary = wasWon ? phrase("Review", "Throws away the win")
                                  : phrase("Review", "Throws away the draw"),
                .advice = advice,
                .better = m_best.moves,
                .accuracy = 0};
    }

    MoveAssessment unsettled() const
    {
        if (m_after.result() == win()) {
            return {.grade = gradeIfSound(),
                    .summary = phrase("Review", "Leads to a win"),
                    .accuracy = 100};
        }
        const Message guess = isBest()
            ? phrase("Review", "The computer's guess is the same move.")
            : phrase("Review", "The computer's guess is %1.").with(m_best.names.front());
        if (!m_after.forecast)
            return {.summary = phrase("Review", "Not known"), .advice = guess};
        return {.summary = m_after.result() == Result::Draw ? phrase("Review", "Leads to a draw")
                                                            : phrase("Review", "Leads to a loss"),
                .advice = guess};
    }

    const GameEntry &m_game;
    const Position &m_position;
    const std::string &m_move;
    const Evaluation &m_before;
    const Evaluation &m_after;
    Side m_mover;
    NamedLine m_best;
};

} // namespace

std::string_view keyOf(MoveGrade grade)
{
    constexpr std::array keys{"unknown", "best", "good", "inaccuracy", "mistake", "blunder"};
    return keys.at(static_cast<std::size_t>(grade));
}

MoveAssessment assess(const GameEntry &game, const Position &position, const std::string &move,
                      const MoveEvidence &evidence)
{
    return Assessor(game, position, move, evidence).assessment();
}

} // namespace gameverse

#include "games/draughts/EndgameTable.h"

#include "games/draughts/DrawCounts.h"
#include "games/draughts/Evaluation.h"

namespace gameverse::draughts {

constexpr std::array<EndgameTable::Run, 256> EndgameTable::runs = [] {
    std::array<Run, 256> all{};
    std::size_t next = 0;
    const auto add = [&](int sign, int stage, int length) {
        all[next++] = {{static_cast<std::int8_t>(sign), static_cast<std::uint8_t>(stage)},
                       static_cast<std::uint16_t>(length)};
    };
    for (const int sign : {0, 1, -1}) {
        for (int count = 0, length = 1; count < 64; ++count) {
            add(sign, 0, length);
            length += count < 30 ? 1 : length / 8;
        }
    }
    for (int stage = 1; stage <= TabledResult::lastStage; ++stage) {
        for (const int sign : {1, -1}) {
            for (const int length : {1, 2, 5, 16})
                add(sign, stage, length);
        }
    }
    return all;
}();

TabledResult EndgameTable::at(std::size_t index) const
{
    constexpr std::size_t wordsInBlock = runsInBlock / 2;
    const std::size_t blockCount = m_data.size() / (2 + wordsInBlock);
    const auto startOf = [this](std::size_t block) {
        return m_data[2 * block] | std::size_t{m_data[2 * block + 1]} << 16U;
    };
    std::size_t block = 0;
    for (std::size_t width = blockCount; width > 1; width -= width / 2)
        block += startOf(block + width / 2) <= index ? width / 2 : 0;

    std::size_t end = startOf(block);
    for (const unsigned word : m_data.subspan(2 * blockCount + block * wordsInBlock)) {
        for (const unsigned byte : {word & 0xFFU, word >> 8U}) {
            end += runs[byte].length;
            if (index < end)
                return runs[byte].result;
        }
    }
    return {};
}

int scoreOf(const Rules &rules, const Board &board, TabledResult result)
{
    constexpr int forStage = 5;
    constexpr int forStep = forStage * (TabledResult::lastStage + 1);
    constexpr int forPiece = forStep * 11;
    constexpr int mostSteps = 10 * mostTabledPieces;
    const int lead = result.sign * (countOf(board.own) - countOf(board.other));
    const int stepsLeft = stepsToCrown(rules, board) + countOf(board.occupied());
    // Losing a man saves its steps, which must never make up for the man.
    const int material = (lead + mostTabledPieces / 2) * forPiece;
    return result.sign
        * (largestLead + material + forStep * (mostSteps + 1 - stepsLeft)
           - forStage * result.stage);
}

} // namespace gameverse::draughts

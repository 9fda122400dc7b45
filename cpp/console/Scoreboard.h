// The matches won, drawn and lost by each name since the console started.
#pragma once

#include "match/Seat.h"

namespace gameverse::console {

class Scoreboard {
public:
    void record(const Seats &seats, Result result);
    bool isEmpty() const { return m_rows.empty(); }
    /// Several lines, the most wins first.
    std::string table() const;

private:
    struct Row {
        std::string name;
        int wins = 0;
        int draws = 0;
        int losses = 0;
    };

    Row &rowOf(const std::string &name);

    std::vector<Row> m_rows;
};

} // namespace gameverse::console

// Which sides an entrant has played, and so which is due.
#pragma once

#include "tournament/Pairing.h"

namespace gameverse {

class SideHistory {
public:
    SideHistory(const Pairings &pairings, int entrant);

    /// Positive for the first side and negative for the second: 1 to alternate, 2 to even the
    /// count, and 3 where the other side would be a third in a row, or three more than this one.
    int claim() const;
    /// One of the two would have a side that it must not.
    bool clashesWith(const SideHistory &other) const;

private:
    int m_balance = 0; // Games as the first side, less those as the second.
    int m_run = 0;     // The same, of the latest games on one side.
};

/// The stronger claim is met. Of equal ones it is the senior's, who with none alternates by board.
Pairing seated(const Pairings &earlier, int round, int board, int senior, int junior);

} // namespace gameverse

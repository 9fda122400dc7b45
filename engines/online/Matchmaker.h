// Quick pairing: each seeker gets the nearest rating, in a range that widens with the wait.
#pragma once

#include "online/OnlineSetup.h"

#include <map>
#include <set>

namespace gameverse {

class Matchmaker {
public:
    using Time = std::chrono::nanoseconds;
    using Seeker = std::uint64_t;

    struct Wish {
        OnlineSetup setup;
        double rating = 0; ///< The seeker's own, in that game.
    };

    struct Pair {
        Seeker earlier = 0;
        Seeker later = 0;
        OnlineSetup setup;
    };

    static constexpr int mostWishes = 8;
    static constexpr double firstRange = 100;
    static constexpr double wideningInASecond = 20;
    static constexpr std::chrono::seconds waitForAnyRating{60};

    /// How far from a seeker's rating the opponent's may be. In the end it is infinite.
    static double rangeAfter(Time wait);

    /// The seeker must be new, and the wishes must differ.
    void add(Seeker seeker, std::vector<Wish> wishes, Time now);
    void remove(Seeker seeker);
    /// Empty for anyone else than a seeker.
    std::span<const Wish> wishesOf(Seeker seeker) const;

    /// Takes up to so many pairs out, each within both its seekers' ranges. Whoever has waited
    /// longest chooses first.
    std::vector<Pair> takePairs(Time now, int most);

private:
    struct Seek {
        std::vector<Wish> wishes;
        Time since{};
    };

    struct Offer {
        Seeker seeker = 0;
        double gap = 0;
    };

    using Queue = std::set<std::pair<double, Seeker>>;

    std::optional<Offer> nearestTo(Seeker seeker, const Wish &wish, Time now) const;

    std::map<Seeker, Seek> m_seeks;
    std::set<std::pair<Time, Seeker>> m_byAge;
    std::map<OnlineSetup, Queue> m_queues; // By rating.
};

} // namespace gameverse

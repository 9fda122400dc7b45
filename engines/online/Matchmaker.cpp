#include "online/Matchmaker.h"

#include <cmath>
#include <limits>

namespace gameverse {

double Matchmaker::rangeAfter(Time wait)
{
    if (wait >= waitForAnyRating)
        return std::numeric_limits<double>::infinity();
    return firstRange + wideningInASecond * std::chrono::duration<double>(wait).count();
}

void Matchmaker::add(Seeker seeker, std::vector<Wish> wishes, Time now)
{
    for (const Wish &wish : wishes)
        m_queues[wish.setup].emplace(wish.rating, seeker);
    m_byAge.emplace(now, seeker);
    m_seeks[seeker] = {std::move(wishes), now};
}

void Matchmaker::remove(Seeker seeker)
{
    const auto node = m_seeks.extract(seeker);
    if (node.empty())
        return;
    m_byAge.erase({node.mapped().since, seeker});
    for (const Wish &wish : node.mapped().wishes) {
        Queue &queue = m_queues.at(wish.setup);
        queue.erase({wish.rating, seeker});
        if (queue.empty())
            m_queues.erase(wish.setup);
    }
}

std::span<const Matchmaker::Wish> Matchmaker::wishesOf(Seeker seeker) const
{
    const auto found = m_seeks.find(seeker);
    return found == m_seeks.end() ? std::span<const Wish>() : found->second.wishes;
}

std::vector<Matchmaker::Pair> Matchmaker::takePairs(Time now, int most)
{
    std::vector<Pair> pairs;
    for (auto next = m_byAge.begin(); next != m_byAge.end() && std::ssize(pairs) < most;) {
        const std::pair<Time, Seeker> place = *next;
        std::optional<Offer> best;
        OnlineSetup setup;
        for (const Wish &wish : wishesOf(place.second)) {
            const std::optional<Offer> offer = nearestTo(place.second, wish, now);
            if (offer && (!best || offer->gap < best->gap)) {
                best = offer;
                setup = wish.setup;
            }
        }
        if (best) {
            pairs.push_back({place.second, best->seeker, std::move(setup)});
            remove(place.second);
            remove(best->seeker);
        }
        next = m_byAge.upper_bound(place);
    }
    return pairs;
}

// It passes over only those whose own range is too narrow. Few can be, or they would pair up.
std::optional<Matchmaker::Offer> Matchmaker::nearestTo(Seeker seeker, const Wish &wish,
                                                       Time now) const
{
    const auto rangeOf = [&](Seeker each) { return rangeAfter(now - m_seeks.at(each).since); };
    double reach = rangeOf(seeker);
    std::optional<Offer> nearest;
    const auto scan = [&](auto other, const auto &end) {
        for (; other != end && std::abs(other->first - wish.rating) <= reach; ++other) {
            if (const double gap = std::abs(other->first - wish.rating);
                gap <= rangeOf(other->second)) {
                nearest = {other->second, gap};
                reach = gap;
                return;
            }
        }
    };
    const Queue &queue = m_queues.at(wish.setup);
    const auto own = queue.find({wish.rating, seeker});
    scan(std::reverse_iterator(own), queue.rend());
    scan(std::next(own), queue.end());
    return nearest;
}

} // namespace gameverse

// A token bucket for each address that has drawn on one lately.
#pragma once

#include "services/referee/TokenBucket.h"

#include <QString>

#include <map>

namespace gameverse {

class AddressLimit {
public:
    explicit AddressLimit(Rate rate) : m_rate(rate) {}

    TokenBucket &of(const QString &address)
    {
        return m_buckets.try_emplace(address, m_rate).first->second;
    }
    void dropWhole(TokenBucket::Time now)
    {
        std::erase_if(m_buckets, [&](const auto &entry) { return entry.second.isWhole(now); });
    }

private:
    Rate m_rate;
    std::map<QString, TokenBucket> m_buckets;
};

} // namespace gameverse

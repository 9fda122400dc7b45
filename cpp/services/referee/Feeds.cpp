#include "services/referee/Feeds.h"

namespace gameverse {
namespace {

using namespace protocol;

constexpr std::chrono::milliseconds betweenIssues{500};
/// In a crowded lobby the lists come less often, and the moves are not held up.
constexpr qsizetype mostCharactersAtOnce = 512 << 10;

} // namespace

void Feeds::subscribe(Visitor &visitor, Feed feed)
{
    // The reader is one of the people.
    visitor.feeds[feed] = 0;
    m_issues[feed].isFresh = false;
    const Issue &issue = latest(feed);
    visitor.feeds[feed] = issue.number;
    m_state.batch.post(visitor.caller.id, issue.text);
}

void Feeds::advance(Time now)
{
    if (now >= m_staleAt) {
        m_staleAt = now + betweenIssues;
        for (auto &[feed, issue] : m_issues)
            issue.isFresh = false;
    }
    qsizetype characters = 0;
    std::map<ClientId, Visitor> &visitors = m_state.visitors.all();
    auto next = visitors.lower_bound(m_nextClient);
    for (; next != visitors.end() && characters < mostCharactersAtOnce; ++next) {
        auto &[client, visitor] = *next;
        if (visitor.feeds.empty() || m_state.rooms.hasClient(client) || m_state.seeks.has(client))
            continue;
        for (auto &[feed, seen] : visitor.feeds) {
            if (const Issue &issue = latest(feed);
                std::exchange(seen, issue.number) != issue.number) {
                m_state.batch.post(client, issue.text);
                characters += issue.text.size();
            }
        }
    }
    m_nextClient = next == visitors.end() ? 0 : next->first;
}

const Feeds::Issue &Feeds::latest(Feed feed)
{
    Issue &issue = m_issues[feed];
    if (std::exchange(issue.isFresh, true))
        return issue;
    QString text = feed == Feed::Games ? m_state.rooms.listing()
        : feed == Feed::People         ? people()
                                       : m_state.tournaments.listing();
    if (text != issue.text) {
        issue.text = std::move(text);
        ++issue.number;
    }
    return issue;
}

QString Feeds::people() const
{
    struct Entry {
        const Visitor *visitor;
        Visit::Activity activity;
    };
    std::vector<Entry> entries;
    std::unordered_map<std::string_view, std::size_t> placeOf;
    for (const auto &[client, visitor] : m_state.visitors.all()) {
        if (!visitor.isInLobby())
            continue;
        Entry entry{&visitor,
                    m_state.seeks.has(client) ? Visit::Activity::Seeking : Visit::Activity::Idle};
        if (const Room *room = m_state.rooms.roomOf(client);
            room != nullptr && room->sideOf(client))
            entry.activity = room->onlineMatch.state() == OnlineMatch::State::Waiting
                ? Visit::Activity::Waiting
                : Visit::Activity::Playing;
        // Of a player's several windows, the readiest counts.
        if (const auto [place, isNew] = placeOf.try_emplace(visitor.player, entries.size()); isNew)
            entries.push_back(entry);
        else if (entry.activity < entries[place->second].activity)
            entries[place->second] = entry;
    }

    const auto total = static_cast<int>(entries.size());
    const auto last = entries.begin() + std::min(total, m_state.limits.listedPeople);
    std::ranges::partial_sort(entries, last, {}, [](const Entry &entry) {
        return std::pair(entry.activity, entry.visitor->caller.id);
    });
    QJsonArray people;
    for (const auto &[visitor, activity] : std::span(entries.begin(), last)) {
        const std::span wishes = m_state.seeks.wishesOf(visitor->caller.id);
        people.append(Visit{visitor->person(), activity, {wishes.begin(), wishes.end()}}.toJson());
    }
    return message("people", {{"people", people}, {"total", total}});
}

} // namespace gameverse

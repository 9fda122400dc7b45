#include "services/storage/Recording.h"

#include "catalogue/Catalogue.h"
#include "services/storage/KeptMatchRepository.h"
#include "services/storage/MatchRepository.h"
#include "services/storage/TournamentRepository.h"

namespace gameverse {
namespace {

using Seated = QMap<qsizetype, Profile>; // By seat.

Seated profilesIn(Database &database, const FinishedMatch &match, const Profile &owner)
{
    ProfileRepository repository(database);
    const QList<Profile> all = repository.list().all;
    Seated seated;
    QSet<qint64> taken;
    bool hasOwner = false;
    for (qsizetype seat = 0; seat < match.participants.size(); ++seat) {
        const std::optional<ProfileKey> key = match.participants[seat].profile;
        const bool isOwner = key == ProfileKey();
        hasOwner = hasOwner || isOwner;
        const auto found = std::ranges::find(all, isOwner ? owner.key() : key, &Profile::key);
        if (found != all.end() && !taken.contains(found->id)) {
            seated[seat] = *found;
            taken << found->id;
        }
    }
    if (seated.isEmpty() && hasOwner && !match.fixture)
        repository.requireExists(owner);
    return seated;
}

std::optional<Pool> ratedPoolOf(const FinishedMatch &match, const Seated &seated)
{
    const GameEntry *game = findGame(match.common.gameKey.toStdString());
    const auto guests =
        std::ranges::count(match.participants, QString(), &Participant::levelKey) - seated.size();
    if (!match.common.isRated || game == nullptr || guests > 0)
        return std::nullopt;
    return Pool(*game, match.common.variant.toStdString());
}

void addParticipants(Database &database, const FinishedMatch &match, const Seated &seated)
{
    for (qsizetype seat = 0; seat < match.participants.size(); ++seat) {
        const Participant &one = match.participants[seat];
        database.run("REPLACE INTO participants (match_uid, seat, name, profile_id, level_key, "
                     "result, score) VALUES (?, ?, ?, ?, nullif(?, ''), ?, ?)",
                     {match.common.uid, seat, one.name,
                      seated.contains(seat) ? seated[seat].id : QVariant(), one.levelKey,
                      keyOf(one.verdict), one.score ? *one.score : QVariant()});
    }
}

std::vector<RatingChange> addToHistories(Database &database, const FinishedMatch &match,
                                         const Seated &seated)
{
    MatchRepository matches(database);
    const qint64 time = match.common.completedAt;
    const std::optional<Pool> pool = ratedPoolOf(match, seated);
    QMap<qsizetype, Rating> before;
    for (const auto &[seat, profile] : seated.asKeyValueRange()) {
        if (pool)
            before[seat] = matches.ratingHistory(profile.id, *pool).at(time);
    }

    std::vector<RatingChange> changes;
    for (const auto &[seat, profile] : seated.asKeyValueRange()) {
        StoredMatch row = match.seenBy(seat);
        const qsizetype rival = match.rivalOf(seat);
        row.isRated = pool.has_value();
        if (seated.contains(rival))
            row.opponentProfileId = seated[rival].id;
        if (before.contains(rival))
            row.opponentRating = {qRound(before[rival].value), qRound(before[rival].deviation)};
        matches.add(profile, row);
        if (pool) {
            const RatingHistory after = matches.ratingHistory(profile.id, *pool);
            changes.push_back({profile, before[seat], after.at(time), after});
        }
    }
    return changes;
}

Result resultFor(const FinishedMatch &match, const Fixture &fixture)
{
    const Verdict verdict = match.participants[static_cast<int>(fixture.firstSeat)].verdict;
    if (verdict == Verdict::Draw)
        return Result::Draw;
    return verdict == Verdict::Win ? Result::FirstWins : Result::SecondWins;
}

} // namespace

Recording recordMatch(Database &database, const FinishedMatch &match, const Profile &owner)
{
    Recording recording;
    database.transaction([&] {
        const Seated seated = profilesIn(database, match, owner);
        recording.profiles = seated.values();
        KeptMatchRepository kept(database);
        if (kept.isFinished(match.common.uid))
            return;
        kept.discard(match.common.uid);
        recording.ratings = addToHistories(database, match, seated);
        if (!seated.isEmpty())
            addParticipants(database, match, seated);
        if (const std::optional<Fixture> &fixture = match.fixture)
            TournamentRepository(database).record(
                *fixture, {resultFor(match, *fixture), match.common.uid, match.common.record},
                match.common.completedAt);
    });
    return recording;
}

} // namespace gameverse

#include "shell/session/KeptMatches.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/data/DataFileModel.h"
#include "shell/models/GameNames.h"
#include "shell/session/Launcher.h"
#include "shell/session/SeatsJson.h"

namespace gameverse {

KeptMatches::KeptMatches(const Context &context) : m_context(context)
{
    connect(&context.profiles, &Profiles::changed, this, &KeptMatches::followProfile);
    connect(&context.dataFile, &DataFileModel::changed, this, &KeptMatches::problemChanged);
    connect(&m_writer, &KeptWriter::failureChanged, this, &KeptMatches::problemChanged);
    connect(&m_writer, &KeptWriter::displaced, this, &KeptMatches::noteDisplaced);
    connect(&m_writer, &KeptWriter::overtaken, this, &KeptMatches::overtaken);
}

void KeptMatches::followProfile()
{
    const std::optional<Profile> active = m_context.profiles.active();
    if (m_owner && active && m_owner->isSameAs(*active))
        return;
    // Matches from before the data file opened belong to the first profile that is known.
    if (std::exchange(m_owner, active)) {
        m_matches.clear();
        Q_EMIT changed();
    }
    m_isListed = false;
    if (active)
        retry();
    reload();
}

void KeptMatches::reload()
{
    if (!m_owner)
        return;
    m_context.store.run(
        this,
        [owner = *m_owner](Database &database) {
            return KeptMatchRepository(database).list(owner);
        },
        std::bind_front(&KeptMatches::adopt, this, *m_owner),
        [this](const StorageError &error) {
            if (!m_isListed)
                report(tr("Your kept matches could not be read. %1").arg(error.message()));
        });
}

void KeptMatches::check(const Profile &owner, const GameEntry &game, const KeptMatch &stored)
{
    const auto checked = m_context.launcher.factoryOf(game).check(stored);
    if (const auto *refusal = std::get_if<Refusal>(&checked))
        setAside(owner, stored, translated(refusal->reason));
    else
        m_matches.push_back(
            {stored, std::get<Message>(checked), !m_writer.hasUnwritten(stored.uid)});
}

void KeptMatches::adopt(const Profile &owner, const QList<KeptMatch> &stored)
{
    if (!m_owner || !m_owner->isSameAs(owner))
        return;
    m_isListed = true;
    QList<KeptMatch> current = stored;
    current.removeIf([this](const KeptMatch &kept) {
        return m_writer.hasUnwritten(kept.uid) || m_context.recorder.isUnsaved(kept.uid);
    });
    const std::vector<Kept> known = std::exchange(m_matches, {});
    for (const KeptMatch &kept : m_writer.unwrittenOf(owner) + current) {
        // A game that this build does not know is left for the one that does.
        const GameEntry *game = findGame(kept.gameKey.toStdString());
        if (game == nullptr)
            continue;
        if (find(kept.gameKey) != nullptr)
            tellOfTwoLines(kept.gameKey,
                           tr("You have more than one kept match of %1. Once one is over you can "
                              "continue the next."));
        if (const auto same = std::ranges::find(known, kept, &Kept::stored); same != known.end())
            m_matches.push_back({kept, same->summary, !m_writer.hasUnwritten(kept.uid)});
        else
            check(owner, *game, kept);
    }
    Q_EMIT changed();
    Q_EMIT listed();
}

void KeptMatches::noteDisplaced(const QString &gameKey, const QString &uid, const QString &otherUid)
{
    const bool isKnown = otherUid != uid
        && (m_context.recorder.isUnsaved(otherUid)
            || std::ranges::any_of(m_matches,
                                   [&](const Kept &kept) { return kept.stored.uid == otherUid; }));
    if (!isKnown)
        tellOfTwoLines(
            gameKey,
            tr("Another copy of the program has played %1 too. Both matches are kept, and once one "
               "is over you can continue the other."));
}

void KeptMatches::tellOfTwoLines(const QString &gameKey, const QString &sentence)
{
    if (m_gamesWithTwoLines.contains(gameKey))
        return;
    m_gamesWithTwoLines.insert(gameKey);
    report(sentence.arg(GameNames::game(gameKey)));
}

void KeptMatches::setAside(const Profile &owner, const KeptMatch &match, const QString &reason)
{
    const auto tell = [this, gameKey = match.gameKey, reason](const QString &fate) {
        report(paragraphOf(
            {tr("Your kept match of %1 is damaged.").arg(GameNames::game(gameKey)), reason, fate}));
    };
    m_context.store.run(
        this,
        [owner, match, reason](Database &database) {
            KeptMatchRepository(database).setAside(owner, match, reason);
            return tr("It has been set aside. History has a list of those, from which it may be "
                      "recovered.");
        },
        tell, [tell](const StorageError &error) { tell(error.message()); });
}

void KeptMatches::report(const QString &damage)
{
    if (m_damage.contains(damage))
        return;
    m_damage = paragraphOf({m_damage, damage});
    Q_EMIT damageChanged();
}

void KeptMatches::dismissDamage()
{
    m_damage.clear();
    Q_EMIT damageChanged();
}

void KeptMatches::keep(const KeptGame &game)
{
    if (game.stored.context.isEmpty()) {
        std::erase_if(m_matches,
                      [&](const Kept &kept) { return kept.stored.uid == game.stored.uid; });
        m_matches.insert(m_matches.begin(), {game.stored, game.summary});
        Q_EMIT changed();
    }
    m_writer.keep(m_owner, game.stored);
}

void KeptMatches::discard(const QString &uid)
{
    if (std::ranges::none_of(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; }))
        return;
    forget(uid);
    m_writer.discard(uid);
}

void KeptMatches::forget(const QString &uid)
{
    std::erase_if(m_matches, [&](const Kept &kept) { return kept.stored.uid == uid; });
    Q_EMIT changed();
    m_writer.noteEnded(uid);
}

QString KeptMatches::problem() const
{
    const QString failure = m_writer.failure();
    // A player who plays without a data file has been told so already.
    return failure.isEmpty() || !m_context.dataFile.isReady()
        ? QString()
        : tr("The match in progress is not saved. %1").arg(failure);
}

const KeptMatches::Kept *KeptMatches::find(const QString &gameKey) const
{
    const auto found = std::ranges::find_if(
        m_matches, [&](const Kept &kept) { return kept.stored.gameKey == gameKey; });
    return found == m_matches.end() ? nullptr : &*found;
}

std::optional<KeptMatch> KeptMatches::takeUp(const QString &gameKey)
{
    const Kept *kept = find(gameKey);
    if (kept == nullptr)
        return std::nullopt;
    if (kept->isFromFile)
        m_writer.takeUp(kept->stored);
    return kept->stored;
}

std::optional<KeptMatch> KeptMatches::takeUpIn(const QString &context,
                                               const std::optional<KeptMatch> &stored)
{
    if (std::optional<KeptMatch> newer = m_writer.unwrittenIn(context))
        return newer;
    const GameEntry *game = stored ? findGame(stored->gameKey.toStdString()) : nullptr;
    if (game == nullptr)
        return std::nullopt;
    const auto checked = m_context.launcher.factoryOf(*game).check(*stored);
    if (const auto *refusal = std::get_if<Refusal>(&checked)) {
        setAside({}, *stored, translated(refusal->reason));
        return std::nullopt;
    }
    m_writer.takeUp(*stored);
    return stored;
}

bool KeptMatches::isRated(const QString &gameKey) const
{
    const Kept *kept = find(gameKey);
    return kept != nullptr && gameverse::isRated(kept->stored);
}

qint64 KeptMatches::lastPlayedAt(const QString &gameKey) const
{
    const Kept *kept = find(gameKey);
    return kept != nullptr ? kept->stored.updatedAt : 0;
}

QVariantMap KeptMatches::summaries() const
{
    QVariantMap sentences;
    for (const auto &[stored, summary, isFromFile] : m_matches) {
        if (!sentences.contains(stored.gameKey))
            sentences[stored.gameKey] =
                translated(summary.with(Formats::dateAndTime(stored.updatedAt).toStdString()));
    }
    return sentences;
}

QString KeptMatches::latestKey() const
{
    return m_matches.empty() ? QString() : m_matches.front().stored.gameKey;
}

QString KeptMatches::latestName() const
{
    return m_matches.empty() ? QString() : GameNames::game(latestKey());
}

} // namespace gameverse

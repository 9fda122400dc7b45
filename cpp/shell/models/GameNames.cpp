#include "shell/models/GameNames.h"

#include "catalogue/Catalogue.h"
#include "services/text/Translation.h"

namespace gameverse {

QStringList GameNames::keysFor(const Statistics &statistics)
{
    QStringList keys;
    for (const GameEntry &entry : catalogue())
        keys.append(toQString(entry.key));
    for (const auto &[key, tally] : statistics.games()) {
        if (findGame(key) == nullptr)
            keys.append(toQString(key));
    }
    return keys;
}

QString GameNames::game(const QString &key)
{
    if (key.isEmpty())
        return tr("All games");
    const GameEntry *entry = findGame(key.toStdString());
    return entry != nullptr ? translated(entry->name) : key;
}

QString GameNames::variant(const QString &gameKey, const QString &key)
{
    const GameEntry *entry = findGame(gameKey.toStdString());
    const Variant *known = entry != nullptr ? entry->findVariant(key.toStdString()) : nullptr;
    return known != nullptr ? translated(known->name) : key;
}

QString GameNames::komi(const std::string &points)
{
    return tr("komi %1").arg(translated(Message::quantity(points)));
}

QString GameNames::side(const QString &gameKey, const QString &key)
{
    const GameEntry *entry = findGame(gameKey.toStdString());
    for (const Side side : bothSides) {
        if (entry != nullptr && entry->sides[side].key == key.toStdString())
            return translated(entry->sides[side].name);
    }
    return key;
}

QString GameNames::level(const QString &key)
{
    if (const auto grade = Grade::withKey(key.toStdString()))
        return translated(nameOf(*grade));
    return key == "none" ? QString() : key;
}

QString GameNames::format(const QString &key)
{
    const auto known = formatWithKey(key.toStdString());
    return known ? translated(nameOf(*known)) : key;
}

QString GameNames::verdict(Verdict verdict)
{
    if (verdict == Verdict::Draw)
        return tr("Draw");
    return verdict == Verdict::Win ? tr("Win") : tr("Loss");
}

} // namespace gameverse

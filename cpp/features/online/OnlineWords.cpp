#include "features/online/OnlineWords.h"

#include "catalogue/Catalogue.h"
#include "services/storage/StoredTournament.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {
namespace {

using protocol::Listing;

/// Only then can its keys be shown, which might otherwise be any words of a stranger's.
bool isKnown(const OnlineSetup &setup)
{
    return std::holds_alternative<Match>(setup.newMatch(0));
}

Message nameOfClock(const OnlineSetup &setup)
{
    const std::vector<Variant> clocks = boardGameClocks();
    const auto known = std::ranges::find(clocks, setup.clock, &Variant::key);
    if (setup.clock.empty())
        return clocks.front().name;
    const std::optional<TimeControl> control = TimeControl::read(setup.clock);
    return known != clocks.end() ? known->name : Message::verbatim(control ? control->key() : "?");
}

Side creatorsSide(const Listing &game)
{
    return game.names.first.empty() ? Side::Second : Side::First;
}

} // namespace

QString OnlineWords::game(const OnlineSetup &setup)
{
    if (!isKnown(setup))
        return tr("A game of a later version");
    const QString key = toQString(setup.gameKey);
    QStringList parts{GameNames::game(key), GameNames::variant(key, toQString(setup.variant))};
    if (!setup.handicap.empty())
        parts << tr("handicap %1").arg(toQString(excerptOf(setup.handicap)));
    if (!setup.komi.empty())
        parts << GameNames::komi(setup.komi);
    return Formats::list(parts);
}

QString OnlineWords::clock(const OnlineSetup &setup)
{
    return translated(nameOfClock(setup));
}

QString OnlineWords::describe(const OnlineSetup &setup)
{
    //: A game, and then its time limit.
    return tr("%1. %2.").arg(game(setup), translated(nameOfClock(setup).aloud()));
}

QString OnlineWords::describe(const Listing &game)
{
    return paragraphOf({describe(game.setup), game.isRated ? tr("Rated.") : QString()});
}

protocol::Person OnlineWords::creatorOf(const Listing &game)
{
    return {game.names[creatorsSide(game)], game.tags[creatorsSide(game)]};
}

QString OnlineWords::creatorAndSide(const Listing &game, const QString &name)
{
    const GameEntry *entry = findGame(game.setup.gameKey);
    if (entry == nullptr)
        return name;
    return tr("%1, as %2")
        .arg(name, translated(entry->sidesIn(game.setup.variant)[creatorsSide(game)].name));
}

QString OnlineWords::withTag(const protocol::Person &person)
{
    //: A player's name, and the tag that tells them from others of that name.
    return person.tag.isEmpty() ? toQString(person.name)
                                : tr("%1 (%2)").arg(toQString(person.name), person.tag);
}

int OnlineWords::secondsIn(std::chrono::nanoseconds time)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(std::max(time, {})).count());
}

QString OnlineWords::stageOf(const protocol::TournamentListing &tournament,
                             std::chrono::milliseconds wait)
{
    const auto minutes = static_cast<int>(std::chrono::ceil<std::chrono::minutes>(wait).count());
    return QStringList{tr("Starts within %Ln minute(s)", nullptr, std::max(minutes, 1)),
                       tr("Being played"), tr("Over"),
                       tr("Cancelled")}[static_cast<int>(tournament.stage)];
}

QList<ChoiceModel::Option> OnlineWords::gameOptions()
{
    QList<ChoiceModel::Option> options;
    for (const GameEntry *entry : boardGames()) {
        QList<ChoiceModel::Option> variants = variantOptionsOf(*entry);
        variants.resize(std::max<qsizetype>(variants.size(), 1));
        for (const ChoiceModel::Option &variant : std::as_const(variants)) {
            const OnlineSetup setup{std::string(entry->key), variant.key.toStdString()};
            options.append({keyOf(setup), game(setup)});
        }
    }
    return options;
}

QString OnlineWords::keyOf(const OnlineSetup &setup)
{
    return TournamentGame{toQString(setup.gameKey), toQString(setup.variant)}.key();
}

OnlineSetup OnlineWords::setupWith(const QString &gameKey, const QString &clockKey)
{
    const TournamentGame game = TournamentGame::withKey(gameKey);
    const bool isTimed = clockKey != toQString(boardGameClocks().front().key);
    return {game.gameKey.toStdString(), game.variant.toStdString(),
            isTimed ? clockKey.toStdString() : ""};
}

QString NameList::nameOf(const protocol::Person &person) const
{
    return m_tagsOf.value(foldedName(person.name)).size() > 1 ? OnlineWords::withTag(person)
                                                              : toQString(person.name);
}

QString NameList::foldedName(const std::string &name)
{
    return toQString(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace gameverse

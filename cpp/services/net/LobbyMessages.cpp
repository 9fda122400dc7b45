#include "services/net/LobbyMessages.h"

#include "services/text/Translation.h"

namespace gameverse::protocol {
namespace {

constexpr Keys<4> activityKeys{"seeking", "idle", "waiting", "playing"};
constexpr Keys<4> stageKeys{"open", "running", "over", "cancelled"};

QJsonObject jsonOf(const Pairing &game)
{
    return {{"round", game.round},
            {"board", game.board},
            {"first", game.first},
            {"second", game.second ? *game.second : QJsonValue()},
            {"result", toQString(gameverse::keyOf(game.result))},
            {"forfeit", game.isForfeit}};
}

Pairing pairingIn(const Fields &fields)
{
    return {fields.count("round"),
            fields.count("board"),
            fields.count("first"),
            fields.has("second") ? std::optional(fields.count("second")) : std::nullopt,
            resultIn(fields),
            fields.flag("forfeit")};
}

} // namespace

Person Person::in(const Fields &fields)
{
    return {fields.name("name"), tagIn(fields, "tag")};
}

QJsonObject Person::toJson() const
{
    return {{"name", toQString(name)}, {"tag", textOrNull(tag.toStdString())}};
}

Visit Visit::in(const Fields &fields)
{
    Visit visit{Person::in(fields), fields.choice<Activity>("activity", activityKeys)};
    for (const Fields &wish : fields.objects("seeks").mid(0, Matchmaker::mostWishes))
        visit.wishes.push_back({setupIn(wish), wish.rating("rating")});
    return visit;
}

QJsonObject Visit::toJson() const
{
    QJsonArray seeks;
    for (const Matchmaker::Wish &wish : wishes)
        seeks.append(QJsonObject{{"game", toQString(wish.setup.gameKey)},
                                 {"variant", textOrNull(wish.setup.variant)},
                                 {"clock", textOrNull(wish.setup.clock)},
                                 {"rating", qRound(wish.rating)}});
    QJsonObject object = Person::toJson();
    object["activity"] = keyAt(activity, activityKeys);
    object["seeks"] = seeks;
    return object;
}

Leader Leader::in(const Fields &fields)
{
    return {Person::in(fields), fields.count("place"), fields.count("games"),
            ratingIn(fields.object("rating"))};
}

QJsonObject Leader::toJson() const
{
    QJsonObject object = Person::toJson();
    object["place"] = place;
    object["games"] = games;
    object["rating"] = protocol::toJson(rating);
    return object;
}

TournamentFormat formatIn(const Fields &fields)
{
    const auto format = tournamentFormatWithKey(fields.text("format").toStdString());
    if (!format)
        Fields::objectTo("format");
    return *format;
}

TournamentListing TournamentListing::of(const QString &id, const OnlineTournament &tournament)
{
    return {id,
            static_cast<Stage>(tournament.stage()),
            tournament.setup,
            tournament.format,
            tournament.places,
            static_cast<int>(tournament.entrants.size()),
            tournament.startsAt};
}

TournamentListing TournamentListing::in(const Fields &fields)
{
    if (!isGameId(fields.text("id")))
        Fields::objectTo("id");
    return {fields.text("id"),         fields.choice<Stage>("state", stageKeys),
            setupIn(fields),           formatIn(fields),
            fields.count("places"),    fields.count("entered"),
            fields.moment("starts_at")};
}

QJsonObject TournamentListing::toJson() const
{
    QJsonObject object = protocol::toJson(setup);
    object["id"] = id;
    object["state"] = keyAt(stage, stageKeys);
    object["format"] = toQString(gameverse::keyOf(format));
    object["places"] = places;
    object["entered"] = entered;
    object["starts_at"] = startsAt;
    return object;
}

TournamentNews TournamentNews::of(const QString &id, const OnlineTournament &tournament)
{
    TournamentNews news{TournamentListing::of(id, tournament)};
    for (const OnlineTournament::Entrant &entrant : tournament.entrants)
        news.entrants.append({entrant.name, tagOf(entrant.player)});
    news.state = tournament.state;
    return news;
}

TournamentNews TournamentNews::in(const Fields &fields)
{
    TournamentNews news{TournamentListing::in(fields)};
    std::set<int> withdrawn;
    for (const Fields &entrant : fields.objects("entrants")) {
        if (entrant.flag("withdrawn"))
            withdrawn.insert(static_cast<int>(news.entrants.size()));
        news.entrants.append(Person::in(entrant));
    }
    if (news.entrants.size() != news.entered || news.entered > TournamentTerms::mostEntrants)
        Fields::objectTo("entrants");
    if (news.stage == Stage::Running || news.stage == Stage::Over) {
        Pairings pairings;
        for (const Fields &game : fields.objects("pairings"))
            pairings.push_back(pairingIn(game));
        if (std::ssize(pairings) <= qint64{news.entered} * news.entered)
            news.state = Tournament::restore({news.format, news.entered, fields.count("rounds")},
                                             pairings, withdrawn);
        if (!news.state || news.state->isOver() != (news.stage == Stage::Over))
            Fields::objectTo("pairings");
    }
    if (fields.has("you"))
        news.you = fields.count("you");
    if (news.you >= news.entered)
        Fields::objectTo("you");
    if (fields.has("due_by") && news.holdsYou())
        news.dueBy = fields.moment("due_by");
    return news;
}

QString TournamentNews::toMessage() const
{
    QJsonObject object = toJson();
    QJsonArray people;
    for (const Person &entrant : entrants) {
        QJsonObject person = entrant.toJson();
        person["withdrawn"] = state && state->hasWithdrawn(static_cast<int>(people.size()));
        people.append(person);
    }
    object["entrants"] = people;
    if (state) {
        QJsonArray games;
        for (const Pairing &game : state->pairings())
            games.append(jsonOf(game));
        object["pairings"] = games;
        object["rounds"] = state->terms().rounds;
    }
    object["you"] = you ? *you : QJsonValue();
    object["due_by"] = dueBy ? *dueBy : QJsonValue();
    return message("tournament", object);
}

bool TournamentNews::holdsYou() const
{
    return you && (stage == Stage::Open || (state && state->isIn(*you)));
}

} // namespace gameverse::protocol

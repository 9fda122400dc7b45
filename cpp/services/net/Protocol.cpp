#include "services/net/Protocol.h"

#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace gameverse::protocol {
namespace {

constexpr QLatin1String idCharacters("23456789BCDFGHJKMNPQRSTVWXZ");
constexpr qsizetype idLength = 6;

constexpr Keys<3> stateKeys{"waiting", "active", "finished"};
constexpr Keys<6> endingKeys{"played_out", "draw_agreed", "out_of_time",
                             "conceded",   "abandoned",   "stalled"};
constexpr Keys<10> leaveReasonKeys{"cancelled", "deserted",  "interrupted", "too_long",
                                   "over",      "left",      "displaced",   "declined",
                                   "forfeited", "called_off"};
constexpr Keys<4> turnKeys{"first", "second", "chance", "none"};
constexpr Keys<4> resultKeys{"ongoing", "first", "second", "draw"};

const char *fieldFor(Side side)
{
    return side == Side::First ? "first" : "second";
}

QJsonObject jsonOf(const Presence &presence)
{
    QJsonObject object{{"present", presence.isPresent},
                       {"left", presence.hasLeft},
                       {"rematch", presence.wantsRematch},
                       {"grace_ms", qint64{presence.graceLeft.count()}}};
    if (presence.wins > 0)
        object["wins"] = presence.wins;
    if (presence.rating)
        object["rating"] = toJson(*presence.rating);
    if (presence.newRating)
        object["new_rating"] = toJson(*presence.newRating);
    return object;
}

Presence presenceIn(const Fields &fields)
{
    const auto ratingIfAny = [&](const char *name) {
        return fields.has(name) ? std::optional(ratingIn(fields.object(name))) : std::nullopt;
    };
    return {fields.flag("present"),   fields.flag("left"),        fields.flag("rematch"),
            fields.time("grace_ms"),  fields.countOrZero("wins"), ratingIfAny("rating"),
            ratingIfAny("new_rating")};
}

/// These are sent with every move, and so only when they have something to tell.
void addCourtesies(QJsonObject &object, const MatchNews &news)
{
    const auto add = [&](const char *name, bool applies, const QJsonValue &value) {
        if (applies)
            object[QLatin1String(name)] = value;
    };
    add("draws", news.draws > 0, news.draws);
    add("takebacks", news.takebacks > 0, news.takebacks);
    add("takeback_request", news.takebackAskedBy.has_value(), toJson(news.takebackAskedBy));
    add("may_take_back", news.allowsTakebacks, true);
    add("may_call_off", news.mayBeCalledOff, true);
    add("warned", news.isWarned, true);
    add("challenge", news.isChallenge, true);
    add("tournament", !news.tournamentId.isEmpty(), news.tournamentId);
    if (news.waitLeft)
        object["wait_ms"] = qint64{news.waitLeft->count()};
}

void readCourtesies(MatchNews &news, const Fields &fields)
{
    news.draws = fields.countOrZero("draws");
    news.takebacks = fields.countOrZero("takebacks");
    news.takebackAskedBy = fields.side("takeback_request");
    news.allowsTakebacks = fields.flag("may_take_back");
    news.mayBeCalledOff = fields.flag("may_call_off");
    news.isWarned = fields.flag("warned");
    news.isChallenge = fields.flag("challenge");
    news.tournamentId = tagIn(fields, "tournament");
    if (fields.has("wait_ms"))
        news.waitLeft = fields.time("wait_ms");
}

} // namespace

QString newGameId()
{
    QString id;
    while (id.size() < idLength)
        id += idCharacters[QRandomGenerator::system()->bounded(idCharacters.size())];
    return id;
}

bool isGameId(const QString &text)
{
    return text.size() == idLength
        && std::ranges::all_of(text, [](QChar each) { return idCharacters.contains(each); });
}

QString tagOf(std::string_view player)
{
    const QByteArray bytes =
        QByteArray::fromHex(QByteArrayView(player).toByteArray()).left(idLength);
    QString tag;
    for (const char byte : bytes)
        tag += idCharacters[static_cast<unsigned char>(byte) % idCharacters.size()];
    return tag;
}

QString tagIn(const Fields &fields, const char *name)
{
    if (fields.has(name) && !isGameId(fields.text(name)))
        Fields::objectTo(name);
    return toQString(fields.textOrEmpty(name));
}

QString newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(
        QByteArrayView(std::as_bytes(std::span(bits))).toByteArray().toHex());
}

bool isToken(const QString &text)
{
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{32,128}"));
    return form.match(text).hasMatch();
}

QString message(const char *type, QJsonObject fields)
{
    fields["v"] = version;
    fields["type"] = type;
    return jsonText(fields);
}

QJsonValue textOrNull(std::string_view text)
{
    return text.empty() ? QJsonValue() : toQString(text);
}

QJsonObject toJson(const Rating &rating)
{
    return {{"value", qRound(rating.value)}, {"deviation", qCeil(rating.deviation)}};
}

Rating ratingIn(const Fields &fields)
{
    return {fields.rating("value"), fields.rating("deviation")};
}

Result resultIn(const Fields &fields)
{
    return fields.choice<Result>("result", resultKeys);
}

QJsonValue toJson(std::optional<Side> side)
{
    return side ? fieldFor(*side) : QJsonValue();
}

QJsonObject toJson(const OnlineSetup &setup)
{
    return {{"game", toQString(setup.gameKey)},
            {"variant", textOrNull(setup.variant)},
            {"clock", textOrNull(setup.clock)},
            {"handicap", textOrNull(setup.handicap)},
            {"komi", textOrNull(setup.komi)}};
}

OnlineSetup setupIn(const Fields &fields)
{
    return {fields.text("game").toStdString(), fields.textOrEmpty("variant"),
            fields.textOrEmpty("clock"), fields.textOrEmpty("handicap"),
            fields.textOrEmpty("komi")};
}

QString errorMessage(const ProtocolError &error, const QString &request)
{
    return message("error",
                   {{"code", toQString(error.key())},
                    {"message", toQString(error.reason().text())},
                    {"request", textOrNull(request.toStdString())}});
}

QString leaveMessage(LeaveReason reason)
{
    // Any client may meet this, so it is a case of a reason that all of them know.
    if (reason == LeaveReason::CalledOff)
        return message("closed", {{"reason", "deserted"}, {"called_off", true}});
    return message("closed", {{"reason", toQString(keyOf(reason))}});
}

LeaveReason leaveReasonIn(const Fields &fields)
{
    return fields.flag("called_off") ? LeaveReason::CalledOff
                                     : fields.choice<LeaveReason>("reason", leaveReasonKeys);
}

std::string_view keyOf(LeaveReason reason)
{
    return leaveReasonKeys.at(static_cast<std::size_t>(reason));
}

std::string_view keyOf(RoundEnding ending)
{
    return endingKeys.at(static_cast<std::size_t>(ending));
}

Listing Listing::of(const QString &id, const OnlineMatch &remoteMatch)
{
    const Occupant &first = remoteMatch.occupant(Side::First);
    const Occupant &second = remoteMatch.occupant(Side::Second);
    return {id,
            remoteMatch.state(),
            OnlineSetup::of(remoteMatch.match().record()),
            {first.name, second.name},
            {tagOf(first.player), tagOf(second.player)},
            remoteMatch.isRated()};
}

Listing Listing::in(const Fields &fields)
{
    Listing listing{fields.text("id"), fields.choice<OnlineMatch::State>("state", stateKeys),
                    setupIn(fields)};
    if (!isGameId(listing.id))
        Fields::objectTo("id");
    const Fields names = fields.object("names");
    int seated = 0;
    for (const Side side : bothSides) {
        if (names.has(fieldFor(side))) {
            listing.names[side] = names.name(fieldFor(side));
            ++seated;
        }
        if (fields.has("tags"))
            listing.tags[side] = tagIn(fields.object("tags"), fieldFor(side));
    }
    listing.isRated = fields.flag("rated");
    if (seated != (listing.state == OnlineMatch::State::Waiting ? 1 : 2))
        Fields::objectTo("state");
    return listing;
}

QJsonObject Listing::toJson() const
{
    QJsonObject object = protocol::toJson(setup);
    object["id"] = id;
    object["state"] = keyAt(state, stateKeys);
    object["names"] =
        QJsonObject{{"first", textOrNull(names.first)}, {"second", textOrNull(names.second)}};
    if (tags != PerSide<QString>())
        object["tags"] = QJsonObject{{"first", textOrNull(tags.first.toStdString())},
                                     {"second", textOrNull(tags.second.toStdString())}};
    if (isRated)
        object["rated"] = true;
    return object;
}

MatchNews MatchNews::of(const QString &id, const OnlineMatch &remoteMatch, std::size_t from,
                        OnlineMatch::Time now)
{
    const Match &match = remoteMatch.match();
    const auto steps = std::span(match.record().rounds.back()).subspan(from);
    MatchNews news{Listing::of(id, remoteMatch)};
    const auto rounded = [](OnlineMatch::Time time) {
        return std::chrono::ceil<std::chrono::milliseconds>(time);
    };
    for (const Side side : bothSides) {
        const Occupant &occupant = remoteMatch.occupant(side);
        news.presence[side] = {remoteMatch.isPresent(side),
                               occupant.hasLeft,
                               remoteMatch.wantsRematch(side),
                               rounded(remoteMatch.graceLeft(side, now)),
                               occupant.wins,
                               occupant.rating,
                               occupant.newRating};
    }
    news.number = remoteMatch.number();
    news.from = from;
    news.steps.assign(steps.begin(), steps.end());
    news.turn = match.position().turn();
    if (const auto &clock = remoteMatch.clock()) {
        news.timeLeft = clock->left(now);
        news.clockRuns = clock->running().has_value();
    }
    news.drawOfferedBy = remoteMatch.drawOfferedBy();
    news.result = match.isRoundOver() ? match.result() : Result::Ongoing;
    news.ending = match.record().ending;
    news.endedBy = match.endedBy();
    news.played = remoteMatch.played(now);
    news.draws = remoteMatch.draws();
    news.takebacks = remoteMatch.takebacks();
    news.takebackAskedBy = remoteMatch.takebackAskedBy();
    news.allowsTakebacks = remoteMatch.allowsTakebacks();
    news.mayBeCalledOff = remoteMatch.mayBeCalledOff();
    news.isWarned = remoteMatch.isWarned();
    if (const auto wait = remoteMatch.waitLeft(now))
        news.waitLeft = rounded(*wait);
    return news;
}

MatchNews MatchNews::in(const Fields &fields)
{
    MatchNews news{Listing::in(fields)};
    news.number = fields.count("number");
    news.you = fields.side("you");
    for (const Side side : bothSides)
        news.presence[side] = presenceIn(fields.object("players").object(fieldFor(side)));
    news.from = static_cast<std::size_t>(fields.count("from"));
    news.steps = fields.texts("steps");
    news.turn = fields.choice<Turn>("turn", turnKeys);
    if (!news.setup.clock.empty()) {
        const Fields times = fields.object("time_left_ms");
        news.timeLeft = {times.time("first"), times.time("second")};
        news.clockRuns = fields.flag("clock_runs");
    }
    news.drawOfferedBy = fields.side("draw_offer");
    news.result = resultIn(fields);
    if (news.state == OnlineMatch::State::Finished) {
        news.ending = fields.flag("stalled") ? RoundEnding::Stalled
                                             : fields.choice<RoundEnding>("ending", endingKeys);
        news.endedBy = fields.side("ended_by");
    }
    news.played = fields.time("played_ms");
    readCourtesies(news, fields);
    return news;
}

QString MatchNews::toMessage() const
{
    QJsonArray stepList;
    for (const std::string &step : steps)
        stepList.append(toQString(step));

    QJsonObject object = toJson();
    object["number"] = number;
    object["you"] = protocol::toJson(you);
    object["players"] =
        QJsonObject{{"first", jsonOf(presence.first)}, {"second", jsonOf(presence.second)}};
    object["from"] = static_cast<qint64>(from);
    object["steps"] = stepList;
    object["turn"] = toQString(gameverse::keyOf(turn));
    if (timeLeft) {
        object["time_left_ms"] = QJsonObject{{"first", qint64{timeLeft->first.count()}},
                                             {"second", qint64{timeLeft->second.count()}}};
        object["clock_runs"] = clockRuns;
    }
    object["draw_offer"] = protocol::toJson(drawOfferedBy);
    object["result"] = toQString(gameverse::keyOf(result));
    if (state == OnlineMatch::State::Finished) {
        // Any client may meet a claim, so it is a case of an ending that all of them know.
        const bool isStalled = ending == RoundEnding::Stalled;
        object["ending"] = toQString(keyOf(isStalled ? RoundEnding::Abandoned : ending));
        object["stalled"] = isStalled;
        object["ended_by"] = protocol::toJson(endedBy);
    }
    object["played_ms"] = qint64{played.count()};
    addCourtesies(object, *this);
    return message("match", object);
}

} // namespace gameverse::protocol

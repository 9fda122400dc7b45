#include "services/net/Protocol.h"

#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace gameverse::protocol {
namespace {

template <std::size_t Size>
using Keys = std::array<std::string_view, Size>;

constexpr QLatin1String idCharacters("23456789BCDFGHJKMNPQRSTVWXZ");
constexpr qsizetype idLength = 6;

constexpr Keys<3> stateKeys{"waiting", "active", "finished"};
constexpr Keys<5> endingKeys{"played_out", "draw_agreed", "out_of_time", "conceded", "abandoned"};
constexpr Keys<7> leaveReasonKeys{"cancelled", "deserted", "interrupted", "too_long",
                                  "over",      "left",     "displaced"};
constexpr Keys<4> turnKeys{"first", "second", "chance", "none"};
constexpr Keys<4> resultKeys{"ongoing", "first", "second", "draw"};

const char *fieldFor(Side side)
{
    return side == Side::First ? "first" : "second";
}

QJsonValue textOrNull(std::string_view text)
{
    return text.empty() ? QJsonValue() : toQString(text);
}

QJsonObject jsonOf(const Presence &presence)
{
    return {{"present", presence.isPresent},
            {"left", presence.hasLeft},
            {"rematch", presence.wantsRematch},
            {"grace_ms", qint64{presence.graceLeft.count()}}};
}

Presence presenceIn(const Fields &fields)
{
    return {fields.flag("present"), fields.flag("left"), fields.flag("rematch"),
            fields.time("grace_ms")};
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
    return message("closed", {{"reason", toQString(keyOf(reason))}});
}

LeaveReason leaveReasonIn(const Fields &fields)
{
    return fields.choice<LeaveReason>("reason", leaveReasonKeys);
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
    return {id,
            remoteMatch.state(),
            OnlineSetup::of(remoteMatch.match().record()),
            {remoteMatch.occupant(Side::First).name, remoteMatch.occupant(Side::Second).name}};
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
    }
    if (seated != (listing.state == OnlineMatch::State::Waiting ? 1 : 2))
        Fields::objectTo("state");
    return listing;
}

QJsonObject Listing::toJson() const
{
    QJsonObject object = protocol::toJson(setup);
    object["id"] = id;
    object["state"] = toQString(stateKeys.at(static_cast<std::size_t>(state)));
    object["names"] =
        QJsonObject{{"first", textOrNull(names.first)}, {"second", textOrNull(names.second)}};
    return object;
}

MatchNews MatchNews::of(const QString &id, const OnlineMatch &remoteMatch, std::size_t from,
                        OnlineMatch::Time now)
{
    const Match &match = remoteMatch.match();
    const auto steps = std::span(match.record().rounds.back()).subspan(from);
    MatchNews news{Listing::of(id, remoteMatch)};
    for (const Side side : bothSides)
        news.presence[side] = {
            remoteMatch.isPresent(side), remoteMatch.occupant(side).hasLeft,
            remoteMatch.wantsRematch(side),
            std::chrono::ceil<std::chrono::milliseconds>(remoteMatch.graceLeft(side, now))};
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
    news.result = fields.choice<Result>("result", resultKeys);
    if (news.state == OnlineMatch::State::Finished) {
        news.ending = fields.choice<RoundEnding>("ending", endingKeys);
        news.endedBy = fields.side("ended_by");
    }
    news.played = fields.time("played_ms");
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
        object["ending"] = toQString(keyOf(ending));
        object["ended_by"] = protocol::toJson(endedBy);
    }
    object["played_ms"] = qint64{played.count()};
    return message("match", object);
}

} // namespace gameverse::protocol

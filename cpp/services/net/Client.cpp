#include "services/net/Client.h"

#include "services/text/Translation.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr auto firstRetry = 100ms;
constexpr std::chrono::milliseconds slowestRetry = 2s;
constexpr qsizetype mostListings = 200;
constexpr qsizetype longestComplaint = 200;

QString resumeMessage(const QString &token)
{
    return message("resume", {{"token", token}});
}

/// Our own words where the code is known, as they are translated and cannot mislead.
QString reasonIn(const Fields &error)
{
    if (const auto code = ProtocolError::codeWithKey(error.text("code").toStdString()))
        return translated(ProtocolError{*code}.reason());
    QString words = error.text("message").left(longestComplaint).simplified();
    words.removeIf([](QChar each) { return !each.isPrint(); });
    return Client::tr("The referee says: %1").arg(words);
}

QString faultOfReferee(const ProtocolError &error)
{
    if (error.code == ProtocolError::Code::BadVersion)
        return translated(ProtocolError{error.code}.reason());
    return Client::tr("The referee sent what cannot be right. %1")
        .arg(translated(error.detail.isEmpty() ? error.reason() : error.detail));
}

} // namespace

Client::Client(QObject *parent) : QObject(parent)
{
    m_retry.setSingleShot(true);
    m_patience.setSingleShot(true);
    m_patience.setTimerType(Qt::PreciseTimer);
    setPatience(2 * OnlineMatch::usualGrace);
    connect(&m_link, &Link::received, this, &Client::receive);
    connect(&m_link, &Link::broken, this, &Client::handleBreak);
    connect(&m_retry, &QTimer::timeout, this, [this] { m_link.open(m_address, m_token); });
    connect(&m_patience, &QTimer::timeout, this, &Client::stopWaiting);
    connect(&m_answerDue, &QTimer::timeout, this, &Client::stopWaiting);
}

void Client::setPatience(std::chrono::milliseconds patience)
{
    m_patience.setInterval(patience);
    m_answerDue.setInterval(patience / 6);
}

void Client::open(const QUrl &address)
{
    close();
    m_address = address;
    m_link.open(address);
    setStatus(Status::Connecting);
}

void Client::close()
{
    m_link.close();
    m_retry.stop();
    m_isBrowsing = false;
    m_lastComplaint.clear();
    forgetPlace();
    m_lobby.clear();
    setStatus(Status::Closed);
}

void Client::browse()
{
    m_isBrowsing = true;
    if (m_status == Status::Online)
        m_link.send(message("list"));
}

void Client::create(const GameOffer &offer, const QString &name, const QString &token)
{
    QJsonObject fields = toJson(offer.setup);
    fields["side"] = toJson(offer.side);
    fields["private"] = offer.isPrivate;
    fields["name"] = name;
    fields["token"] = token;
    if (!offer.hostKey.isEmpty())
        fields["host_key"] = offer.hostKey;
    fields["rated"] = offer.isRated;
    if (!offer.opponent.isEmpty())
        fields["tag"] = offer.opponent;
    claim(message(offer.opponent.isEmpty() ? "create" : "challenge", fields), token);
}

void Client::join(const QString &gameId, const QString &name, const QString &token)
{
    claim(message("join", {{"id", gameId}, {"name", name}, {"token", token}}), token);
}

void Client::seek(const std::vector<OnlineSetup> &setups, const QString &token)
{
    QJsonArray games;
    for (const OnlineSetup &setup : setups)
        games.append(toJson(setup));
    claim(message("seek", {{"games", games}, {"token", token}}), token);
    m_hasSought = true;
}

void Client::attend(const QString &tournamentId, const QString &token)
{
    claim(message("attend", {{"id", tournamentId}, {"token", token}}), token);
}

void Client::watch(const QString &gameId)
{
    claim(message("watch", {{"id", gameId}}), {});
}

void Client::resume(const QString &token, bool insists)
{
    claim(resumeMessage(token), token);
    m_insists = m_insists || insists;
}

void Client::claim(const QString &request, const QString &token)
{
    m_claim = request;
    m_token = token;
    m_insists = m_status == Status::Online;
    if (m_status == Status::Online)
        m_link.send(request);
}

void Client::move(const std::string &notation)
{
    m_remoteMatch->expectMove(notation);
    // A referee takes insisting on other marks, once they have been disputed enough, as playing on.
    if (m_remoteMatch->match().position().isBeingCounted())
        m_remoteMatch->expectMove("resume");
    const auto at = static_cast<qint64>(m_remoteMatch->match().steps().size());
    ask("move", {{"move", toQString(notation)}, {"at", at}});
}

void Client::offerDraw()
{
    m_remoteMatch->expectEnding(RoundEnding::DrawAgreed);
    tell("offer_draw");
}

void Client::answerDraw(bool accepts)
{
    if (accepts)
        m_remoteMatch->expectEnding(RoundEnding::DrawAgreed);
    ask("answer_draw", {{"accept", accepts}});
}

void Client::concede()
{
    m_remoteMatch->expectEnding(RoundEnding::Resigned);
    ask("concede");
}

void Client::callOff()
{
    ask("call_off");
}

void Client::askTakeback()
{
    m_remoteMatch->expectTakeback(m_remoteMatch->news().you.value());
    tell("ask_takeback");
}

void Client::answerTakeback(bool accepts)
{
    if (accepts)
        m_remoteMatch->expectTakeback(opposite(m_remoteMatch->news().you.value()));
    tell("answer_takeback", {{"accept", accepts}});
}

void Client::warn()
{
    tell("warn");
}

void Client::claimGame()
{
    tell("claim");
}

void Client::say(std::string_view phraseKey)
{
    tell("say", {{"phrase", toQString(phraseKey)}});
}

void Client::askRematch()
{
    m_remoteMatch->expectRematch();
    ask("rematch");
}

void Client::leave()
{
    const bool isSettled = m_remoteMatch
        && (!m_remoteMatch->news().you
            || (m_remoteMatch->is(OnlineMatch::State::Finished)
                && !m_remoteMatch->expectsRematch()));
    if (!isSettled) {
        // Giving the referee up would forfeit a tournament, so then it takes a second request.
        const bool keepsTrying = m_lobby.isInTournament() && !m_unanswered.contains("leave");
        m_isInTouch || keepsTrying ? ask("leave") : stopWaiting();
        return;
    }
    if (m_status == Status::Online) {
        m_link.send(message("leave"));
        ++m_leavesDue;
    }
    part({});
}

void Client::stopWaiting()
{
    giveUp(Departure::Kind::Unreachable, m_lastComplaint);
}

void Client::ask(const char *type, const QJsonObject &fields)
{
    m_unanswered[type] = message(type, fields);
    if (m_isInTouch)
        m_link.send(m_unanswered[type]);
    timeAnswers();
}

void Client::tell(const char *type, const QJsonObject &fields)
{
    if (m_isInTouch)
        m_link.send(message(type, fields));
    else
        Q_EMIT unsent();
}

// A referee that answers only pings would otherwise hold a player who cannot even concede.
void Client::timeAnswers()
{
    const bool isDue = m_isInTouch && m_unanswered.size() > m_unanswered.count("rematch");
    if (!isDue)
        m_answerDue.stop();
    else if (!m_answerDue.isActive())
        m_answerDue.start();
}

void Client::receive(const QString &message)
{
    try {
        const Fields fields = Fields::ofMessage(message);
        const QString type = fields.text("type");
        if (type == "error")
            takeError(fields);
        else if (m_status != Status::Online)
            takeWelcome(fields);
        else if (type == "games")
            takeGames(fields);
        else if (type == "match")
            takeMatch(fields);
        else if (type == "closed")
            takeLeaveReason(fields);
        else if (type == "seeking")
            takeSeeking();
        else if (type == "phrase")
            takePhrase(fields);
        else
            m_lobby.take(type, fields);
        timeAnswers();
    } catch (const ProtocolError &error) {
        giveUp(Departure::Kind::Nonsense, faultOfReferee(error));
    }
}

void Client::takeWelcome(const Fields &fields)
{
    if (fields.text("type") != "welcome")
        Fields::objectTo("type");
    m_mayCreate = fields.flag("may_create");
    m_leavesDue = 0;
    m_lastComplaint.clear();
    m_lobby.takeWelcome(fields);
    if (hasPlace()) {
        m_link.send(m_claim);
        m_insists = true;
    } else {
        m_patience.stop();
    }
    if (m_isBrowsing)
        m_link.send(message("list"));
    setStatus(Status::Online);
}

void Client::takeGames(const Fields &fields)
{
    QList<Listing> games;
    for (const Fields &game : fields.objects("games").mid(0, mostListings))
        games.append(Listing::in(game));
    Q_EMIT listed(games, fields.count("total"));
}

void Client::takeSeeking()
{
    if (!m_hasSought || m_remoteMatch)
        return;
    m_isSeeking = true;
    confirmPlace();
    Q_EMIT seeking();
}

void Client::takeMatch(const Fields &fields)
{
    if (m_leavesDue > 0 || !hasPlace())
        return;
    const MatchNews news = MatchNews::in(fields);
    if (news.you.has_value() == m_token.isEmpty())
        Fields::objectTo("you");
    const auto progress = [this] {
        return m_remoteMatch
            ? std::pair(m_remoteMatch->news().number, m_remoteMatch->match().steps().size())
            : std::pair(0, std::size_t{0});
    };
    const auto before = progress();
    if (m_remoteMatch)
        m_remoteMatch->update(news);
    else
        m_remoteMatch.emplace(news);

    const bool isActive = m_remoteMatch->is(OnlineMatch::State::Active);
    if (progress() != before || !isActive)
        m_unanswered.remove("move");
    if (!isActive) {
        m_unanswered.remove("concede");
        m_unanswered.remove("call_off");
    }
    if (!news.drawOfferedBy)
        m_unanswered.remove("answer_draw");
    if (progress().first != before.first)
        m_unanswered.remove("rematch");
    if (isActive)
        m_unanswered.remove("leave");

    if (!m_token.isEmpty())
        m_claim = resumeMessage(m_token);
    m_isSeeking = false;
    confirmPlace();
    Q_EMIT matchChanged();
}

void Client::confirmPlace()
{
    m_patience.stop();
    if (std::exchange(m_isInTouch, true))
        return;
    for (const QString &request : std::as_const(m_unanswered))
        m_link.send(request);
}

// A phrase that this version does not know is passed over, and so no text gets through.
void Client::takePhrase(const Fields &fields)
{
    const Phrase *phrase = findPhrase(fields.text("phrase").toStdString());
    const std::optional<Side> by = fields.side("by");
    if (phrase != nullptr && by && m_remoteMatch && m_leavesDue == 0)
        Q_EMIT phraseSaid(*by, *phrase);
}

void Client::takeLeaveReason(const Fields &fields)
{
    const LeaveReason reason = leaveReasonIn(fields);
    if (reason == LeaveReason::Forfeited)
        m_lobby.noteGameSettled();
    if (m_leavesDue > 0)
        m_leavesDue -= reason == LeaveReason::Left ? 1 : 0;
    else if (hasPlace())
        part({.reason = reason});
}

void Client::takeError(const Fields &fields)
{
    const QString reason = reasonIn(fields);
    const QString request = toQString(fields.textOrEmpty("request"));
    const auto code = ProtocolError::codeWithKey(fields.text("code").toStdString());
    if (m_lobby.takeRefusal(request, reason))
        return;
    if (QStringList{"create", "challenge", "join", "seek", "attend", "watch", "resume"}.contains(
            request)) {
        if (hasPlace())
            part({.kind = Departure::Kind::Refused, .cause = reason});
        return;
    }
    if (request.isEmpty())
        m_lastComplaint = reason; // The referee is about to hang up.
    if (code == ProtocolError::Code::CannotSave)
        m_unanswered.clear();
    m_unanswered.remove(request);
    // What comes too late needs no word: the news that made it so has been told.
    if (m_remoteMatch && code != ProtocolError::Code::MatchOver
        && code != ProtocolError::Code::MatchStarted)
        Q_EMIT refused(reason);
}

void Client::handleBreak(const QString &cause)
{
    m_isInTouch = false;
    timeAnswers();
    if (m_lastComplaint.isEmpty())
        m_lastComplaint = tr("%1.").arg(cause);
    // Between a tournament's games there is no place, but whoever stays away forfeits.
    if (!(hasPlace() && m_insists) && !m_lobby.isInTournament()) {
        giveUp(Departure::Kind::Unsent, m_lastComplaint);
        return;
    }
    if (m_patience.isActive()) {
        m_retry.start(std::min(2 * m_retry.intervalAsDuration(), slowestRetry));
    } else {
        m_patience.start();
        m_retry.start(firstRetry);
    }
    setStatus(Status::Reconnecting);
}

void Client::giveUp(Departure::Kind kind, const QString &cause)
{
    const bool wasAskedFor = m_insists || m_claim == resumeMessage(m_token);
    const bool isDisproved = kind == Departure::Kind::Nonsense && m_status == Status::Online;
    const Departure departure{
        .kind = kind, .cause = cause, .mayBeThereStill = wasAskedFor && !isDisproved};
    const bool hadPlace = hasPlace();
    close();
    if (hadPlace)
        Q_EMIT departed(departure);
    else
        Q_EMIT disconnected(departure.cause);
}

void Client::part(const Departure &departure)
{
    if (m_status == Status::Online) {
        forgetPlace();
    } else if (m_status == Status::Reconnecting && m_lobby.isInTournament()) {
        forgetPlace();
        m_patience.start();
    } else {
        close();
    }
    Q_EMIT departed(departure);
}

void Client::forgetPlace()
{
    m_claim.clear();
    m_remoteMatch.reset();
    m_unanswered.clear();
    m_isInTouch = false;
    m_hasSought = false;
    m_isSeeking = false;
    m_patience.stop();
    m_answerDue.stop();
}

void Client::setStatus(Status status)
{
    if (std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
}

} // namespace gameverse

// Answers the requests of a referee's clients. It has no sockets, files or clock of its own.
#pragma once

#include "services/referee/RoomRegistry.h"

namespace gameverse {

class RequestHandler {
public:
    using Time = OnlineMatch::Time;

    /// With a host's key, only whoever gives it can create games.
    RequestHandler(const Limits &limits, QString hostKey);

    RoomRegistry &rooms() { return m_rooms; }
    bool hasSeatFor(const QString &token);

    void arrive(const Caller &caller);
    void receive(ClientId client, const QString &message, Time now);
    void depart(ClientId client, Time now);
    /// The guess that a batch asked for has been made, so the requests that waited are answered.
    void takeGuess(const QString &id, Time now);
    /// Acts on deadlines, and sends the list of games if it has changed.
    void advance(Time now);

private:
    struct Visitor {
        Caller caller;
        bool isBrowsing = false;
        quint64 listSeen = 0;
        QStringList waiting; ///< Requests that came while its room awaited a guess.
    };

    struct Request {
        Visitor &visitor;
        const Fields &fields;
        Time now;

        ClientId client() const { return visitor.caller.id; }
    };

    void answerWaiting(Visitor &visitor, Time now);

    // Each throws a ProtocolError before it has changed anything.
    void dispatch(const QString &type, const Request &request);
    void list(const Request &request);
    void create(const Request &request);
    void join(const Request &request);
    void watch(const Request &request);
    void resume(const Request &request);
    void leave(const Request &request);
    void legal(const Request &request);
    void move(const Request &request);
    void offerDraw(const Request &request);
    void answerDraw(const Request &request);
    void concede(const Request &request);
    void rematch(const Request &request);

    void actInRoom(const Request &request,
                   const std::function<std::optional<ProtocolError>(OnlineMatch &, Side)> &act);
    void requireFree(const Request &request);
    void requireRoomForGame(const Caller &creator) const;
    Room &roomWanted(const Request &request);
    void seat(Room &room, const Request &request, const std::string &key);
    /// False if that has closed it.
    bool bringUpToDate(Room &room, Time now);
    void refreshList();

    Limits m_limits;
    QString m_hostKey;
    RoomRegistry m_rooms;
    std::map<ClientId, Visitor> m_visitors;
    std::map<QString, TokenBucket> m_wrongIdsOf;
    QString m_list;
    quint64 m_listNumber = 0;
    Time m_nextListAt{};
};

} // namespace gameverse

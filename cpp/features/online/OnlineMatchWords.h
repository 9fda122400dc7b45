// What is said of a network match beyond its moves: the ratings, the score and the ending.
#pragma once

#include "match/Seat.h"
#include "services/net/Protocol.h"

#include <QCoreApplication>

namespace gameverse {

class OnlineMatchWords {
    Q_DECLARE_TR_FUNCTIONS(OnlineMatchWords)

public:
    OnlineMatchWords(const protocol::MatchNews &news, const Match &match);

    const Seats &seats() const { return m_seats; }
    QString nameOf(Side side) const { return QString::fromStdString(m_seats[side].name); }
    /// Who plays whom, and what is at stake.
    QString opening() const;
    /// Empty until there has been a rematch.
    QString score() const;
    /// The players' ratings, tags and score, a line each, as far as there are any.
    QStringList standing() const;
    QStringList ratingChanges() const;
    /// The title of the dialog at the end and its first button, given the result's own headline.
    std::pair<QString, QString> ending(const QString &headline) const;

private:
    const protocol::MatchNews &m_news;
    const Match &m_match;
    Seats m_seats;
};

} // namespace gameverse

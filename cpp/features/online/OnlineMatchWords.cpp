#include "features/online/OnlineMatchWords.h"

#include "features/online/OnlineWords.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/RatingWords.h"

namespace gameverse {

OnlineMatchWords::OnlineMatchWords(const protocol::MatchNews &news, const Match &match)
    : m_news(news)
    , m_match(match)
{
    // Two people who have never made a profile are both called Player 1.
    const bool areNamesakes =
        NameList::foldedName(news.names.first) == NameList::foldedName(news.names.second);
    for (const Side side : bothSides) {
        Seat &seat = m_seats[side];
        seat.name = news.names[side];
        if (side == news.you) {
            seat.profile = ProfileKey();
            continue;
        }
        seat.whereabouts = news.presence[side].isPresent ? Whereabouts::Remote : Whereabouts::Away;
        if (areNamesakes)
            seat.name =
                (news.you ? tr("Opponent") : translated(match.sides()[side].name)).toStdString();
    }
}

QString OnlineMatchWords::opening() const
{
    const std::optional<Side> you = m_news.you;
    QStringList sentences{
        you ? tr("You play %1 against %2.")
                  .arg(translated(m_match.sides()[*you].name), nameOf(opposite(*you)))
            : tr("You are watching %1 against %2.").arg(nameOf(Side::First), nameOf(Side::Second))};
    if (const auto rating = you ? m_news.presence[opposite(*you)].rating : std::nullopt)
        sentences << tr("The game is rated, and their rating is %1.").arg(RatingWords::of(*rating));
    return paragraphOf(sentences << score());
}

QString OnlineMatchWords::score() const
{
    const Side own = m_news.you.value_or(Side::First);
    const Side other = opposite(own);
    const int games = m_news.presence.first.wins + m_news.presence.second.wins + m_news.draws;
    if (games <= (m_news.state == OnlineMatch::State::Finished ? 1 : 0))
        return {};
    const QString wins = tr("Wins so far: %1 %2, %3 %4.")
                             .arg(nameOf(own), Formats::number(m_news.presence[own].wins),
                                  nameOf(other), Formats::number(m_news.presence[other].wins));
    return paragraphOf(
        {wins, m_news.draws > 0 ? tr("%Ln drawn.", nullptr, m_news.draws) : QString()});
}

QStringList OnlineMatchWords::standing() const
{
    QStringList lines;
    for (const Side side : bothSides) {
        const protocol::Presence &player = m_news.presence[side];
        if (const std::optional<Rating> rating =
                player.newRating ? player.newRating : player.rating)
            //: A player's name, tag and rating.
            lines << tr("%1 (%2): %3.")
                         .arg(nameOf(side), m_news.tags[side], RatingWords::of(*rating));
    }
    if (!score().isEmpty())
        lines << score();
    return lines;
}

QStringList OnlineMatchWords::ratingChanges() const
{
    QStringList sentences;
    for (const Side side : bothSides) {
        const protocol::Presence &player = m_news.presence[side];
        if (player.rating && player.newRating && m_news.you != opposite(side))
            sentences << RatingWords::change(nameOf(side), *player.rating, *player.newRating);
    }
    return sentences;
}

std::pair<QString, QString> OnlineMatchWords::ending(const QString &headline) const
{
    using enum RoundEnding;
    const RoundEnding how = m_match.record().ending;
    if (!m_match.isRoundOver() || how == OutOfTime || how == Abandoned || how == Stalled)
        return {tr("Game over"), tr("Close")};
    if (!m_news.you)
        return {headline, tr("Close")};
    if (m_match.result() == Result::Draw)
        return {headline, tr("Good Game!")};
    if (m_match.result() == winFor(*m_news.you))
        return {tr("You won"), tr("Victory!")};
    return {tr("You lost"), tr("Well Played!")};
}

} // namespace gameverse

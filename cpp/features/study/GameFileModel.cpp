#include "features/study/GameFileModel.h"

#include "features/study/ProblemModel.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/files/PastMatch.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

GameFileModel::GameFileModel(const Context &context, std::shared_ptr<const GameListing> listing)
    : ScreenModel(context, "study/GameFile")
    , m_listing(std::move(listing))
{
    m_work.announceWaits(context.announcer, [] { return tr("Reading…"); });
    m_rows.set(m_listing->rows);
    m_encoding.offerAfter(m_listing->file.value().decoding());
    connect(&m_encoding, &ChoiceModel::chosen, this, &GameFileModel::readAgain);
}

QString GameFileModel::summary() const
{
    const int bad = m_listing->badGames;
    return paragraphOf({tr("%n game(s).", nullptr, static_cast<int>(m_listing->rows.size()) - bad),
                        bad > 0 ? tr("%n more cannot be read.", nullptr, bad) : QString()});
}

QString GameFileModel::encodingNotice() const
{
    if (!m_listing->offersEncodings())
        return {};
    const GameFile &file = m_listing->file.value();
    return paragraphOf(
        {translated(file.decoding().notice()), tr("It reads: %1.").arg(toQString(file.sample()))});
}

void GameFileModel::readAgain()
{
    m_work.start([this, listing = m_listing, encoding = m_encoding.key()](
                     const std::stop_token &stop, const BackgroundWork::Post &post) {
        post([this, again = listing->inEncoding(encoding, stop)] {
            if (!again->problem.isEmpty()) {
                refuse(again->problem);
                return;
            }
            m_listing = again;
            m_rows.set(m_listing->rows);
            m_problem.clear();
            Q_EMIT problemChanged();
            Q_EMIT listed();
            m_context.announcer.say(encodingNotice());
        });
    });
}

std::optional<FiledGame> GameFileModel::gameAt(int row)
{
    std::optional<FiledGame> game = m_listing->gameAt(row);
    if (!game)
        refuse(m_rows.all().value(row).spoken);
    return game;
}

void GameFileModel::replay(int row)
{
    if (const auto game = gameAt(row))
        m_context.routes.openReplay(PastMatch::of(*game));
}

void GameFileModel::solve(int row)
{
    if (ProblemSeries::Owned series = ProblemSeries::ofFile(m_listing, row))
        m_context.navigator.push<ProblemModel>(std::move(series));
    else
        refuse(tr("No game from here on has moves, so there is nothing to solve."));
}

void GameFileModel::playOn(int row)
{
    const auto game = gameAt(row);
    if (!game)
        return;
    if (const auto match = std::get<Match>(Match::fromRecord(game->record)); !match.isRoundOver())
        m_context.routes.openSetupAfter(match);
    else
        refuse(tr("This game is over. Replay it, and play on from an earlier move."));
}

void GameFileModel::refuse(const QString &reason)
{
    m_problem = reason;
    Q_EMIT problemChanged();
    complain(reason);
}

} // namespace gameverse

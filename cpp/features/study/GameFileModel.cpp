#include "features/study/GameFileModel.h"

#include "services/text/Translation.h"
#include "shell/files/PastMatch.h"

namespace gameverse {

GameFileModel::GameFileModel(const Context &context, std::shared_ptr<const GameListing> listing)
    : ScreenModel(context, "study/GameFile")
    , m_listing(std::move(listing))
{
    m_rows.set(m_listing->rows);
}

QString GameFileModel::summary() const
{
    const auto bad = static_cast<int>(m_listing->file.badGames.size());
    return paragraphOf({tr("%n game(s).", nullptr, static_cast<int>(m_listing->file.games.size())),
                        bad > 0 ? tr("%n more cannot be read.", nullptr, bad) : QString(),
                        m_listing->file.hasAnnotations
                            ? tr("Comments and variations are not shown.")
                            : QString()});
}

const FiledGame *GameFileModel::gameAt(int row)
{
    const FiledGame *game = m_listing->games.value(row);
    if (game == nullptr)
        refuse(m_rows.all().value(row).spoken);
    return game;
}

void GameFileModel::replay(int row)
{
    if (const FiledGame *game = gameAt(row))
        m_context.routes.openReplay(PastMatch::of(*game));
}

void GameFileModel::playOn(int row)
{
    const FiledGame *game = gameAt(row);
    if (game == nullptr)
        return;
    if (const auto match = PastMatch::of(*game).toPlayOnAfter(game->record.rounds.front().size()))
        m_context.routes.openSetupAfter(*match);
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

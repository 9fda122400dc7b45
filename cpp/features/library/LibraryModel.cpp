#include "features/library/LibraryModel.h"

#include "catalogue/Catalogue.h"
#include "features/library/GameSearch.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/Translation.h"
#include "shell/data/DataFileModel.h"
#include "shell/input/InputNames.h"
#include "shell/models/GameNames.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/OwnGames.h"

#include <map>

namespace gameverse {
namespace {

constexpr QLatin1String favouritesKey("favourites");
constexpr QLatin1String recentKey("recent");

QString keyOf(Shelf shelf)
{
    constexpr std::array keys{"classics", "tic_tac_toe", "words", "arcade"};
    return keys[static_cast<std::size_t>(shelf)];
}

QString nameOf(Shelf shelf)
{
    const std::array names{LibraryModel::tr("Classics"), LibraryModel::tr("Tic-Tac-Toe"),
                           LibraryModel::tr("Words"), LibraryModel::tr("Arcade")};
    return names[static_cast<std::size_t>(shelf)];
}

} // namespace

LibraryModel::LibraryModel(const Context &context) : ScreenModel(context, "library/Library")
{
    QList<ChoiceModel::Option> filters{
        {{}, tr("All")}, {favouritesKey, tr("Favourites")}, {recentKey, tr("Recent")}};
    for (const Shelf shelf : {Shelf::Classics, Shelf::TicTacToe, Shelf::Words, Shelf::Arcade})
        filters.append({keyOf(shelf), nameOf(shelf)});
    m_filter.offer(filters);
    connect(&m_filter, &ChoiceModel::chosen, this, &LibraryModel::narrow);
    m_pauseInTyping.setSingleShot(true);
    m_pauseInTyping.setInterval(std::chrono::milliseconds(350));
    connect(&m_pauseInTyping, &QTimer::timeout, this, &LibraryModel::sayCount);
    // It may have opened before the data file did.
    connect(&context.dataFile, &DataFileModel::changed, this, &LibraryModel::markFavourites);
    refresh();
}

void LibraryModel::escape()
{
    if (m_search.isEmpty()) {
        goBack();
        return;
    }
    setSearch({});
    Q_EMIT searchCleared();
}

void LibraryModel::setSearch(const QString &text)
{
    if (std::exchange(m_search, text) != text)
        narrow();
}

QString LibraryModel::emptyText() const
{
    if (!m_search.isEmpty())
        return tr("No game matches “%1”.").arg(m_search);
    return m_filter.key() == recentKey
        ? tr("The games that you play will be here.")
        : tr("No favourites yet. Choose a game's star, or press %1 on it.")
              .arg(InputNames::ofAction("favourite"));
}

void LibraryModel::toggleFavourite(const QString &key)
{
    const bool isFavourite = !m_context.ownGames.isFavourite(key);
    m_context.ownGames.setFavourite(key, isFavourite);
    markFavourites();
    m_context.mixer.play(isFavourite ? Cue::Confirm : Cue::Back);
    m_context.announcer.sayOnce(
        (isFavourite ? tr("%1 is a favourite.") : tr("%1 is no longer a favourite."))
            .arg(GameNames::game(key)));
}

// The cards keep their places, so that nothing moves under the pointer.
void LibraryModel::markFavourites()
{
    QList<GameRow> rows = m_games.all();
    for (GameRow &row : rows)
        row.favourite = m_context.ownGames.isFavourite(row.key);
    m_games.set(rows);
}

void LibraryModel::sayCount()
{
    if (&m_context.navigator.top() != this)
        return;
    const int count = m_games.rowCount();
    m_context.announcer.sayOnce(
        count == 0
            ? emptyText()
            : tr("%n game(s), starting with %1.", nullptr, count).arg(m_games.all().first().name));
}

void LibraryModel::narrow()
{
    refresh();
    m_pauseInTyping.start();
}

std::vector<const GameEntry *> LibraryModel::filteredGames() const
{
    std::vector<const GameEntry *> games;
    const QString filter = m_filter.key();
    if (filter == recentKey) {
        for (const QString &key : m_context.ownGames.recent())
            games.push_back(findGame(key.toStdString()));
        return games;
    }
    const auto isFavourite = [this](const GameEntry *game) {
        return m_context.ownGames.isFavourite(toQString(game->key));
    };
    for (const GameEntry &game : catalogue()) {
        if (filter == favouritesKey ? isFavourite(&game)
                                    : filter.isEmpty() || filter == keyOf(game.shelf))
            games.push_back(&game);
    }
    std::ranges::stable_partition(games, isFavourite);
    return games;
}

void LibraryModel::refresh()
{
    // Games that are equally close keep the filter's order.
    std::multimap<SearchHit, const GameEntry *> hits;
    for (const GameEntry *game : filteredGames())
        hits.emplace(searchHit(*game, m_search), game);
    hits.erase(SearchHit::None);
    QList<GameRow> rows;
    for (const auto &[hit, game] : hits) {
        rows.append({
            .key = toQString(game->key),
            .name = translated(game->name),
            .shelf = nameOf(game->shelf),
            .boardLabel = translated(game->boardLabel),
            .summary = translated(game->summary),
            .players = translated(game->players),
            .needsSight = game->traits.needsSight,
            .favourite = m_context.ownGames.isFavourite(toQString(game->key)),
        });
    }
    m_games.set(rows);
    Q_EMIT narrowed();
}

} // namespace gameverse

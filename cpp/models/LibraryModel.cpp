#include "LibraryModel.h"

#include "Translation.h"
#include "catalogue/Catalogue.h"

namespace gameverse {
namespace {

/// Only the letters and digits, without case or accents, so that "tic tac" finds "Tic-Tac-Toe".
QString searchable(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.replace(u'×', u'x');
    for (QChar &character : plain) {
        if (character.isDigit())
            character = QChar(u'0' + character.digitValue());
    }
    plain.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return plain;
}

bool nameMatches(const QString &name, const QString &search)
{
    const QString wanted = searchable(search);
    return wanted.isEmpty() ? name.contains(search.trimmed()) : searchable(name).contains(wanted);
}

QString keyOf(Category category)
{
    constexpr std::array keys{"board", "arcade", "words"};
    return keys[static_cast<std::size_t>(category)];
}

QString nameOf(Category category)
{
    const std::array names{LibraryModel::tr("Board"), LibraryModel::tr("Arcade"),
                           LibraryModel::tr("Words")};
    return names[static_cast<std::size_t>(category)];
}

QString playersOf(const GameEntry &game)
{
    if (game.traits.hasTeams)
        return LibraryModel::tr("1 to 6 teams");
    return game.opponents.empty() ? LibraryModel::tr("1 player")
                                  : LibraryModel::tr("1 or 2 players");
}

} // namespace

LibraryModel::LibraryModel(QObject *parent) : QObject(parent)
{
    for (const GameEntry *game : boardGames()) {
        auto *showcase = new BoardModel(this);
        showcase->show(game->showcaseView());
        m_showcases.insert(toQString(game->key), showcase);
    }
    connect(&m_filter, &ChoiceModel::chosen, this, &LibraryModel::refresh);
    reset();
}

void LibraryModel::setSearch(const QString &text)
{
    if (text == m_search)
        return;
    m_search = text;
    refresh();
}

void LibraryModel::reset()
{
    m_search.clear();
    m_filter.offer({});
    retranslate();
}

void LibraryModel::retranslate()
{
    QList<ChoiceModel::Option> filters{{{}, tr("All")}};
    for (const Category category : {Category::Board, Category::Arcade, Category::Words})
        filters.append({keyOf(category), nameOf(category)});
    m_filter.offer(filters, {m_filter.key()});
    refresh();
}

BoardModel *LibraryModel::showcaseOf(const QString &key) const
{
    return m_showcases.value(key);
}

bool LibraryModel::isSolo(const QString &key)
{
    const GameEntry *game = findGame(key.toStdString());
    return game != nullptr && game->solo;
}

void LibraryModel::choose(const QString &key)
{
    if (const GameEntry *game = findGame(key.toStdString()))
        Q_EMIT chosen(game);
}

void LibraryModel::refresh()
{
    QList<GameRow> rows;
    for (const GameEntry &game : catalogue()) {
        const QString name = translated(game.name);
        const bool inCategory = m_filter.key().isEmpty() || m_filter.key() == keyOf(game.category);
        // The English name is found too, since the manual uses it.
        if (!inCategory
            || !(nameMatches(name, m_search) || nameMatches(toQString(game.name.text()), m_search)))
            continue;
        rows.append({
            .key = toQString(game.key),
            .name = name,
            .category = nameOf(game.category),
            .boardLabel = translated(game.boardLabel),
            .summary = translated(game.summary),
            .players = playersOf(game),
            .needsSight = game.traits.needsSight,
        });
    }
    // "Go" means Go, and not Gold Runner.
    std::ranges::stable_partition(
        rows, [this](const GameRow &row) { return searchable(row.name) == searchable(m_search); });
    m_games.set(rows);
    Q_EMIT narrowed();
}

} // namespace gameverse

#include "features/library/LibraryModel.h"

#include "catalogue/Catalogue.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Launcher.h"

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

} // namespace

LibraryModel::LibraryModel(const Context &context) : ScreenModel(context, "library/Library")
{
    QList<ChoiceModel::Option> filters{{{}, tr("All")}};
    for (const Category category : {Category::Board, Category::Arcade, Category::Words})
        filters.append({keyOf(category), nameOf(category)});
    m_filter.offer(filters);
    connect(&m_filter, &ChoiceModel::chosen, this, &LibraryModel::narrow);
    m_pauseInTyping.setSingleShot(true);
    m_pauseInTyping.setInterval(std::chrono::milliseconds(350));
    connect(&m_pauseInTyping, &QTimer::timeout, this, &LibraryModel::sayCount);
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
    return m_search.isEmpty() ? tr("There are no games of this kind.")
                              : tr("No game matches “%1”.").arg(m_search);
}

void LibraryModel::resume(const QString &key)
{
    if (m_context.kept.has(key))
        m_context.launcher.resume(key);
    else
        m_context.routes.openSetup(key);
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
            .players = translated(game.players),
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

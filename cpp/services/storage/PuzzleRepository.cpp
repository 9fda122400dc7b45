#include "services/storage/PuzzleRepository.h"

#include "services/storage/EvaluationJson.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr auto shipped = "shipped";
constexpr auto reviewed = "mistake";

QString keyOf(const Mistake &mistake)
{
    QJsonObject options;
    for (const auto &[name, value] : mistake.lead.setup.options)
        options[toQString(name)] = toQString(value);
    return jsonText({{"variant", toQString(mistake.lead.setup.variant)},
                     {"start", toQString(mistake.lead.setup.startPosition)},
                     {"options", options},
                     {"moves", toQString(joined(mistake.lead.moves, " "))},
                     {"played", toQString(mistake.played)},
                     {"best", jsonOf(mistake.best)}});
}

Mistake mistakeWithKey(const QByteArray &key)
{
    const QJsonDocument object = QJsonDocument::fromJson(key);
    const auto text = [&object](const char *name) { return object[name].toString().toStdString(); };
    Mistake mistake{{{text("variant"), text("start")}, splitIntoWords(text("moves"))},
                    text("played"),
                    evaluationIn(object["best"])};
    const QJsonObject options = object["options"].toObject();
    for (auto option = options.begin(); option != options.end(); ++option)
        mistake.lead.setup.options[option.key().toStdString()] = option->toString().toStdString();
    return mistake;
}

} // namespace

StudyRecord PuzzleRepository::record()
{
    StudyRecord record;
    m_database.forEachRow("SELECT puzzle_key, puzzle_rating, solved FROM puzzle_attempts "
                          "WHERE profile_id = ? AND game_key = ? AND source = ? ORDER BY id",
                          {m_owner.id, m_gameKey, shipped}, [&](const QSqlQuery &row) {
                              record.attempts.push_back({row.value(0).toString().toStdString(),
                                                         row.value(1).toInt(),
                                                         row.value(2).toBool()});
                          });
    m_database.forEachRow("SELECT puzzle_key FROM puzzle_attempts "
                          "WHERE profile_id = ? AND game_key = ? AND source = ? "
                          "GROUP BY puzzle_key HAVING max(solved) = 0 ORDER BY max(id)",
                          {m_owner.id, m_gameKey, reviewed}, [&](const QSqlQuery &row) {
                              record.mistakes.push_back(mistakeWithKey(row.value(0).toByteArray()));
                          });
    return record;
}

void PuzzleRepository::addAttempt(const PuzzleAttempt &attempt, qint64 now)
{
    insert(shipped, toQString(attempt.key), attempt.rating, attempt.isSolved, now);
}

void PuzzleRepository::addAttempt(const Mistake &mistake, bool isSolved, qint64 now)
{
    insert(reviewed, keyOf(mistake), {}, isSolved, now);
}

void PuzzleRepository::insert(const char *source, const QString &key, const QVariant &rating,
                              bool isSolved, qint64 now)
{
    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(m_owner);
        m_database.run("INSERT INTO puzzle_attempts (profile_id, game_key, source, puzzle_key, "
                       "puzzle_rating, solved, attempted_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                       {m_owner.id, m_gameKey, source, key, rating, isSolved, now});
    });
}

} // namespace gameverse

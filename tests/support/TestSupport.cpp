#include "support/TestSupport.h"

#include <QFile>
#include <QTest>

#include <stdexcept>

namespace gameverse::testing {

const GameEntry &gameCalled(std::string_view key)
{
    const GameEntry *game = findGame(key);
    if (game == nullptr)
        throw std::invalid_argument("no game " + std::string(key));
    return *game;
}

Position positionAfter(std::string_view key, std::string_view steps, std::string_view variant)
{
    return positionFrom(key, {std::string(variant)}, steps);
}

Position positionFrom(std::string_view key, const GameSetup &setup, std::string_view steps)
{
    const auto first = gameCalled(key).startAt(setup);
    if (const auto *refusal = std::get_if<Refusal>(&first))
        throw std::invalid_argument(refusal->reason.text());
    Position position = std::get<Position>(first);
    for (const std::string &step : position.splitSteps(steps)) {
        if (const auto refusal = position.play(step))
            throw std::invalid_argument(step + ": " + refusal->reason.text());
    }
    return position;
}

void play(Match &match, std::string_view moves)
{
    for (const std::string &move : match.position().splitSteps(moves)) {
        if (const auto refusal = match.play(move))
            throw std::logic_error(move + ": " + refusal->reason.text());
    }
}

QString reasonOf(const std::optional<Refusal> &refusal)
{
    return refusal ? text(refusal->reason.text()) : QString();
}

QString english(const std::vector<Message> &sentences)
{
    QStringList parts;
    for (const Message &sentence : sentences)
        parts << text(sentence.text());
    return parts.join(' ');
}

QString text(std::string_view utf8)
{
    return QString::fromStdString(std::string(utf8));
}

QString namesOf(const std::vector<Cell> &cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << text(cell.name());
    names.sort();
    return names.join(' ');
}

QList<QStringList> readTable(const QString &name)
{
    QFile file(TEST_DATA_DIR "/" + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::runtime_error("cannot read " + name.toStdString());
    file.readLine();
    QList<QStringList> rows;
    while (!file.atEnd())
        rows << QString::fromUtf8(file.readLine()).trimmed().split('\t');
    return rows;
}

QString referencePath(const QString &name)
{
    const QString folder = qEnvironmentVariable("GAMEVERSE_REFERENCE_DIR");
    return folder.isEmpty() ? QString() : folder + '/' + name;
}

void addEveryBoardGame(const std::function<bool(const GameEntry &)> &isWanted)
{
    QTest::addColumn<QString>("key");
    QTest::addColumn<QString>("variant");
    for (const GameEntry *game : boardGames()) {
        if (isWanted && !isWanted(*game))
            continue;
        const QString key = text(game->key);
        if (game->variants.empty())
            QTest::newRow(qPrintable(key)) << key << QString();
        for (const Variant &variant : game->variants)
            QTest::newRow(qPrintable(key + '/' + text(variant.key))) << key << text(variant.key);
    }
}

int repetitions(int quick, int soak)
{
    return qEnvironmentVariableIsSet("GAMEVERSE_SOAK") ? soak : quick;
}

} // namespace gameverse::testing

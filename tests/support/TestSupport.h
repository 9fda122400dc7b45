// Helpers that the C++ suites share.
#pragma once

#include "catalogue/Catalogue.h"
#include "match/Match.h"

#include <QList>
#include <QStringList>

namespace gameverse::testing {

/// Throws for a key that the catalogue does not have.
const GameEntry &gameCalled(std::string_view key);

/// Throws if a step is refused.
Position positionAfter(std::string_view key, std::string_view steps, std::string_view variant = {});

/// As positionAfter(), from a start position or with options.
Position positionFrom(std::string_view key, const GameSetup &setup, std::string_view steps = {});

/// Throws if a move is refused.
void play(Match &match, std::string_view moves);

/// The reason in English, or nothing when there was no refusal.
QString reasonOf(const std::optional<Refusal> &refusal);
QString english(const std::vector<Message> &sentences);
QString text(std::string_view utf8);
QString namesOf(const std::vector<Cell> &cells);

/// The rows of a file in tests/data, without its header.
QList<QStringList> readTable(const QString &name);

/// The path of a file among the public data sets, or nothing when they are absent.
QString referencePath(const QString &name);

/// Adds the columns "key" and "variant", and a row for each variant of each board game.
void addEveryBoardGame(const std::function<bool(const GameEntry &)> &isWanted = {});

/// The larger count in a soak run, and the smaller otherwise.
int repetitions(int quick, int soak);

} // namespace gameverse::testing

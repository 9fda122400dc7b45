// Saves an analysis after each change, for the profile that was active as it opened.
#pragma once

#include "services/storage/AnalysisRepository.h"
#include "shell/models/Context.h"

#include <QObject>

namespace gameverse {

class AnalysisKeeper : public QObject {
    Q_OBJECT

public:
    /// An analysis that was saved before comes with its uid.
    AnalysisKeeper(const Context &context, QString uid, QObject *parent);

    /// A game without players is named by its first moves.
    void save(const FiledGame &game, const QStringList &firstMoves);
    const std::optional<Profile> &owner() const { return m_owner; }
    /// Why the work is not saved, if it is not.
    QString problem() const { return m_problem; }

Q_SIGNALS:
    void problemChanged();

private:
    void noteFailure(const QString &cause);

    const Context &m_context;
    QString m_uid;
    std::optional<Profile> m_owner;
    QString m_problem;
};

} // namespace gameverse

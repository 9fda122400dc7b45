// The games that each profile has worked on at the analysis board.
#pragma once

#include "formats/FiledGame.h"
#include "services/storage/ProfileRepository.h"

namespace gameverse {

struct ListedAnalysis {
    QString uid;
    QString gameKey;
    QString title;
    qint64 updatedAt = 0;
};

class AnalysisRepository {
    Q_DECLARE_TR_FUNCTIONS(AnalysisRepository)

public:
    explicit AnalysisRepository(Database &database) : m_database(database) {}

    /// The one last worked on is first.
    QList<ListedAnalysis> list(const Profile &owner);
    /// Every move of it has been checked. It throws for one that is damaged or gone.
    FiledGame load(const QString &uid);
    void save(const Profile &owner, const ListedAnalysis &listed, const FiledGame &game);
    void remove(const QString &uid);

private:
    Database &m_database;
};

} // namespace gameverse

#include "services/storage/ReviewRepository.h"

#include "services/storage/EvaluationJson.h"
#include "services/text/JsonText.h"

namespace gameverse {
namespace {

QString uidOf(const Profile &owner, const QString &digest)
{
    return QStringLiteral("review-%1-%2").arg(QString::number(owner.id), digest);
}

} // namespace

KeptReview ReviewRepository::find(const Profile &owner, const QString &digest)
{
    const QVariant text =
        m_database.scalar("SELECT review FROM analyses WHERE uid = ?", {uidOf(owner, digest)});
    const QJsonObject moves = QJsonDocument::fromJson(text.toByteArray()).object();
    KeptReview review;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const QJsonValue evidence = move.value();
        review[move.key().toUInt()] = {evaluationIn(evidence["before"]),
                                       evaluationIn(evidence["after"])};
    }
    return review;
}

void ReviewRepository::keep(const Profile &owner, const QString &gameKey, const QString &digest,
                            const KeptReview &review, qint64 now)
{
    QJsonObject moves;
    for (const auto &[frame, evidence] : review) {
        moves[QString::number(frame)] =
            QJsonObject{{"before", jsonOf(evidence.before)}, {"after", jsonOf(evidence.after)}};
    }
    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(owner);
        m_database.run("REPLACE INTO analyses (uid, profile_id, game_key, tree, review, "
                       "created_at, updated_at) VALUES (?, ?, ?, '', ?, ?, ?)",
                       {uidOf(owner, digest), owner.id, gameKey, jsonText(moves), now, now});
    });
}

} // namespace gameverse

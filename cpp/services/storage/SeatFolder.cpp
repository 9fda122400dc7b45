#include "services/storage/SeatFolder.h"

#include "online/OnlineMatch.h"
#include "services/storage/DataPlace.h"
#include "services/storage/SafeFile.h"
#include "services/system/PrivateFiles.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {
namespace {

constexpr int currentVersion = 1;
constexpr qint64 largestFile = 16 << 10;

QByteArray jsonOf(const KeptSeat &seat)
{
    QJsonObject object{{"version", currentVersion},  {"address", seat.address.toString()},
                       {"token", seat.token},        {"hosted", seat.isHosted},
                       {"given_up", seat.isGivenUp}, {"announced", seat.isAnnounced}};
    if (const auto &owner = seat.owner)
        object["profile"] =
            QJsonObject{{"id", owner->id}, {"created_at", owner->createdAt}, {"name", owner->name}};
    return QJsonDocument(object).toJson();
}

std::optional<KeptSeat> seatIn(const QJsonDocument &json, const QString &uid)
{
    KeptSeat seat{uid, QUrl(json["address"].toString(), QUrl::StrictMode), json["token"].toString(),
                  json["hosted"].toBool(), json["given_up"].toBool()};
    seat.isAnnounced = seat.isHosted && json["announced"].toBool();
    if (const QJsonValue owner = json["profile"]; owner.isObject())
        seat.owner = Profile{owner["id"].toInteger(), owner["created_at"].toInteger(),
                             owner["name"].toString()};
    const bool isSound = json["version"] == currentVersion && !seat.token.isEmpty()
        && !seat.address.host().isEmpty()
        && QStringList{"ws", "wss"}.contains(seat.address.scheme());
    return isSound ? std::optional(seat) : std::nullopt;
}

} // namespace

void SeatFolder::placeBeside(const QString &dataFile)
{
    release();
    m_folder = DataPlace::folderBeside(dataFile, ".network");
}

QString SeatFolder::refereePath() const
{
    return m_folder.isEmpty() ? DataPlace::inMemory : QDir(m_folder).filePath("hosted.db");
}

bool SeatFolder::take(const std::function<bool(const KeptSeat &)> &isWanted)
{
    release();
    if (m_folder.isEmpty())
        return false;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({"*.seat"}, QDir::Files, QDir::Time)) {
        if (!lock(file.completeBaseName()))
            continue;
        if (auto seat = read(file); seat && isWanted(*seat)) {
            m_held = std::move(seat);
            return true;
        }
    }
    release();
    return false;
}

void SeatFolder::keep(const KeptSeat &seat)
{
    m_held = seat;
    if (m_folder.isEmpty())
        return;
    makePrivateFolder(m_folder);
    lock(seat.uid);
    SafeFile file(pathOf(seat.uid), SafeFile::Readers::OwnerOnly);
    file.write(jsonOf(seat));
    if (const QString problem = file.commit(); !problem.isEmpty())
        m_problem = tr("Your seat cannot be kept in %1, so do not close the program: %2.")
                        .arg(QDir::toNativeSeparators(m_folder), problem);
}

void SeatFolder::release()
{
    m_held.reset();
    m_lock.reset();
}

void SeatFolder::forget()
{
    if (m_held && !m_folder.isEmpty())
        QFile::remove(pathOf(m_held->uid));
    release();
}

QString SeatFolder::pathOf(const QString &uid) const
{
    return QDir(m_folder).filePath(uid + ".seat");
}

bool SeatFolder::lock(const QString &uid)
{
    return m_lock.emplace(pathOf(uid)).take();
}

std::optional<KeptSeat> SeatFolder::read(const QFileInfo &file)
{
    QFile source(file.filePath());
    if (!source.open(QIODevice::ReadOnly) && !source.exists())
        return std::nullopt;
    const auto json = QJsonDocument::fromJson(source.isOpen() ? source.read(largestFile) : "");
    if (json["version"].toInt() > currentVersion)
        return std::nullopt;
    std::optional<KeptSeat> seat = seatIn(json, file.completeBaseName());
    if (!seat) {
        source.rename(file.filePath() + ".damaged");
        m_problem = tr("A seat at a network game cannot be read. It is set aside as %1.")
                        .arg(QDir::toNativeSeparators(source.fileName()));
    } else if (seat->isGivenUp
               && file.lastModified().daysTo(QDateTime::currentDateTime())
                   > OnlineMatch::resultPatience.count()) {
        source.remove();
        seat.reset();
    }
    return seat;
}

} // namespace gameverse

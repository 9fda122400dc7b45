#include "services/net/OnlineDictionary.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace gameverse {
namespace {

constexpr qint64 longestReply = 1 << 20;

/// The service also answers for names, abbreviations and words that are merely similar.
bool definesOrdinaryWord(const QJsonValue &entry, const QString &word)
{
    const QJsonArray meanings = entry["meanings"].toArray();
    return entry["word"] == word
        && (meanings.isEmpty()
            || std::any_of(meanings.begin(), meanings.end(), [](const QJsonValue &meaning) {
                   return meaning["partOfSpeech"] != "proper noun"
                       && meaning["partOfSpeech"] != "abbreviation";
               }));
}

} // namespace

bool OnlineDictionary::isUsableAddress(const QString &address)
{
    const QUrl url(address, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty()
        && (url.scheme() == "https" || url.scheme() == "http");
}

void OnlineDictionary::ask(const QString &address, const QString &word)
{
    if (isAsking(word))
        return;
    auto *question = new QObject(this);
    m_asked.insert(word, question);
    const auto failAfter = [&](std::chrono::milliseconds wait, const QString &cause) {
        auto *timer = new QTimer(question);
        connect(timer, &QTimer::timeout, this,
                [this, word, cause] { finish(word, Answer::Failed, cause); });
        timer->start(wait);
    };
    if (!isUsableAddress(address)) {
        failAfter({}, tr("The dictionary's address is not valid."));
        return;
    }
    failAfter(m_patience, tr("The dictionary did not answer in time."));

    QUrl url(address);
    url.setPath(url.path() + (url.path().endsWith(u'/') ? "" : "/") + word);
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::SameOriginRedirectPolicy);
    if (m_network == nullptr)
        m_network = new QNetworkAccessManager(this);
    QNetworkReply *reply = m_network->get(request);
    reply->setParent(question);
    reply->setReadBufferSize(longestReply); // A longer one stalls, and so runs out of time.
    connect(reply, &QNetworkReply::finished, this, [this, word, reply] { read(word, *reply); });
}

void OnlineDictionary::read(const QString &word, QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QByteArray body = reply.readAll();
    const QJsonDocument document = QJsonDocument::fromJson(body);
    const QJsonArray entries = document.array();
    // A web page that says "not found" comes from a wrong address, and tells nothing of the word.
    if (status == 404 && (document.isObject() || body.isEmpty())) {
        finish(word, Answer::Unknown);
    } else if (status == 200 && entries.at(0)["word"].isString()) {
        const bool known =
            std::any_of(entries.begin(), entries.end(),
                        [&](const QJsonValue &entry) { return definesOrdinaryWord(entry, word); });
        finish(word, known ? Answer::Known : Answer::Unknown);
    } else if (status == 0) {
        finish(word, Answer::Failed, tr("The dictionary could not be reached."));
    } else {
        finish(word, Answer::Failed,
               status == 200 ? tr("The dictionary's answer could not be read.")
                             : tr("The dictionary answered with status %1.").arg(status));
    }
}

void OnlineDictionary::finish(const QString &word, Answer answer, const QString &cause)
{
    drop(m_asked.take(word));
    Q_EMIT answered(word, answer, cause);
}

void OnlineDictionary::dropQuestions()
{
    for (QObject *question : std::exchange(m_asked, {}))
        drop(question);
}

void OnlineDictionary::drop(QObject *question)
{
    for (const QObject *part : question->children())
        part->disconnect(this);
    question->deleteLater();
}

} // namespace gameverse

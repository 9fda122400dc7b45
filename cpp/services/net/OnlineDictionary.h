// Asks the Free Dictionary API, or a server that answers as it does, whether a word exists.
#pragma once

#include <QHash>
#include <QObject>

#include <chrono>

class QNetworkAccessManager;
class QNetworkReply;

namespace gameverse {

class OnlineDictionary : public QObject {
    Q_OBJECT

public:
    enum class Answer : std::uint8_t { Known, Unknown, Failed };

    static constexpr QLatin1String usualAddress{"https://api.dictionaryapi.dev/api/v2/entries/en/"};

    using QObject::QObject;

    static bool isUsableAddress(const QString &address);

    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }

    /// The word goes at the end of the address. It is answered later, once, unless it is dropped.
    void ask(const QString &address, const QString &word);
    bool isAsking(const QString &word) const { return m_asked.contains(word); }
    bool isBusy() const { return !m_asked.isEmpty(); }
    void dropQuestions();

Q_SIGNALS:
    /// A failure comes with its cause.
    void answered(const QString &word, gameverse::OnlineDictionary::Answer answer,
                  const QString &cause);

private:
    void read(const QString &word, QNetworkReply &reply);
    void finish(const QString &word, Answer answer, const QString &cause = {});
    void drop(QObject *question);

    std::chrono::milliseconds m_patience{4000};
    QNetworkAccessManager *m_network = nullptr; // Made for the first question.
    QHash<QString, QObject *> m_asked;          // Each owns its question's reply and timer.
};

} // namespace gameverse

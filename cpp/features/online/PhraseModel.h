// The phrases that a player can say at a network match, and those that are heard there.
#pragma once

#include "services/net/Client.h"
#include "shell/models/Context.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class PhraseModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's phrases")
    Q_PROPERTY(QStringList choices READ choices CONSTANT)
    Q_PROPERTY(QString latest MEMBER m_latest NOTIFY changed)

public:
    using NameSource = std::function<QString(Side)>;

    PhraseModel(const Context &context, Client &client, NameSource nameOf, QObject *parent);

    static QStringList choices();

    Q_INVOKABLE void say(int choice);

Q_SIGNALS:
    void changed();

private:
    void hear(Side by, const Phrase &phrase);
    void show(const QString &text);

    const Context &m_context;
    Client &m_client;
    NameSource m_nameOf;
    QString m_latest;
    QTimer m_fading;
};

} // namespace gameverse

// One choice among a few named options, such as a level or a filter.
#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class ChoiceModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Choices come from the program")
    Q_PROPERTY(QStringList names READ names NOTIFY optionsChanged)
    Q_PROPERTY(int index READ index NOTIFY indexChanged)
    Q_PROPERTY(QString key READ key NOTIFY indexChanged)
    Q_PROPERTY(QString name READ name NOTIFY indexChanged)
    Q_PROPERTY(QString spokenName READ spokenName NOTIFY indexChanged)

public:
    struct Option {
        QString key;
        QString name;
        QString spokenName; ///< Where it is not the name.
    };

    using QObject::QObject;

    /// Starts on the first of the preferred keys that is on offer, or else on the first option.
    void offer(QList<Option> options, const QStringList &preferredKeys = {});

    QStringList names() const;
    int index() const { return m_index; }
    QString key() const { return m_options.value(m_index).key; }
    QString name() const { return m_options.value(m_index).name; }
    QString spokenName() const;

    Q_INVOKABLE void choose(int index);
    Q_INVOKABLE void chooseKey(const QString &key) { choose(indexOf(key)); }
    /// Goes round from the last option to the first, and back.
    Q_INVOKABLE void step(int by);

Q_SIGNALS:
    void optionsChanged();
    void indexChanged();
    /// A different option was chosen, as opposed to offered.
    void chosen();

private:
    int indexOf(const QString &key) const;

    QList<Option> m_options;
    int m_index = 0;
};

} // namespace gameverse

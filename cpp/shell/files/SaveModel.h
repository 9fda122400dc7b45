// What the dialog that asks for a file's name talks to. It never replaces a file unasked.
#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class SaveModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    using QObject::QObject;

    Q_INVOKABLE virtual QString suggestedPath() const = 0;
    /// Ends in one of the three signals.
    Q_INVOKABLE void write(const QString &typedPath, bool mayReplace);

Q_SIGNALS:
    void written(const QString &news);
    void alreadyExists();
    void refused(const QString &reason);

protected:
    /// May add to an absolute path, such as an extension.
    virtual QString completed(const QString &path) const { return path; }
    /// Ends in written() or refused().
    virtual void writeTo(const QString &path) = 0;
};

} // namespace gameverse

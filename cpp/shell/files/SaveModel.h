// What the dialog that asks for a file's name talks to. It never replaces a file unasked.
#pragma once

#include "services/access/WaitNotice.h"
#include "shell/files/FolderBrowser.h"

namespace gameverse {

class SaveModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::FolderBrowser *browser READ browser CONSTANT)
    Q_PROPERTY(bool canAdd READ canAdd CONSTANT)

public:
    SaveModel(Announcer &announcer, QObject *parent);

    FolderBrowser *browser() { return &m_browser; }
    /// What it saves can join what a file holds already.
    virtual bool canAdd() const { return false; }

    Q_INVOKABLE virtual QString suggestedPath() const = 0;
    /// Lists the suggested folder, with the files of its kind, and gives the suggested name.
    Q_INVOKABLE QString browse();
    /// Ends in one of the three signals, unless the path is a folder, which the browser enters.
    Q_INVOKABLE void write(const QString &typedPath, bool mayReplace);
    /// Ends in written() or refused().
    Q_INVOKABLE void add(const QString &typedPath);

Q_SIGNALS:
    void written(const QString &news);
    void alreadyExists();
    void refused(const QString &reason);

protected:
    /// May add to an absolute path, such as an extension.
    virtual QString completed(const QString &path) const { return path; }
    /// Ends in written() or refused().
    virtual void writeTo(const QString &path) = 0;
    /// The same, where canAdd().
    virtual void addTo(const QString & /*path*/) {}

private:
    FolderBrowser m_browser{this};
    WaitNotice m_wait;
};

} // namespace gameverse

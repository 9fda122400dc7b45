// A screen that chooses a file from a folder's list, by keyboard and by ear, and then reads it.
#pragma once

#include "shell/files/FolderBrowser.h"
#include "shell/models/BackgroundWork.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

// Qt 6.4's qmllint finds a base class only by its full name.
class FileChooser : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::FolderBrowser *browser READ browser CONSTANT)
    Q_PROPERTY(bool reading READ isReading NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    /// Lists the folder of the last file that was chosen.
    void open() override;
    void close() override;

    FolderBrowser *browser() { return &m_browser; }
    bool isReading() const { return m_isReading; }
    /// Which file is being read, or what went wrong.
    QString status() const { return m_status; }

    /// Lists a folder, or chooses a file.
    Q_INVOKABLE void go(const QString &typedPath) { m_browser.go(typedPath); }

Q_SIGNALS:
    void changed();

protected:
    /// What is to be done with a file's contents, on the window's thread.
    using Sequel = std::function<void()>;
    using Reading = std::function<Sequel(const std::stop_token &)>;

    /// The patterns say which files are listed.
    FileChooser(const Context &context, QString page, QStringList patterns);

    /// The work of reading that file, for a worker thread.
    virtual Reading readingOf(const QString &path) = 0;
    void refuse(const QString &reason);

private:
    void read(const QString &path);
    void setStatus(const QString &status, bool isReading = false);

    QStringList m_patterns;
    FolderBrowser m_browser{this};
    QString m_status;
    bool m_isReading = false;
    BackgroundWork m_work;
};

} // namespace gameverse

// What the smoke test leaves in its folder: a log of its checks, and pictures.
#pragma once

#include "app/App.h"
#include "app/smoke/Robot.h"

#include <QDir>
#include <QFile>

namespace gameverse {

class SmokeReport {
public:
    SmokeReport(App &app, Robot &robot, const QString &folder);

    /// Throws std::runtime_error if the claim is not so.
    void check(bool passed, const QString &claim);
    /// In both sizes and in every theme.
    void capture(const QString &name);
    void log(const QString &line);

    /// Why the log cannot be written, if it cannot.
    QString problem() const;

private:
    void savePicture(const QString &name, QSize size);

    App &m_app;
    Robot &m_robot;
    QDir m_folder;
    QFile m_log;
    bool m_hasOpened;
};

} // namespace gameverse

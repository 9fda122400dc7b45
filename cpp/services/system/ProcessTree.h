// A program that is ended together with every process that it has started.
#pragma once

#include <QProcess>

namespace gameverse {

class ProcessTree : public QProcess {
    Q_DISABLE_COPY_MOVE(ProcessTree)

public:
    explicit ProcessTree(QObject *parent = nullptr);
    ~ProcessTree() override { killAll(); }

    /// Its children are ended even if the program itself has gone.
    void killAll();

private:
#ifdef Q_OS_WIN
    Qt::HANDLE m_job = nullptr;
#else
    qint64 m_group = 0;
#endif
};

} // namespace gameverse

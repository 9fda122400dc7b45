// A shell script that stands in for an installed engine.
#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace gameverse::testing {

class FakeEngine {
public:
    /// It keeps to both protocols until it is asked for a move, and then runs the shell's command.
    explicit FakeEngine(const QByteArray &onMove) { behave(onMove); }

    void behave(const QByteArray &onMove) const
    {
        QFile script(command());
        if (!script.open(QIODevice::WriteOnly))
            qFatal("The fake engine cannot be written.");
        script.write(R"(#!/bin/sh
while read -r line; do
    echo "$line" >> "$0.log"
    case $line in
    uci) echo id name Fake; echo uciok ;;
    isready) echo readyok ;;
    ucinewgame | position*) ;;
    quit) exit ;;
    go* | genmove*) )"
                     + onMove + R"( ;;
    *) printf '=\n\n' ;;
    esac
done
)");
        script.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QString command() const { return m_folder.filePath("fake engine"); }

    QStringList heard() const
    {
        QFile log(command() + ".log");
        if (!log.open(QIODevice::ReadOnly))
            return {};
        return QString::fromUtf8(log.readAll()).split('\n', Qt::SkipEmptyParts);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gameverse::testing

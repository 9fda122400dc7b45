// A shell script that stands in for an installed engine.
#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace gameverse::testing {

class FakeEngine {
public:
    /// It keeps to both protocols until it is asked for a move, and then runs the shell's command.
    /// Further cases of the shell's, such as "uci) exit ;;", come before the usual answers.
    explicit FakeEngine(const QByteArray &onMove, const QByteArray &cases = {})
    {
        behave(onMove, cases);
    }

    /// A case that declares an option of each type, and both scales of strength.
    static constexpr auto withOptions = R"(uci) printf '%s\n' 'id name Fake 1.0' \
        'option name Debug Log File type string default' \
        'option name Hash type spin default 16 min 1 max 1024' \
        'option name Clear Hash type button' \
        'option name Ponder type check default false' \
        'option name Style type combo default Normal var Very Solid var Normal var Risky' \
        'option name Own Book type check default true' \
        'option name Skill Level type spin default 20 min 0 max 20' \
        'option name UCI_LimitStrength type check default false' \
        'option name UCI_Elo type spin default 1320 min 1320 max 2850' uciok ;;)";

    /// A case that keeps the engine from starting until release().
    static constexpr auto slowToStart = R"(list_commands) echo Loading the network >&2
        until [ -e "$0.released" ]; do sleep 0.05; done
        printf '= time_settings\ntime_left\n\n' ;;)";

    void release() const
    {
        if (QFile mark(command() + ".released"); !mark.open(QIODevice::WriteOnly))
            qFatal("The fake engine cannot be released.");
    }

    void behave(const QByteArray &onMove, const QByteArray &cases = {}) const
    {
        QFile script(command());
        if (!script.open(QIODevice::WriteOnly))
            qFatal("The fake engine cannot be written.");
        script.write(R"(#!/bin/sh
while read -r line; do
    echo "$line" >> "$0.log"
    case $line in
    )" + cases + R"(
    uci) echo id name Fake; echo uciok ;;
    isready) echo readyok ;;
    ucinewgame | position* | setoption* | stop) ;;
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

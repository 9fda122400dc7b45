#include "features/study/BestLines.h"

#include "services/text/Formats.h"

#include <QLocale>
#include <QThread>

namespace gameverse {
namespace {

constexpr int lineCount = 3;
constexpr std::size_t longestLine = 6;

} // namespace

BestLines::BestLines(const GameEntry &game, std::string variant, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_variant(std::move(variant))
{
    using namespace std::chrono_literals;
    m_settling.setSingleShot(true);
    m_settling.setInterval(120ms);
    connect(&m_settling, &QTimer::timeout, this, &BestLines::search);
    m_patience.setSingleShot(true);
    m_patience.setInterval(30s);
    connect(&m_patience, &QTimer::timeout, this, &BestLines::pause);
}

void BestLines::follow(const Position &position)
{
    pause();
    m_position = position;
    m_bestMove.reset();
    m_depth = 0;
    m_rows.set({});
    if (m_isOn && moverOf(position.turn()))
        m_settling.start();
    Q_EMIT changed();
}

void BestLines::pause()
{
    m_settling.stop();
    m_patience.stop();
    m_work.cancel();
    if (m_engine)
        m_engine->stop();
}

void BestLines::useEngine(const QString &command)
{
    m_engine = command.isEmpty() ? nullptr : std::make_unique<UciAnalyser>(command, lineCount);
    if (m_engine) {
        connect(m_engine.get(), &UciAnalyser::reported, this, &BestLines::show);
        // Queued, since it deletes the sender.
        connect(
            m_engine.get(), &UciAnalyser::failed, this,
            [this](const QString &reason) {
                useEngine({});
                Q_EMIT engineFailed(reason);
            },
            Qt::QueuedConnection);
    }
    setOn(true);
}

void BestLines::setOn(bool isOn)
{
    m_isOn = isOn;
    Q_EMIT ownersFound({});
    follow(m_position.value());
}

void BestLines::search()
{
    m_patience.start();
    if (m_engine) {
        m_engine->analyse(m_position.value());
        return;
    }
    m_work.start([this, &game = m_game, position = m_position.value()](
                     const std::stop_token &stop, const BackgroundWork::Post &post) {
        if (game.insight.likelyOwners != nullptr)
            post([this, cells = game.insight.likelyOwners(position, stop)] {
                Q_EMIT ownersFound(cells);
            });
        // One core is left to the window.
        const int threads = std::max(1, QThread::idealThreadCount() - 1);
        game.analyse(position, {lineCount, threads, stop},
                     [&](const AnalysisReport &report) { post([this, report] { show(report); }); });
    });
}

QString BestLines::scoreOf(const AnalysedLine &line) const
{
    const Side mover = moverOf(m_position->turn()).value();
    if (line.forecast) {
        const std::optional<Side> winner = winnerOf(line.forecast->result);
        if (!winner)
            return tr("A draw");
        const QString name = translated(nameOf(*winner));
        return line.forecast->movesToWin
            ? tr("%1 wins in %2").arg(name, Formats::number(*line.forecast->movesToWin))
            : tr("%1 wins").arg(name);
    }
    QString chances =
        tr("%1: %2 in 100").arg(translated(nameOf(mover)), Formats::number(line.chances));
    if (!line.lead)
        return chances;
    const int tenths = (std::abs(*line.lead) + 5) / 10;
    const QString lead = tenths == 0
        ? tr("Even")
        : tr("%1 leads by %2")
              .arg(translated(nameOf(*line.lead > 0 ? mover : opposite(mover))),
                   QLocale().toString(tenths / 10.0, 'f', 1));
    // Go's search ranks its lines by their chances, and not by their leads.
    return m_game.protocol == Protocol::Gtp ? Formats::list({chances, lead}) : lead;
}

void BestLines::show(const AnalysisReport &report)
{
    QList<LineRow> rows;
    for (const AnalysedLine &line : report.lines) {
        QStringList shown;
        QStringList spoken;
        Position position = m_position.value();
        for (const std::string &move : line.moves) {
            if (shown.size() == longestLine || position.play(move))
                break;
            shown << translated(position.lastStep().words.name);
            spoken << translated(position.lastStep().words.name.aloud());
        }
        rows.append({scoreOf(line), Formats::list(shown),
                     tr("%1: %2.").arg(scoreOf(line), Formats::list(spoken))});
    }
    m_rows.set(rows);
    m_depth = report.depth;
    if (!report.lines.front().moves.empty())
        m_bestMove = report.lines.front().moves.front();
    Q_EMIT changed();
}

QString BestLines::heading() const
{
    if (!m_isOn)
        return tr("The search is off.");
    if (m_position && m_position->turn() == Turn::None)
        return tr("The game is over here.");
    if (!m_bestMove)
        return tr("Searching…");
    return (m_engine ? tr("The installed engine's lines, at depth %1.")
                     : tr("Best lines, at depth %1."))
        .arg(Formats::number(m_depth));
}

QStringList BestLines::spoken() const
{
    QStringList lines;
    for (const LineRow &row : m_rows.all())
        lines << row.spoken;
    return lines.isEmpty() ? QStringList{heading()} : lines;
}

} // namespace gameverse

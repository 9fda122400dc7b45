#include "features/study/AnalysisModel.h"

#include "features/study/PositionEditor.h"
#include "formats/Annotating.h"
#include "services/audio/Mixer.h"
#include "shell/board/MoveCue.h"
#include "shell/board/TypedMove.h"
#include "shell/data/Profiles.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/HouseholdRatings.h"
#include "study/TreePositions.h"

#include <QDateTime>
#include <QThread>

namespace gameverse {

AnalysisModel::AnalysisModel(const Context &context, const FiledGame &game, GameTree::Id node,
                             QString uid)
    : ReplayModel(context, PastMatch::of(game), "study/Analysis")
    , m_keeper(context, std::move(uid), this)
{
    m_takesMoves = true;
    m_guide.box()->playThrough([this](const QString &text) { return playTyped(text); });
    connect(m_input.choices(), &RowModel::countChanged, this, &ScreenModel::dialogsChanged);
    connect(&m_input, &BoardInput::moveEntered, this, &AnalysisModel::play);
    connect(&m_input, &BoardInput::refused, this, &AnalysisModel::refuse);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &ReplayModel::sayStatus);
    connect(&m_input, &BoardInput::picked, this, [this](const QString &spoken) {
        m_context.mixer.play(Cue::Confirm);
        say(spoken);
    });
    connect(this, &ReplayModel::presented, this, [this] {
        m_markFrom.reset();
        m_lines.follow(m_input.position());
        askComputer();
    });
    connect(&m_keeper, &AnalysisKeeper::problemChanged, this, [this] {
        if (!problem().isEmpty())
            complain(problem());
        Q_EMIT edited();
    });
    connect(&m_lines, &BestLines::engineFailed, this, &AnalysisModel::refuse);
    connect(&m_lines, &BestLines::ownersFound, &m_input, &BoardInput::showOwners);
    connect(&context.navigator, &Navigator::changed, this, [this] {
        if (&m_context.navigator.top() != this) {
            m_thinking.cancel();
            m_lines.pause();
        }
    });
    showNode(node);
}

std::variant<FiledGame, Refusal> AnalysisModel::newGame(const MatchRecord &terms)
{
    const auto made = Match::fromRecord(terms);
    if (const auto *refusal = std::get_if<Refusal>(&made))
        return *refusal;
    const auto &match = std::get<Match>(made);
    if (!fileFormatOf(terms.gameKey))
        return FiledGame{.record = match.record()};
    return filedMatch(match, {}, Result::Ongoing,
                      QDate::currentDate().toString(Qt::ISODate).toStdString());
}

void AnalysisModel::close()
{
    ReplayModel::close();
    m_thinking.cancel();
    m_lines.pause();
}

void AnalysisModel::reveal()
{
    m_lines.follow(m_input.position());
    askComputer();
}

void AnalysisModel::escape()
{
    if (std::exchange(m_markFrom, std::nullopt))
        m_guide.readout()->say(tr("No mark is drawn."));
    else if (!m_input.dropPick())
        goBack();
}

QString AnalysisModel::standingDialog() const
{
    return m_input.offersChoice() ? "promotion" : QString();
}

int AnalysisModel::mover() const
{
    const std::optional<Side> side = moverOf(m_input.position().turn());
    return side ? static_cast<int>(*side) : nobody;
}

QString AnalysisModel::moverArt() const
{
    const std::optional<Side> side = moverOf(m_input.position().turn());
    return side ? toQString(m_past.match.sides()[*side].emblem.art) : QString();
}

bool AnalysisModel::playTyped(const QString &text)
{
    const auto reading = readTypedMove(m_past.match.game(), m_input.position(), text);
    const auto *move = std::get_if<QString>(&reading);
    return move != nullptr ? play(*move) : refuse(translated(std::get<Refusal>(reading).reason));
}

void AnalysisModel::togglePlayingOn()
{
    const std::optional<Side> side = moverOf(m_input.position().turn());
    if (!isPlayingOn() && !side) {
        refuse(BestLines::tr("The game is over here."));
        return;
    }
    m_thinking.cancel();
    m_computerSide = isPlayingOn() ? std::nullopt : std::optional(opposite(*side));
    m_lines.setOn(!isPlayingOn());
    Q_EMIT edited();
    m_guide.readout()->say(isPlayingOn() ? tr("The computer answers your moves, at your level.")
                                         : tr("The computer no longer answers."));
}

void AnalysisModel::askComputer(bool followsMove)
{
    m_thinking.cancel();
    if (!m_computerSide || m_input.position().turn() != turnOf(*m_computerSide)
        || (!followsMove && frame() + 1 < m_line.frames().size()))
        return;
    const std::optional<Profile> &owner = m_keeper.owner();
    const Seat player{.profile = owner ? std::optional(owner->key()) : std::nullopt};
    const Opponent &rung = m_context.ratings.equalRung(
        {player}, Pool(m_past.match.game(), m_past.match.record().variant));
    m_thinking.start([this, &rung, position = m_input.position(), seed = m_context.seeds.next()](
                         const std::stop_token &stop, const BackgroundWork::Post &post) {
        // An instant reply would hide the player's own move.
        QThread::msleep(350);
        post([this, move = rung.chooseMove(position, {Random(seed), stop})] {
            play(toQString(move));
        });
    });
}

void AnalysisModel::switchEngine()
{
    const QString command = m_context.routes.approvedEngine(m_past.match.game());
    if (!m_lines.isFromEngine() && command.isEmpty()) {
        refuse(tr("No chess engine is installed. Install Stockfish, or name another in a match's "
                  "setup."));
        return;
    }
    m_lines.useEngine(m_lines.isFromEngine() ? QString() : command);
    m_guide.readout()->say(m_lines.isFromEngine() ? tr("The lines are the installed engine's.")
                                                  : tr("The lines are the built-in search's."));
}

bool AnalysisModel::play(const QString &move)
{
    if (m_line.nodeAt(frame()).kind == TreeNode::Kind::Unplayable)
        return refuse(tr("This line breaks the rules, so nothing can follow it."));
    Position next = m_input.position();
    if (const auto refusal = next.play(move.toStdString()))
        return refuse(translated(refusal->reason));
    m_context.mixer.play(cueForMove(m_input.position(), next));
    const std::vector<GameTree::Id> children = tree().childrenOf(node());
    const auto known = std::ranges::find_if(children, [&](GameTree::Id child) {
        return tree()[child].isStep()
            && stepsOf(m_past.match.record(), tree()[child]).front() == next.lastStep().notation;
    });
    if (known != children.end())
        showNode(*known);
    else
        edit([&] { return tree().add(node(), moveLeadingTo(next, m_context.seeds)); });
    askComputer(true);
    Q_EMIT jumped(true);
    return true;
}

void AnalysisModel::playBest()
{
    if (const std::optional<std::string> best = m_lines.bestMove())
        play(toQString(*best));
    else
        refuse(m_lines.heading());
}

void AnalysisModel::readLines()
{
    m_guide.readout()->read("lines", [this] { return m_lines.spoken(); });
}

void AnalysisModel::promote()
{
    const std::optional<std::size_t> start = m_line.variationStart(frame());
    if (!start) {
        refuse(tr("This is the main line."));
        return;
    }
    const bool isDone = edit([&] {
        tree().promote(static_cast<GameTree::Id>(m_line.keyOf(*start)));
        return node();
    });
    if (isDone)
        m_guide.readout()->say(isInVariation() ? tr("The variation is promoted.")
                                               : tr("This is now the main line."));
}

void AnalysisModel::prune()
{
    if (frame() == 0) {
        refuse(tr("Go to the move that is to be deleted."));
        return;
    }
    const QString move = m_rows.all().at(m_index).move;
    const bool isDone = edit([&] {
        tree().detach(node());
        return tree().parentOf(node());
    });
    m_thinking.cancel();
    if (isDone)
        m_guide.readout()->say(tr("%1 is deleted, with all that followed it.").arg(move));
}

void AnalysisModel::setComment(const QString &text)
{
    if (text == comment())
        return;
    edit([&] {
        gameverse::setComment(tree()[node()].notes, format(), text.toStdString());
        return node();
    });
    m_guide.readout()->say(comment().isEmpty() ? tr("The comment is removed.")
                                               : tr("The comment is written."));
}

void AnalysisModel::markAtCursor()
{
    const Cell cursor(m_input.cursorColumn(), m_input.cursorRow());
    if (const std::optional<Cell> from = std::exchange(m_markFrom, std::nullopt)) {
        mark({from->column(), from->row()}, {cursor.column(), cursor.row()});
    } else if (const CellView *cell = m_input.view().find(cursor)) {
        m_markFrom = cursor;
        m_guide.readout()->say(
            tr("Marking from %1. Mark again here for a circle, or elsewhere for an arrow.")
                .arg(translated(cell->name)));
    }
}

void AnalysisModel::mark(QPoint from, QPoint to)
{
    const BoardView board = m_input.view();
    const auto cellAt = [&board](QPoint point) {
        return QRect(0, 0, board.columns(), board.rows()).contains(point)
            ? board.find({point.x(), point.y()})
            : nullptr;
    };
    if (cellAt(from) == nullptr || cellAt(to) == nullptr)
        return;
    bool isDrawn = false;
    edit([&] {
        isDrawn =
            toggleMark(tree()[node()].notes, format(), board, cellAt(from)->cell, cellAt(to)->cell);
        return node();
    });
    m_guide.readout()->say(isDrawn ? tr("The mark is drawn.") : tr("The mark is removed."));
}

bool AnalysisModel::edit(const std::function<GameTree::Id()> &change)
{
    const auto lastOfMainLine = [this] { return tree().lineThrough(GameTree::root).back(); };
    const auto isPlayable = [this](GameTree::Id id) {
        return tree()[id].kind != TreeNode::Kind::Unplayable;
    };
    Earlier earlier{m_past.source.value(), node()};
    const GameTree::Id lastBefore = lastOfMainLine();
    const GameTree::Id shown = change();
    if (isPlayable(lastBefore) && !isPlayable(lastOfMainLine())) {
        tree() = std::move(earlier.game.tree);
        return refuse(tr("A line that breaks the rules cannot become the main line."));
    }
    if (lastOfMainLine() != lastBefore) {
        Position end = rootPosition(m_past.match.record(), tree());
        for (const GameTree::Id id : tree().lineThrough(GameTree::root))
            end = positionAfter(m_past.match.record(), end, tree()[id]);
        takeResultFromBoard(*m_past.source, end.outcome().result);
    }
    // Each undo holds a whole tree, and a file's may be huge.
    const qsizetype mostUndos = std::clamp<qsizetype>(1'000'000 / tree().size(), 1, 100);
    m_earlier.append(std::move(earlier));
    m_earlier.remove(0, std::max<qsizetype>(0, m_earlier.size() - mostUndos));
    showNode(shown);
    save();
    return true;
}

void AnalysisModel::undo()
{
    if (m_earlier.isEmpty()) {
        refuse(tr("There is no change to undo."));
        return;
    }
    // The earlier tree may lack the node that is showing, and will give its id to another.
    goTo(0);
    Earlier earlier = m_earlier.takeLast();
    m_review.forgetFrom(earlier.game.tree.size());
    *m_past.source = std::move(earlier.game);
    showNode(earlier.node);
    m_thinking.cancel();
    save();
    m_guide.readout()->say(tr("The last change is undone."));
}

void AnalysisModel::setUp()
{
    m_context.navigator.push<PositionEditor>(m_past.match.record(), m_input.position());
}

void AnalysisModel::save()
{
    constexpr qsizetype movesInTitle = 4;
    QStringList moves;
    for (const FrameRow &row : m_rows.all().mid(1, movesInTitle))
        moves << row.move;
    m_keeper.save(m_past.source.value(), moves);
    Q_EMIT edited();
}

bool AnalysisModel::refuse(const QString &reason)
{
    m_guide.readout()->refuse(reason);
    return false;
}

} // namespace gameverse

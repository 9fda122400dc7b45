#include "features/study/PositionEditor.h"

#include "catalogue/Catalogue.h"
#include "features/study/AnalysisModel.h"
#include "services/audio/Mixer.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

PositionEditor::PositionEditor(const Context &context, const MatchRecord &record,
                               const Position &position)
    : ScreenModel(context, "study/Position")
    , m_game(*findGame(record.gameKey))
    , m_terms{.gameKey = record.gameKey, .variant = record.variant}
    , m_arrangement(m_game, record.variant, position)
{
    if (const auto komi = record.options.find(option::komi); komi != record.options.end())
        m_terms.options.insert(*komi);
    QList<ChoiceModel::Option> pieces;
    for (const Arrangement::Kind &kind : m_kinds)
        pieces.append({QChar::fromLatin1(kind.piece.symbol), translated(kind.name)});
    m_piece.offer(pieces);
    QList<ChoiceModel::Option> sides;
    for (const Side side : bothSides)
        sides.append({toQString(keyOf(turnOf(side))),
                      translated(m_game.sidesIn(record.variant)[side].name)});
    m_mover.offer(sides, {toQString(keyOf(position.turn()))});

    m_input.present(position, false);
    m_input.resetCursor();
    show();
    connect(&m_mover, &ChoiceModel::chosen, this, &PositionEditor::show);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &PositionEditor::place);
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_context.mixer.play(Cue::Edge); });
}

QString PositionEditor::title() const
{
    return translated(m_game.name);
}

QString PositionEditor::fen() const
{
    return toQString(m_arrangement.fen(static_cast<Side>(m_mover.index())));
}

void PositionEditor::show()
{
    m_input.show(m_arrangement.view());
    m_problem.clear();
    Q_EMIT changed();
}

void PositionEditor::place()
{
    const Cell cell(m_input.cursorColumn(), m_input.cursorRow());
    m_arrangement.toggle(cell, m_kinds.at(static_cast<std::size_t>(m_piece.index())));
    show();
    const CellView &placed = *m_arrangement.view().find(cell);
    m_context.mixer.play(placed.piece ? Cue::Confirm : Cue::Back);
    m_context.announcer.sayOnce(
        tr("%1: %2.").arg(translated(placed.name), placed.piece ? m_piece.name() : tr("empty")));
}

void PositionEditor::clear()
{
    m_arrangement.clear();
    show();
    m_context.announcer.sayOnce(tr("The board is empty."));
}

void PositionEditor::finish()
{
    m_problem = finishWith(fen());
    Q_EMIT changed();
    if (!m_problem.isEmpty())
        complain(m_problem);
}

QString PositionEditor::finishWith(const QString &fen)
{
    m_terms.startPosition = fen.trimmed().toStdString();
    const auto game = AnalysisModel::newGame(m_terms);
    if (const auto *refusal = std::get_if<Refusal>(&game))
        return translated(refusal->reason);
    closeDialogs();
    m_context.navigator.push<AnalysisModel>(std::get<FiledGame>(game));
    return {};
}

} // namespace gameverse

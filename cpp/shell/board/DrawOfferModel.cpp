#include "shell/board/DrawOfferModel.h"

#include "match/DrawOffer.h"
#include "services/text/Translation.h"

namespace gameverse {

DrawOfferModel::DrawOfferModel(const Match &match, const MatchPlan &plan, QObject *parent)
    : QObject(parent)
    , m_match(match)
    , m_plan(plan)
{}

void DrawOfferModel::make()
{
    m_offerer = moverOf(m_match.position().turn()).value();
    m_stepsWhenMade = m_match.steps().size();
    if (rival().isComputer()) {
        m_pondering.start(
            [this, match = m_match](const std::stop_token &stop, const BackgroundWork::Post &post) {
                post([this, accepts = computerAcceptsDraw(match, stop)] { conclude(accepts); });
            });
        return;
    }
    receive(tr("%1 offers a draw. %2, do you accept?")
                .arg(toQString(m_plan.seats[m_offerer].name), toQString(rival().name)));
}

void DrawOfferModel::receive(const QString &question, const QString &acceptance)
{
    m_acceptance = acceptance;
    m_question = question;
    Q_EMIT changed();
}

void DrawOfferModel::follow()
{
    if (m_question.isEmpty() || m_match.isRoundOver()
        || m_match.steps().size() != m_stepsWhenMade + 1)
        withdraw();
}

void DrawOfferModel::withdraw()
{
    m_pondering.cancel();
    if (!std::exchange(m_question, {}).isEmpty())
        Q_EMIT changed();
}

void DrawOfferModel::answer(bool accepts)
{
    if (!m_question.isEmpty())
        conclude(accepts);
}

void DrawOfferModel::conclude(bool accepts)
{
    withdraw();
    if (accepts)
        Q_EMIT accepted();
    else
        Q_EMIT declined(translated(drawDeclinedBy(rival())));
}

} // namespace gameverse

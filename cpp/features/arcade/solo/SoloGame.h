// Any game for one player, in sounds and words.
#pragma once

#include "features/arcade/ArcadeGame.h"
#include "features/arcade/painting/FieldPainter.h"
#include "services/storage/SoloRepository.h"

#include <QCoreApplication>

namespace gameverse {

class SoloGame : public ArcadeGame {
    Q_DECLARE_TR_FUNCTIONS(SoloGame)

public:
    SoloGame(const MatchPlan &plan, std::uint64_t seed);

    bool step(Input input, const Audience &audience) override;
    void interrupt() override { m_run.simulation->interrupt(); }
    Display display() const override;
    std::optional<Ending> ending() const override;

    QString ask(solo::Question question) const;
    /// Ends it where it stands.
    Ending stop();
    SoloRun run() const;
    const solo::Simulation &simulation() const { return *m_run.simulation; }
    const solo::FieldPainter &painter() const { return *m_run.painter; }

protected:
    virtual void tellOfStanding(const solo::Standing &before, int livesLostBefore,
                                const Audience &audience) const;
    virtual Ending endingSoFar() const;

private:
    void sound(const solo::Event &event, const Audience &audience);
    void tellOfNotices(const Audience &audience);
    QString scoreSentence() const;

    const GameEntry &m_game;
    solo::Run m_run;
    int m_steps = 0;
    std::map<solo::Sound, int> m_silentUntil;
    QString m_promptTold;
    QList<ChoiceCard> m_choicesTold;
};

} // namespace gameverse

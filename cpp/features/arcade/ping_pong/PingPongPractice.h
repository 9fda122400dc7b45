// The audio guide's lesson in sounds and words.
#pragma once

#include "features/arcade/ping_pong/CourtGame.h"
#include "games/ping_pong/Lesson.h"

#include <QCoreApplication>

namespace gameverse {

class PingPongPractice : public CourtGame {
    Q_DECLARE_TR_FUNCTIONS(PingPongPractice)

public:
    explicit PingPongPractice(std::uint64_t seed);

    bool step(Input input, const Audience &audience) override;
    Display display() const override;
    std::optional<Ending> ending() const override;

private:
    void report(ping_pong::Lesson::Event event, const Audience &audience);
    QString instruction() const;

    ping_pong::Lesson m_lesson;
    bool m_hasBegun = false;
};

} // namespace gameverse

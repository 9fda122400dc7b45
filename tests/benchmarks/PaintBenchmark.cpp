// How long each real-time game takes to paint a frame in mid-play.
#include "catalogue/Catalogue.h"
#include "features/arcade/painting/FieldRenderer.h"
#include "features/arcade/painting/SoloGames.h"
#include "features/arcade/ping_pong/PingPongView.h"
#include "support/AppSupport.h"

#include <QGuiApplication>
#include <QPainter>
#include <QThread>
#include <benchmark/benchmark.h>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

void pingPongAt1280By720(benchmark::State &state)
{
    std::chrono::nanoseconds now{};
    const RunningApp app(DataPlace::inMemory);
    app.clock().driveSteady([&] { return now; });
    app.begin("ping_pong");
    for (; now < 3500ms; now += 10ms)
        app.arcade()->advance();

    QImage frame(1280, 720, QImage::Format_ARGB32_Premultiplied);
    PingPongView view;
    view.setSession(app.arcade());
    view.setSize(frame.size());
    for ([[maybe_unused]] auto pass : state) {
        // The scene graph clears the image too, before each paint().
        frame.fill(Qt::transparent);
        QPainter painter(&frame);
        painter.setRenderHint(QPainter::Antialiasing);
        view.paint(&painter);
    }
    if (frame.pixelColor(44, 360).alpha() == 0)
        state.SkipWithError("the left paddle was not painted");
}

/// Its game, said to be at whatever level the benchmark wants.
struct AtLevel : solo::FieldPainter {
    explicit AtLevel(const solo::FieldPainter &shown) : field(shown) {}

    QSizeF fieldSize() const override { return field.fieldSize(); }
    int level() const override { return number; }
    solo::Backdrop backdropOf(int /*level*/, const solo::Look &look) const override
    {
        return field.backdropOf(field.level(), look);
    }
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override
    {
        field.paint(painter, look, fraction);
    }

    const solo::FieldPainter &field;
    int number = 1;
};

/// The frame of its picture in the library, as large as fits.
void soloGameAt1280By720(benchmark::State &state, std::string_view key, bool beginsLevel)
{
    const solo::Run run = solo::showcaseOf(key);
    AtLevel field(*run.painter);
    const solo::Look look{"#1A2233", "#6F7F9F", "#F2F5FA", "#6CB8FF", "#FF9C94"};
    const QSize size = field.fieldSize().scaled(1280, 720, Qt::KeepAspectRatio).toSize();
    QImage frame(size, QImage::Format_ARGB32_Premultiplied);
    solo::FieldRenderer renderer;
    const auto render = [&] {
        frame.fill(Qt::transparent);
        QPainter painter(&frame);
        return renderer.render(painter, size, field, look, 0.5);
    };
    const auto playOn = [&] {
        while (!render() || !renderer.isIdle())
            QThread::msleep(1);
    };
    playOn();
    for ([[maybe_unused]] auto pass : state) {
        if (beginsLevel) {
            state.PauseTiming();
            playOn();
            ++field.number;
            run.painter->stamps().clear();
            state.ResumeTiming();
        }
        if (!render())
            state.SkipWithError("the backdrop was not ready");
    }
    if (frame.pixelColor(frame.rect().center()).alpha() == 0)
        state.SkipWithError("the field was not painted");
}

} // namespace

BENCHMARK(pingPongAt1280By720)->Unit(benchmark::kMillisecond);

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    for (const GameEntry &game : catalogue()) {
        if (!game.solo)
            continue;
        const std::string name(game.key);
        benchmark::RegisterBenchmark(name.c_str(), soloGameAt1280By720, game.key, false)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark((name + "/first").c_str(), soloGameAt1280By720, game.key, true)
            ->Unit(benchmark::kMillisecond)
            ->Iterations(30);
    }
    benchmark::RunSpecifiedBenchmarks();
}

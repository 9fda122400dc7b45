// How long Ping Pong takes to paint a frame in mid-rally.
#include "AppSupport.h"
#include "PingPongView.h"

#include <QGuiApplication>
#include <QPainter>
#include <benchmark/benchmark.h>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

void pingPongAt1280By720(benchmark::State &state)
{
    RunningApp app(DataFile::inMemory);
    std::chrono::nanoseconds now{};
    app.arcade()->useClock([&] { return now; });
    app.begin("ping_pong");
    for (; now < 3500ms; now += 10ms)
        app.arcade()->advance();

    QImage frame(1280, 720, QImage::Format_ARGB32_Premultiplied);
    PingPongView view;
    view.setHost(app.arcade());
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

} // namespace

BENCHMARK(pingPongAt1280By720)->Unit(benchmark::kMillisecond);

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

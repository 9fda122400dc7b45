#include "app/smoke/SmokeReport.h"

#include "shell/files/FileBytes.h"

#include <QBuffer>
#include <QTextStream>

namespace gameverse {

using namespace std::chrono_literals;

SmokeReport::SmokeReport(App &app, Robot &robot, const QString &folder)
    : m_app(app)
    , m_robot(robot)
    , m_folder(folder)
    , m_log(m_folder.filePath("smoke-test.log"))
    , m_hasOpened(m_log.open(QIODevice::WriteOnly | QIODevice::Text))
{}

QString SmokeReport::problem() const
{
    return m_hasOpened && m_log.error() == QFile::NoError
        ? QString()
        : m_log.fileName() + ": " + m_log.errorString();
}

void SmokeReport::check(bool passed, const QString &claim)
{
    if (!passed)
        throw std::runtime_error("this is not so: " + claim.toStdString());
    log("ok: " + claim);
}

void SmokeReport::capture(const QString &name)
{
    // A toast would cover part of the picture.
    do
        m_app.toasts()->dismiss();
    while (m_app.toasts()->isShowing());

    const Settings &settings = m_app.context().settings;
    const auto useTheme = [&settings](const QString &key) {
        const bool changes = settings.themeKey() != key;
        settings.theme->choice()->chooseKey(key);
        if (changes && !settings.reducedMotion->isOn())
            Robot::pause(200ms); // The colours fade.
    };
    useTheme("dark");
    savePicture(name, {960, 540});
    savePicture(name, {1280, 720});
    for (const QString &theme : QStringList{"light", "high_contrast"}) {
        m_folder.mkdir(theme);
        useTheme(theme);
        savePicture(theme + '/' + name, {1280, 720});
    }
    settings.theme->choice()->chooseKey("dark");
}

void SmokeReport::savePicture(const QString &name, QSize size)
{
    const QImage picture = m_robot.pictureAt(size);
    QImage blank = picture;
    blank.fill(picture.pixel(0, 0));
    const QString file =
        QStringLiteral("%1-%2x%3.png").arg(name).arg(size.width()).arg(size.height());
    QBuffer png;
    check(picture != blank && picture.save(&png, "PNG")
              && writeFile(m_folder.filePath(file), png.data()).isEmpty(),
          file + " is written, and is not blank.");
}

void SmokeReport::log(const QString &line)
{
    m_log.write(line.toUtf8() + '\n');
    m_log.flush();
    QTextStream(stdout) << line << '\n';
}

} // namespace gameverse

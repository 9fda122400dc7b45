#include "shell/navigation/WindowModel.h"

#include "services/access/Announcer.h"
#include "shell/data/DataFileModel.h"
#include "shell/navigation/Navigator.h"

#include <QScreen>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// The window waits a moment for its stored size and theme, but not for a very large file.
constexpr auto patienceForData = 150ms;
constexpr auto pauseInResizing = 500ms;

} // namespace

WindowModel::WindowModel(const Context &context)
    : m_context(context)
    , m_width({"window.width", {}, 1280, 960, 32767}, context.preferences, this)
    , m_height({"window.height", {}, 720, 540, 32767}, context.preferences, this)
    , m_maximized({"window.maximized"}, context.preferences, this)
{
    m_resizing.setSingleShot(true);
    m_resizing.setInterval(pauseInResizing);
    connect(&m_resizing, &QTimer::timeout, this, &WindowModel::rememberSize);
}

void WindowModel::follow(QWindow *window)
{
    if (window == nullptr)
        return;
    m_context.announcer.speakFrom(window);
    connect(window, &QWindow::activeChanged, this, [this, window] {
        if (!window->isActive())
            m_context.navigator.top().interrupt();
    });
    connect(&m_context.navigator, &Navigator::attentionWanted, window, [window] {
        if (!window->isActive())
            window->alert(0);
    });
}

void WindowModel::manage(QWindow *window)
{
    m_window = window;
    // Not a loop: with MinGW, a table of a DLL's signals holds stubs, which connect() cannot find.
    connect(window, &QWindow::widthChanged, &m_resizing, qOverload<>(&QTimer::start));
    connect(window, &QWindow::heightChanged, &m_resizing, qOverload<>(&QTimer::start));
    connect(&m_context.navigator, &Navigator::quitRequested, window, &QWindow::close);
    connect(&m_context.dataFile, &DataFileModel::changed, window, [this] { appear(); });
    QTimer::singleShot(patienceForData, window, [this] { appear(); });
}

void WindowModel::appear()
{
    if (m_hasStoredSize || (m_hasAppeared && isResized()))
        return;
    m_hasAppeared = true;
    m_hasStoredSize = m_context.dataFile.isReady();
    m_givenSize = QSize(m_width.value(), m_height.value())
                      .boundedTo(m_window->screen()->availableVirtualSize())
                      .expandedTo(m_window->minimumSize());
    m_window->resize(m_givenSize);
    showAsRemembered();
}

void WindowModel::showAsRemembered()
{
    m_maximized.isOn() ? m_window->showMaximized() : m_window->showNormal();
}

bool WindowModel::isResized() const
{
    return m_window->visibility() != QWindow::Windowed || m_window->size() != m_givenSize;
}

void WindowModel::rememberSize()
{
    if (m_window.isNull() || (!m_hasStoredSize && !isResized()))
        return;
    const QWindow::Visibility visibility = m_window->visibility();
    if (visibility == QWindow::Windowed) {
        m_width.setValue(m_window->width());
        m_height.setValue(m_window->height());
    }
    if (visibility == QWindow::Windowed || visibility == QWindow::Maximized)
        m_maximized.setOn(visibility == QWindow::Maximized);
}

void WindowModel::toggleFullScreen()
{
    rememberSize();
    m_window->visibility() == QWindow::FullScreen ? showAsRemembered() : m_window->showFullScreen();
}

} // namespace gameverse

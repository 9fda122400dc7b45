#include "features/match/EngineOptionsModel.h"

#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <QLocale>

namespace gameverse {
namespace {

constexpr int usualNodes = 10'000;

/// A number may be typed with the locale's digits and separators.
QString inPlainDigits(const QString &text)
{
    bool isNumber = false;
    const int number = QLocale().toInt(text, &isNumber);
    return isNumber ? QString::number(number) : text;
}

} // namespace

EngineOptionsModel::EngineOptionsModel(const Context &context, EngineSetup &engine)
    : ScreenModel(context, "match/EngineOptions")
    , m_engine(engine)
{
    m_limit.offer({{"time", tr("Time")}, {"nodes", tr("Nodes")}});
    connect(&m_limit, &ChoiceModel::chosen, this, [this] {
        if (const bool byNodes = m_limit.key() == "nodes"; byNodes == nodes().isEmpty())
            setNodes(byNodes ? std::optional(usualNodes) : std::nullopt);
    });
    connect(&engine, &EngineSetup::settingsChanged, this, &EngineOptionsModel::refresh);
    connect(&engine, &EngineSetup::stateChanged, this, &EngineOptionsModel::refresh);
    connect(&engine, &EngineSetup::stateChanged, this, &EngineOptionsModel::announceState);
    refresh();
}

QString EngineOptionsModel::nodes() const
{
    const std::optional<int> nodes = m_engine.settings().nodes;
    return nodes ? QString::number(*nodes) : QString();
}

void EngineOptionsModel::refresh()
{
    m_limit.chooseKey(m_engine.settings().nodes ? "nodes" : "time");
    QList<EngineOptionRow> rows;
    for (int row = 0; row < m_engine.options().size(); ++row)
        rows << rowFor(row);
    m_rows.set(rows);
    Q_EMIT changed();
}

void EngineOptionsModel::announceState()
{
    if (m_engine.state() == EngineSetup::Failed)
        complain(paragraphOf({tr("The engine failed."), m_engine.problem()}));
    else if (m_engine.state() == EngineSetup::Known)
        m_context.announcer.say(tr("The engine has %n option(s).", nullptr, m_rows.rowCount()));
}

ChoiceModel &EngineOptionsModel::choiceAt(int row)
{
    if (row == m_choices.size()) {
        auto *choice = new ChoiceModel(this);
        connect(choice, &ChoiceModel::chosen, this,
                [this, row, choice] { type(row, choice->key()); });
        m_choices << choice;
    }
    return *m_choices.at(row);
}

EngineOptionRow EngineOptionsModel::rowFor(int row)
{
    using enum UciOption::Type;
    const UciOption &option = m_engine.options().at(row);
    EngineOptionRow shown{.name = option.name,
                          .isTyped = option.type == Spin || option.type == String,
                          .isSwitch = option.type == Check || option.type == Button,
                          .value = option.valueIn(m_engine.settings()),
                          .choice = &choiceAt(row)};
    if (option.type == Spin)
        shown.note = tr("From %1 to %2.")
                         .arg(Formats::number(option.minimum), Formats::number(option.maximum));
    else if (option.type == Button)
        shown.note = tr("A button. On presses it when the engine starts.");

    QList<ChoiceModel::Option> choices;
    for (const QString &value : option.choices)
        choices.append({value, value});
    if (shown.isSwitch)
        choices = {{"false", tr("Off")}, {"true", tr("On")}};
    if (shown.choice->key() != shown.value || shown.choice->names().size() != choices.size())
        shown.choice->offer(choices, {shown.value});
    return shown;
}

QString EngineOptionsModel::type(int row, const QString &text)
{
    if (row < 0 || row >= m_engine.options().size())
        return {};
    const UciOption &option = m_engine.options().at(row);
    const auto value =
        option.accepted(option.type == UciOption::Type::Spin ? inPlainDigits(text) : text);
    if (!value)
        return refuseNumber(option.name, option.minimum, option.maximum);
    EngineSettings settings = m_engine.settings();
    option.setIn(settings, *value);
    m_engine.change(settings);
    return {};
}

QString EngineOptionsModel::typeNodes(const QString &text)
{
    const int nodes = inPlainDigits(text).toInt();
    if (nodes < 1 || nodes > EngineSettings::mostNodes)
        return refuseNumber(tr("Nodes a move"), 1, EngineSettings::mostNodes);
    setNodes(nodes);
    return {};
}

void EngineOptionsModel::setNodes(std::optional<int> nodes)
{
    EngineSettings settings = m_engine.settings();
    settings.nodes = nodes;
    m_engine.change(settings);
}

QString EngineOptionsModel::refuseNumber(const QString &name, int minimum, int maximum) const
{
    QString reason = tr("%1 takes a whole number from %2 to %3, and has not been changed.")
                         .arg(name, Formats::number(minimum), Formats::number(maximum));
    complain(reason);
    return reason;
}

void EngineOptionsModel::resetToDefaults()
{
    m_engine.change({});
    m_context.announcer.say(tr("The engine has its default options again."));
}

} // namespace gameverse

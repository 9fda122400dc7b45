// The screen of a UCI engine's limit and options. A change applies at once.
#pragma once

#include "features/match/EngineSetup.h"
#include "shell/models/RowModel.h"

namespace gameverse {

struct EngineOptionRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool isTyped MEMBER isTyped)
    Q_PROPERTY(bool isSwitch MEMBER isSwitch)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(gameverse::ChoiceModel *choice MEMBER choice)

public:
    QString name;
    bool isTyped = false;
    bool isSwitch = false;
    QString value;
    QString note;
    ChoiceModel *choice = nullptr; ///< It has no options in a row that is typed.
};

class EngineOptionsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::EngineSetup *engine READ engine CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *limit READ limit CONSTANT)
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(QString nodes READ nodes NOTIFY changed)

public:
    EngineOptionsModel(const Context &context, EngineSetup &engine);

    EngineSetup *engine() const { return &m_engine; }
    ChoiceModel *limit() { return &m_limit; }
    RowModel *rows() { return &m_rows; }
    /// Empty while the limit is a time.
    QString nodes() const;

    /// These two give the reason why the text is refused, if it is.
    Q_INVOKABLE QString type(int row, const QString &text);
    Q_INVOKABLE QString typeNodes(const QString &text);
    Q_INVOKABLE void resetToDefaults();

Q_SIGNALS:
    void changed();

private:
    void refresh();
    void announceState();
    ChoiceModel &choiceAt(int row);
    EngineOptionRow rowFor(int row);
    void setNodes(std::optional<int> nodes);
    QString refuseNumber(const QString &name, int minimum, int maximum) const;

    EngineSetup &m_engine;
    ChoiceModel m_limit{this};
    QList<ChoiceModel *> m_choices;
    Rows<EngineOptionRow> m_rows{this};
};

} // namespace gameverse

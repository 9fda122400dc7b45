// One value in the preferences: a number in a range, a switch (0 or 1), or one of a few options.
#pragma once

#include "shell/data/Preferences.h"
#include "shell/models/ChoiceModel.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class Setting : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString name READ name NOTIFY reworded)
    Q_PROPERTY(int minimum READ minimum CONSTANT)
    Q_PROPERTY(int maximum READ maximum CONSTANT)
    Q_PROPERTY(int value READ value WRITE setValue NOTIFY changed)
    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY changed)
    Q_PROPERTY(gameverse::ChoiceModel *choice READ choice CONSTANT)

public:
    struct Definition {
        QString key;
        QString name;
        int standard = 0;
        int minimum = 0;
        int maximum = 1;
        /// Where there are options, the value is an index, and the option's key is stored.
        QList<ChoiceModel::Option> options;
    };

    Setting(Definition definition, Preferences &preferences, QObject *parent);

    /// Takes the name and the options' names, from the same definition in another language.
    void reword(const Definition &definition);

    QString name() const { return m_definition.name; }
    int minimum() const { return m_definition.minimum; }
    int maximum() const { return m_definition.maximum; }
    int value() const { return m_value; }
    /// Brings the value into the range.
    void setValue(int value);
    bool isOn() const { return m_value != 0; }
    void setOn(bool on) { setValue(on ? 1 : 0); }
    ChoiceModel *choice() { return &m_choice; }
    void reset() { setValue(m_definition.standard); }

    /// Something is stored, and it is none of the allowed values.
    bool isMalformed() const;

Q_SIGNALS:
    void changed();
    void reworded();

private:
    std::optional<int> stored() const;
    void refresh();

    Definition m_definition;
    Preferences &m_preferences;
    int m_value;
    ChoiceModel m_choice{this};
};

} // namespace gameverse

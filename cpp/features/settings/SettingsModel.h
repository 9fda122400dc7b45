// The settings' screen: what it says of a change that does not speak for itself.
#pragma once

#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class SettingsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    /// What is wrong with the stored settings and keys, or with saving them.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    explicit SettingsModel(const Context &context);

    QString problem() const;

    Q_INVOKABLE void openControls();
    Q_INVOKABLE void resetToDefaults();
    /// Returns why it is refused, if it is.
    Q_INVOKABLE QString changeDictionaryAddress(const QString &address);

Q_SIGNALS:
    void problemChanged();

private:
    void refreshProblem();

    QString m_problemSaid;
};

} // namespace gameverse

// The settings' screen: what it says of a change that does not speak for itself.
#pragma once

#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class SettingsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    explicit SettingsModel(const Context &context);

    Q_INVOKABLE void resetToDefaults();
    /// Returns why it is refused, if it is.
    Q_INVOKABLE QString changeDictionaryAddress(const QString &address);

private:
    QString m_problemSaid;
};

} // namespace gameverse

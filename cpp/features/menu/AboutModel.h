// What the program is, and where it keeps the player's data.
#pragma once

#include "shell/data/DataFileModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class AboutModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString version MEMBER m_version CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(QString dataPath READ dataPath CONSTANT)

public:
    AboutModel(const Context &context, QString version)
        : ScreenModel(context, "menu/About")
        , m_version(std::move(version))
    {}

    static QString qtVersion() { return QString::fromLatin1(qVersion()); }
    QString dataPath() const { return m_context.dataFile.path(); }

private:
    QString m_version;
};

} // namespace gameverse

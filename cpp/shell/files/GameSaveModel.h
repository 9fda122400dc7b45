// Saves one game as a PGN, PDN or SGF file.
#pragma once

#include "shell/files/PastMatch.h"
#include "shell/files/SaveModel.h"

namespace gameverse {

class GameSaveModel : public SaveModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    using SaveModel::SaveModel;

    /// The game to save next. One without a file format is ignored.
    void hold(const PastMatch &past);
    /// One that is free.
    QString suggestedPath() const override;

private:
    QString completed(const QString &path) const override;
    void writeTo(const QString &path) override;

    QByteArray m_contents;
    QString m_name;
    QString m_extension;
};

} // namespace gameverse

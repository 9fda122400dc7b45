// Chooses a CSV file of questions, and opens its preview or tells why it is no table.
#pragma once

#include "features/trivia/PackFile.h"
#include "features/trivia/PackLibrary.h"
#include "shell/files/FileChooser.h"

namespace gameverse {

/// Its dialog is "refusal".
class ImportPackModel : public gameverse::FileChooser {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    ImportPackModel(const Context &context, PackLibrary &packs);

    // Of the file that was refused.
    Q_INVOKABLE QString fileName() const { return m_fileName; }
    Q_INVOKABLE QString cause() const { return m_cause; }

Q_SIGNALS:
    void imported(const QString &news);

private:
    Reading readingOf(const QString &path) override;
    void take(const PackFile &file);

    PackLibrary &m_packs;
    QString m_fileName;
    QString m_cause;
};

} // namespace gameverse

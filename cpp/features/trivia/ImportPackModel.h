// Chooses a CSV file of questions, and adds it to the packs or tells what is wrong with it.
#pragma once

#include "features/trivia/PackLibrary.h"
#include "shell/files/FileChooser.h"

namespace gameverse {

/// Its dialogs are "refusal" and "replace".
class ImportPackModel : public gameverse::FileChooser {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    ImportPackModel(const Context &context, PackLibrary &packs);

    // Of the file that a dialog is about.
    Q_INVOKABLE QString fileName() const { return m_import.fileName; }
    Q_INVOKABLE QString packName() const { return m_import.name; }
    Q_INVOKABLE QStringList causes() const { return m_causes; }
    Q_INVOKABLE void replace();

Q_SIGNALS:
    void imported(const QString &news);

private:
    struct Import {
        QString fileName;
        QString name;
        std::string bytes;
        int questions = 0;
        std::vector<Message> faults;
    };

    Reading readingOf(const QString &path) override;
    static Import read(const QString &path);
    void take(const Import &import);
    void refuseImport(const QStringList &causes);

    PackLibrary &m_packs;
    Import m_import;
    QStringList m_causes;
};

} // namespace gameverse

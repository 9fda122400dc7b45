// Shows the first questions of a file as they were read, lets the player correct the reading, and
// imports it.
#pragma once

#include "features/trivia/PackFile.h"
#include "features/trivia/PackLibrary.h"
#include "shell/files/EncodingChoice.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// One thing about the file that the player can change.
struct PackSettingRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString example MEMBER example)
    Q_PROPERTY(gameverse::ChoiceModel *options MEMBER options)

public:
    QString label;
    QString example;
    ChoiceModel *options = nullptr;
};

/// Its dialog is "replace".
class PackPreviewModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *settings READ settings CONSTANT)
    Q_PROPERTY(gameverse::RowModel *questions READ questions CONSTANT)
    Q_PROPERTY(gameverse::RowModel *notes READ notes CONSTANT)
    Q_PROPERTY(QString fileName READ fileName CONSTANT)
    Q_PROPERTY(QString packName READ packName NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool hasBadRows READ hasBadRows NOTIFY changed)
    Q_PROPERTY(bool hasQuestions READ hasQuestions NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)

public:
    PackPreviewModel(const Context &context, PackLibrary &packs, PackFile file);

    void close() override;

    /// Each column, and the encoding, the header and HTML codes where they are in doubt.
    RowModel *settings() { return &m_settings; }
    RowModel *questions() { return &m_questions; }
    /// The faults, and then the notices.
    RowModel *notes() { return &m_notes; }
    QString fileName() const { return m_file.fileName(); }
    QString packName() const;
    QString summary() const;
    bool hasBadRows() const { return m_file.reading->badRows > 0; }
    bool hasQuestions() const { return m_file.reading->pack.size() > 0; }
    /// It is reading the file again, or storing it.
    bool isBusy() const { return m_isReading || m_isStoring; }

    /// Bad rows are left out. It asks before it replaces a pack.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void replace();

Q_SIGNALS:
    void changed();
    void imported(const QString &news);

private:
    void readAgain();
    void show();
    void showSettings();
    ChoiceModel *choiceForColumn(std::size_t place);
    void assignColumns();
    void finishStoring(const QString &news, const QString &problem);

    PackLibrary &m_packs;
    PackFile m_file;
    PackOptions m_options;
    /// It stays on offer once a choice has settled the doubt.
    const bool m_offersEncoding = m_file.reading->decoding.isInDoubt();
    bool m_isReading = false;
    bool m_isStoring = false;
    QString m_problem;
    EncodingChoice m_encoding{this};
    ChoiceModel m_header{this};
    ChoiceModel m_entities{this};
    std::vector<ChoiceModel *> m_columns;
    Rows<PackSettingRow> m_settings{this};
    Rows<TableRow> m_questions{this};
    Rows<TableRow> m_notes{this};
    BackgroundWork m_work;
};

} // namespace gameverse

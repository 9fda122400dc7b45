#include "features/trivia/ImportPackModel.h"

#include "services/audio/Mixer.h"
#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"

namespace gameverse {

ImportPackModel::ImportPackModel(const Context &context, PackLibrary &packs)
    : FileChooser(context, "trivia/ImportPack", {"*.csv", "*.tsv", "*.txt"})
    , m_packs(packs)
{}

FileChooser::Reading ImportPackModel::readingOf(const QString &path)
{
    return [this, path](const std::stop_token &) -> Sequel {
        return [this, import = read(path)] { take(import); };
    };
}

ImportPackModel::Import ImportPackModel::read(const QString &path)
{
    const QFileInfo file(path);
    Import import{file.fileName(),
                  file.completeBaseName().isEmpty() ? file.fileName() : file.completeBaseName()};
    auto bytes = bytesOfFile(path, refusalOfPackSize);
    if (const auto *refusal = std::get_if<Refusal>(&bytes)) {
        import.faults = {refusal->reason};
        return import;
    }
    import.bytes = std::get<std::string>(std::move(bytes));
    const auto pack = readQuestionPack(import.bytes);
    if (const auto *faults = std::get_if<PackFaults>(&pack))
        import.faults = faults->causes;
    else
        import.questions = static_cast<int>(std::get<trivia::Pack>(pack).size());
    return import;
}

void ImportPackModel::take(const Import &import)
{
    m_import = import;
    if (!import.faults.empty()) {
        refuseImport(translated(import.faults));
        return;
    }
    // On some systems, names that differ only in case are one file.
    for (const QString &name : m_packs.names()) {
        if (name.compare(import.name, Qt::CaseInsensitive) == 0) {
            m_import.name = name;
            openDialog("replace");
            return;
        }
    }
    replace();
}

void ImportPackModel::replace()
{
    if (const QString problem = m_packs.add(m_import.name, m_import.bytes); !problem.isEmpty()) {
        refuseImport({problem});
        return;
    }
    goBack();
    Q_EMIT imported(tr("%1 is imported, with %n question(s), and chosen for the next game.",
                       nullptr, m_import.questions)
                        .arg(m_import.name));
}

void ImportPackModel::refuseImport(const QStringList &causes)
{
    m_causes = causes;
    m_context.mixer.play(Cue::Error);
    openDialog("refusal");
}

} // namespace gameverse

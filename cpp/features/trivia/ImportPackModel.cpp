#include "features/trivia/ImportPackModel.h"

#include "features/trivia/PackPreviewModel.h"
#include "services/audio/Mixer.h"
#include "services/text/Translation.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

ImportPackModel::ImportPackModel(const Context &context, PackLibrary &packs)
    : FileChooser(context, "trivia/ImportPack", {"*.csv", "*.tsv", "*.txt"})
    , m_packs(packs)
{}

FileChooser::Reading ImportPackModel::readingOf(const QString &path)
{
    return [this, path](const std::stop_token &stop) -> Sequel {
        return [this, file = PackFile::read(path, {}, stop)] { take(file); };
    };
}

void ImportPackModel::take(const PackFile &file)
{
    if (file.refusal) {
        m_fileName = file.fileName();
        m_cause = translated(file.refusal->reason);
        m_context.mixer.play(Cue::Error);
        openDialog("refusal");
        return;
    }
    connect(&m_context.navigator.push<PackPreviewModel>(m_packs, file), &PackPreviewModel::imported,
            this, [this](const QString &news) {
                goBack();
                Q_EMIT imported(news);
            });
}

} // namespace gameverse

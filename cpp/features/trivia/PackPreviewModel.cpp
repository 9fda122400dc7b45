#include "features/trivia/PackPreviewModel.h"

#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <QPointer>

namespace gameverse {
namespace {

constexpr std::size_t questionsShown = 10;

QString keyOf(PackColumn column)
{
    return QString::number(static_cast<int>(column));
}

QList<ChoiceModel::Option> usesOfAColumn()
{
    using enum PackColumn;
    QList<ChoiceModel::Option> options;
    for (const PackColumn use :
         {Unused, Question, Answer, Wrong, Choice, Key, Category, Difficulty})
        options.append({keyOf(use), translated(nameOf(use))});
    return options;
}

TableRow rowOf(const trivia::Question &question)
{
    QStringList wrong;
    for (const std::string &text : question.wrongAnswers)
        wrong << toQString(text);
    const QString text = toQString(question.text);
    const QString answer = toQString(question.answer);
    return {
        {text, answer, wrong.join('\n')},
        PackPreviewModel::tr("%1 Right: %2. Wrong: %3.").arg(text, answer, Formats::list(wrong))};
}

} // namespace

PackPreviewModel::PackPreviewModel(const Context &context, PackLibrary &packs, PackFile file)
    : ScreenModel(context, "trivia/PackPreview")
    , m_packs(packs)
    , m_file(std::move(file))
{
    m_work.announceWaits(context.announcer, [this] { return tr("Reading %1…").arg(fileName()); });
    m_encoding.offerAfter(m_file.reading->decoding);
    m_header.offer({{"headings", tr("Headings")}, {"question", tr("A question")}});
    m_entities.offer({{"decode", tr("Read as signs")}, {"keep", tr("Keep as written")}});
    connect(&m_encoding, &ChoiceModel::chosen, this, [this] {
        m_options.encoding = m_encoding.key().toStdString();
        readAgain();
    });
    connect(&m_header, &ChoiceModel::chosen, this, [this] {
        m_options.hasHeader = m_header.index() == 0;
        readAgain();
    });
    connect(&m_entities, &ChoiceModel::chosen, this, [this] {
        m_options.decodesEntities = m_entities.index() == 0;
        readAgain();
    });
    show();
}

void PackPreviewModel::close()
{
    m_work.cancel();
}

void PackPreviewModel::readAgain()
{
    m_isReading = true;
    Q_EMIT changed();
    m_work.start([this, path = m_file.path, options = m_options](const std::stop_token &stop,
                                                                 const BackgroundWork::Post &post) {
        post([this, file = PackFile::read(path, options, stop)] {
            m_file = file;
            m_isReading = false;
            m_problem.clear();
            show();
            // With no question yet, the first cells tell a listener whether the encoding is right.
            const auto &columns = file.reading->columns;
            const QString sample = hasQuestions() || columns.empty()
                ? m_questions.all().value(0).spoken
                : tr("%1, such as %2")
                      .arg(translated(columns.front().name), toQString(columns.front().example));
            m_context.announcer.sayOnce(paragraphOf({summary(), sample}));
        });
    });
}

void PackPreviewModel::show()
{
    const PackReading &reading = *m_file.reading;
    QList<TableRow> questions;
    for (std::size_t index = 0; index < std::min(reading.pack.size(), questionsShown); ++index)
        questions << rowOf(reading.pack.at(index));
    m_questions.set(questions);

    QList<TableRow> notes;
    for (const QString &note : translated(reading.faults) + translated(reading.notices))
        notes.append({{note}, note});
    m_notes.set(notes);
    showSettings();
    Q_EMIT changed();
}

void PackPreviewModel::showSettings()
{
    const PackReading &reading = *m_file.reading;
    QList<PackSettingRow> rows;
    if (m_offersEncoding)
        rows.append({tr("Encoding"), {}, &m_encoding});
    if (!reading.isHeaderRecognised)
        rows.append({tr("The first row holds"), {}, &m_header});
    const QList<ChoiceModel::Option> uses = usesOfAColumn();
    for (std::size_t place = 0; place < reading.columns.size(); ++place) {
        const PackReading::Column &column = reading.columns[place];
        ChoiceModel *choice = choiceForColumn(place);
        choice->offer(uses, {keyOf(column.holds)});
        rows.append({translated(column.name), toQString(column.example), choice});
    }
    if (reading.hasEntities || !m_options.decodesEntities)
        rows.append({tr("HTML codes"), {}, &m_entities});
    m_settings.set(rows);
}

ChoiceModel *PackPreviewModel::choiceForColumn(std::size_t place)
{
    if (place == m_columns.size())
        connect(m_columns.emplace_back(new ChoiceModel(this)), &ChoiceModel::chosen, this,
                &PackPreviewModel::assignColumns);
    return m_columns[place];
}

void PackPreviewModel::assignColumns()
{
    m_options.columns.clear();
    for (std::size_t place = 0; place < m_file.reading->columns.size(); ++place)
        m_options.columns.push_back(static_cast<PackColumn>(m_columns[place]->key().toInt()));
    readAgain();
}

// On some systems, names that differ only in case are one file.
QString PackPreviewModel::packName() const
{
    for (const QString &name : m_packs.names()) {
        if (name.compare(m_file.packName(), Qt::CaseInsensitive) == 0)
            return name;
    }
    return m_file.packName();
}

QString PackPreviewModel::summary() const
{
    if (!m_problem.isEmpty())
        return m_problem;
    if (m_file.refusal)
        return translated(m_file.refusal->reason);
    const PackReading &reading = *m_file.reading;
    QStringList sentences{translated(reading.decoding.notice())};
    if (reading.decoding.isInDoubt())
        sentences << tr("If the text looks wrong, choose another encoding.");
    if (hasQuestions())
        sentences << tr("%n question(s) can be imported.", nullptr,
                        static_cast<int>(reading.pack.size()));
    if (hasBadRows())
        sentences << tr("%n row(s) cannot be read.", nullptr, reading.badRows);
    // In the wrong encoding a fault is only a symptom.
    if (!reading.faults.empty() && !reading.decoding.isInDoubt())
        sentences << translated(reading.faults.front());
    if (!hasQuestions())
        sentences << tr("Say what each column holds, or change the file.");
    else if (!reading.notices.empty())
        sentences << tr("See the notes before you import.");
    return paragraphOf(sentences);
}

void PackPreviewModel::accept()
{
    if (isBusy())
        complain(tr("Reading %1…").arg(fileName()));
    else if (!hasQuestions())
        complain(summary());
    else if (m_packs.names().contains(packName()))
        openDialog("replace");
    else
        replace();
}

void PackPreviewModel::replace()
{
    if (isBusy() || !hasQuestions())
        return;
    m_isStoring = true;
    Q_EMIT changed();
    const trivia::Pack &pack = m_file.reading->pack;
    const QString news = tr("%1 is imported, with %n question(s), and chosen for the next game.",
                            nullptr, static_cast<int>(pack.size()))
                             .arg(packName());
    m_packs.add(
        packName(), {m_file.reading, &pack},
        [self = QPointer(this), news, &announcer = m_context.announcer](const QString &problem) {
            // The player may have left the screen meanwhile.
            if (self.isNull())
                announcer.say(problem.isEmpty() ? news : problem);
            else
                self->finishStoring(news, problem);
        });
}

void PackPreviewModel::finishStoring(const QString &news, const QString &problem)
{
    m_isStoring = false;
    m_problem = problem;
    Q_EMIT changed();
    if (problem.isEmpty())
        Q_EMIT imported(news);
    else
        complain(problem);
}

} // namespace gameverse

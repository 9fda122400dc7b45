#include "features/study/NoteWords.h"

#include "services/text/Translation.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

struct Glyph {
    const char *sign;
    Message meaning;
};

const std::map<int, Glyph> &glyphs()
{
    static const std::map<int, Glyph> known{
        {1, {"!", phrase("Notes", "A good move.")}},
        {2, {"?", phrase("Notes", "A mistake.")}},
        {3, {"!!", phrase("Notes", "A brilliant move.")}},
        {4, {"??", phrase("Notes", "A blunder.")}},
        {5, {"!?", phrase("Notes", "An interesting move.")}},
        {6, {"?!", phrase("Notes", "A dubious move.")}},
        {7, {"", phrase("Notes", "A forced move.")}},
        {10, {"", phrase("Notes", "The position is equal.")}},
        {11, {"", phrase("Notes", "The position is equal.")}},
        {13, {"", phrase("Notes", "The position is unclear.")}},
        {14, {"", phrase("Notes", "White is slightly better.")}},
        {15, {"", phrase("Notes", "Black is slightly better.")}},
        {16, {"", phrase("Notes", "White is better.")}},
        {17, {"", phrase("Notes", "Black is better.")}},
        {18, {"", phrase("Notes", "White is winning.")}},
        {19, {"", phrase("Notes", "Black is winning.")}},
        {146, {"", phrase("Notes", "A new move in this opening.")}}};
    return known;
}

/// SGF has properties for the same judgements.
std::vector<int> glyphsOf(const Notes &notes)
{
    static const std::map<std::string_view, int> ofProperty{
        {"TE", 1}, {"BM", 2}, {"IT", 5}, {"DO", 6}, {"DM", 10}, {"UC", 13}, {"GW", 16}, {"GB", 17}};
    std::vector<int> numbers(notes.glyphs.begin(), notes.glyphs.end());
    for (const Property &mark : notes.marks) {
        if (ofProperty.contains(mark.name))
            numbers.push_back(ofProperty.at(mark.name));
    }
    std::erase_if(numbers, [](int number) { return !glyphs().contains(number); });
    return numbers;
}

/// In PGN and PDN only an empty line parts two paragraphs, and commands are for programs.
QString flowing(const std::string &comment, FileFormat format)
{
    static const QRegularExpression wrapOrCommand(R"((?<!\n)\n(?!\n)|\[%[^\[\]]*\])");
    QString text = toQString(comment);
    return format == FileFormat::Sgf ? text : text.replace(wrapOrCommand, " ").trimmed();
}

} // namespace

FileFormat formatOfNotes(const GameEntry &game)
{
    return fileFormatOf(game.key).value_or(FileFormat::Pgn);
}

Message nameOf(TreeNode::Kind kind)
{
    switch (kind) {
    case TreeNode::Kind::NullMove:
        return phrase("Notes", "Null move");
    case TreeNode::Kind::Remark:
        return phrase("Notes", "Remark");
    case TreeNode::Kind::Unplayable:
        return phrase("Notes", "Not playable");
    default:
        return phrase("Notes", "New position");
    }
}

QString signsOf(const Notes &notes)
{
    for (const int number : glyphsOf(notes)) {
        if (const QString sign = glyphs().at(number).sign; !sign.isEmpty())
            return sign;
    }
    return {};
}

QStringList paragraphsOf(const Notes &notes, FileFormat format)
{
    QStringList judgements;
    for (const int number : glyphsOf(notes))
        judgements << translated(glyphs().at(number).meaning);
    QStringList figures;
    const auto addFigure = [&](std::string_view name, const Message &sentence) {
        if (const std::string_view value = valueIn(notes.marks, name); !value.empty())
            figures << translated(sentence.with(std::string(value.substr(0, value.find(',')))));
    };
    addFigure("eval", phrase("Notes", "Evaluation: %1."));
    addFigure("clk", phrase("Notes", "Clock: %1."));
    for (const char *name : {"BL", "WL"})
        addFigure(name, phrase("Notes", "Seconds left: %1."));
    QStringList paragraphs{toQString(valueIn(notes.marks, "N")), paragraphOf(judgements),
                           flowing(notes.leadIn, format), flowing(notes.comment, format),
                           paragraphOf(figures)};
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString describeMarks(const std::vector<BoardMark> &marks, const BoardView &board)
{
    QStringList sentences;
    for (const BoardMark &mark : marks) {
        const std::array<Message, 6> byShape{
            phrase("Notes", "%1 at %2.").with(mark.label),
            phrase("Notes", "Triangle at %1."),
            phrase("Notes", "Square at %1."),
            phrase("Notes", "Circle at %1."),
            phrase("Notes", "Cross at %1."),
            phrase("Notes", "Arrow from %1 to %2.").with(board.find(mark.from)->name)};
        sentences << translated(
            byShape.at(static_cast<std::size_t>(mark.shape)).with(board.find(mark.cell)->name));
    }
    return paragraphOf(sentences);
}

} // namespace gameverse

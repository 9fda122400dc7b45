// The layouts of question packs that quiz programs and teachers use.
#include "core/Text.h"
#include "formats/packs/QuestionPack.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;

namespace {

/// The faults, or else the questions without an empty category or a medium difficulty, and then
/// the notices.
QString outcomeOf(const QString &file)
{
    const auto reading = std::get<PackReading>(readQuestionPack(file.toStdString()));
    if (!reading.faults.empty())
        return testing::english(reading.faults);
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < reading.pack.size(); ++index) {
        const auto [category, difficulty, question, answer, wrong] = reading.pack.at(index);
        std::vector<std::string> cells{category, std::string(keyOf(difficulty)), question, answer,
                                       joined(wrong, "|")};
        std::erase(cells, "");
        std::erase(cells, "medium");
        lines.push_back(joined(cells, "|"));
    }
    return testing::text(joined(lines, " / "))
        + (reading.notices.empty() ? "" : "; " + testing::english(reading.notices));
}

void add(const char *name, const QString &file, const QString &outcome)
{
    QTest::newRow(name) << file << outcome;
}

void addTemplates()
{
    add("Kahoot",
        ",Quiz template,,,,,,\n"
        ",\"Add questions, at least two answers\",,,,,,\n"
        ",Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 "
        "characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,\"Time limit (sec) – "
        "5, 10, 20\",Correct answer(s) - choose at least one\n"
        "1,1+1?,4,3,2,1,20,3\n"
        "2,Bat?,Yes,No,,,20,2\n"
        "3,,,,,,20,\n",
        "1+1?|2|4|3|1 / Bat?|No|Yes");
    add("Quizizz",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct "
        "Answer,Time in seconds,Image Link,Answer explanation\n"
        "\"Text of the question\n"
        "\n"
        "(required)\",Question Type,\"Text for option 1\n"
        "(required)\",Text for option 2,,,,The correct option choice,,,\n"
        "2+1?,Multiple Choice,3,1,2,,,1,30,,It is\n"
        ",Multiple Choice,,,,,,,30,,\n",
        "2+1?|3|1|2");
    add("Blooket",
        "\"Blooket\n"
        "Import Template\",,,,,,,\n"
        "Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n"
        "(Optional)\",\"Answer 4\n"
        "(Optional)\",\"Time Limit (sec)\n"
        "(Max: 300 seconds)\",\"Correct Answer(s)\n"
        "(Only include Answer #)\"\n"
        "1,q,a,b,,d,20,4\n"
        "2,,,,,,,1\n",
        "q|d|a|b");
    add("Gimkit",
        "Gimkit Spreadsheet Import Template,,,,\n"
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer "
        "3 (Optional)\n"
        "q,a,b,,\n",
        "q|a|b");
    add("Open Trivia DB",
        "type,question,correct_answer,incorrect_answers__001,incorrect_answers__002,incorrect_"
        "answers__003\n"
        "boolean,q,False,True,,\n",
        "q|False|True");
    add("Open Trivia DB, by pandas",
        ",question,correct_answer,incorrect_answers\n"
        "0,q,a,\"['b, c', \"\"d's\"\", '&eacute;']\"\n",
        "q|a|b, c|d's|é; HTML codes*");
    add("a list with bars",
        "question,correct_answer,incorrect_answers\n"
        "q,a,\"1,5|c\"\n",
        "q|a|1,5|c; Several choices share a cell*");
    add("options in a list",
        "question,options,answer\n"
        "q,\"[\"\"x\"\",\"\"y\"\"]\",y\n",
        "q|y|x");
}

void addHeadings()
{
    const QString plain = "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n";
    add("letters",
        "Question,B,A,C,Key\n"
        "q,y,x,z,b\n",
        "q|y|x|z");
    add("joined words",
        "questionText,optionA,optionB,correctOption\n"
        "q,x,y,optionB\n",
        "q|y|x");
    add("from nought",
        "question,options/0,options/1,answer\n"
        "q,x,y,1\n",
        "q|y|x");
    add("answer first",
        "Question,Correct answer,Option 2,Option 3\n"
        "q,2,x,y\n",
        "q|2|x|y");
    add("wide brackets",
        "Question,Right（s）,Wrong\n"
        "q,a,b\n",
        "q|a|b");
    add("unnumbered",
        "Question,Right,Wrong,Wrong\n"
        "q,a,b,c\n",
        "q|a|b|c");
    add("Spanish",
        "N.º;PREGUNTA;Opción A;Opción B;Respuesta correcta;Categoría;Nivel de dificultad\n"
        "1;q;x;y;Opción b;Arte;DIFÍCIL\n",
        "Arte|hard|q|y|x");
    add("Spanish wrong answers",
        "Pregunta;Respuesta correcta;Respuesta incorrecta 1;Tema;Dificultad\n"
        "q;a;b;Arte;Media\n",
        "Arte|q|a|b");
    add("Arabic",
        "م,السؤال,الخيار الأول,الخيار الثاني,الخيار (ج),رقم الإجابة الصحيحة,الفئة,مستوى الصعوبة\n"
        "١,q,x,y,z,٣,فن,سهلة\n"
        "٢,r,x,y,z,ب,فن,صَعْب\n",
        "فن|easy|q|z|x|y / فن|hard|r|y|x|z");
    add("Arabic wrong answers",
        "نص السؤال,الاجابة الصحيحة,إجابة خاطئة ٢,إجابة خاطئة ١\n"
        "q,a,c,b\n",
        "q|a|b|c");
    add("two languages",
        "Pregunta,Question,Respuesta,Answer,Incorrecta 1,Wrong 1,Wrong 2,Wrong 3,Answer (notes),A\n"
        "p,q,r,a,i,b,c,d,n,x\n",
        "q|a|b|c|d");
    add("a level", "Pregunta,Respuesta,Falsa,Nivel\nq,a,b,alta\n", "hard|q|a|b");
    add("a school year", "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Level\nq,a,b,c,d,Year 5\n",
        "q|a|b|c|d");
    add("misspelt",
        "Question,Answer,Wrong 1,Wrnog 2\n"
        "q,a,b,c\n",
        "q|a|b; The column \"Wrnog 2\" is not used.");
    add("choices that are headings", plain + "Q stands for?,Question,Answer,Quiz,Query\n",
        "Q stands for?|Question|Answer|Quiz|Query");
    add("a question above the header",
        "q,a,b\n"
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n"
        "r,c,d\n",
        "r|c|d; Row 1: It is above the header*");
}

void addKeys()
{
    const QString keyed = "Question,Option 1,Option 2,Option 3,Option 4,Answer\n";
    add("labels",
        keyed
            + "p,w,x,y,z,(c)\n"
              "q,w,x,y,z,Answer 4\n"
              "r,w,x,y,z,2.0\n"
              "s,w,x,y,z,B) x\n",
        "p|y|w|x|z / q|z|w|x|y / r|x|w|y|z / s|x|w|y|z");
    add("text",
        keyed
            + "q,Rome,Paris,,,PARIS\n"
              "r,True,False,,,F\n",
        "q|Paris|Rome / r|False|True");
    add("lettered choices", keyed + "q,A) Rome,B) Paris,,,Paris\n",
        "q|Paris|Rome; The letters before the choices*");
    add("numbers among labels",
        keyed
            + "q,4,3,2,1,1\n"
              "r,x,y,,,2\n",
        "q|4|3|2|1 / r|y|x; Row 2: \"1\" was taken to name this choice: 4.");
    add("numbers among texts",
        keyed
            + "q,4,3,2,1,1\n"
              "r,6,7,,,7\n",
        "q|1|4|3|2 / r|7|6; Row 2: \"1\" was taken as the text*");
    add("a stray number among texts",
        keyed
            + "q,5,6,7,,3\n"
              "r,6,7,,,7\n",
        "q|7|5|6 / r|7|6; Row 2: \"3\" was taken to name*");
    add("undecided", keyed + "q,4,3,2,1,1\n",
        "Row 2: The answer \"1\" is one choice's text, and another's letter or number. Write "
        "\"Option 4\" or \"Option 1\".");
    add("undecided letters", keyed + "Blood group?,O,A,B,AB,B\n",
        "Row 2: The answer \"B\" is one choice's text*");
    add("both agree", keyed + "q,1,2,3,4,2\n", "q|2|1|3|4");
    add("quantities are no labels",
        keyed
            + "q,w,x,y,z,-2\n"
              "r,w,x,y,z,Lab\n",
        "Row 2: The answer \"-2\" is not one of the choices, nor the letter or number of one. Row "
        "3: The answer \"Lab\"*");
    add("an empty choice", keyed + "q,w,x,,,3\n", "Row 2: The answer \"3\" is not one*");
    add("several",
        keyed
            + "q,w,x,y,z,\"1, 3\"\n"
              "r,w,x,y,z,A y C\n",
        "Row 2: \"1, 3\" names several right answers. A question can have only one. Row 3: \"A y "
        "C\" names several*");
    add("counted from nought",
        keyed
            + "q,w,x,y,z,1\n"
              "r,w,x,y,z,0\n",
        "The answer in row 3 is 0*");
    add("a poll", keyed + "q,w,x,y,z,\n", "Row 2: The cell under \"Answer\" is empty.");
    add("twins", keyed + "q,w,x,w,z,1\n", "Row 2: \"w\" is given twice*");
}

void addRows()
{
    const QString plain = "Question,Answer,Wrong 1,Wrong 2,Wrong 3\n";
    add("true or false alone",
        "Question,Answer\n"
        "p,TRUE\n"
        "q,Falso\n"
        "r,صح\n",
        "p|TRUE|FALSE / q|Falso|Verdadero / r|صح|خطأ");
    add("five choices",
        "Question,A,B,C,D,E,Answer\n"
        "q,v,w,x,y,z,E\n",
        "q|z|v|w|x; Row 2: It has more than four choices.*");
    add("only a number",
        plain
            + "q,a,b\n"
              "2.,,,,\n"
              "3\n",
        "q|a|b");
    add("cut short",
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Category\n"
        "q,a,b,Art\n",
        "q|a|b|Art; Row 2: It has fewer cells*");
    add("entities",
        plain + "&Omega;&#x41;&#146;&#128512;&rsquo;?,R&D; &x;,&#0;&#xD800;,&yuml;&nbsp;&omega;\n",
        "ΩA’😀’?|R&D; &x;|&#0;&#xD800;|ÿ ω; HTML codes*");
}

} // namespace

class PackLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isReadRightlyOrToldOf_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("outcome");
        addTemplates();
        addHeadings();
        addKeys();
        addRows();
    }

    /// A star stands for the rest of a message.
    void isReadRightlyOrToldOf()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, outcome);
        const QString read = outcomeOf(file);
        QCOMPARE(outcome.endsWith('*') ? read.left(outcome.size() - 1) + '*' : read, outcome);
    }
};

QTEST_APPLESS_MAIN(PackLayoutsTest)
#include "PackLayoutsTest.moc"

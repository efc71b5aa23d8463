#include <QCryptographicHash>
#include <nlohmann/json.hpp>

#include "app/application.h"
#include "tests/app/cli/program.h"
#include "tests/support/bounces.h"
#include "tests/support/suite.h"

namespace tactus::app {

class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Program> program;
    std::filesystem::path fixtures = std::filesystem::absolute("app/cli/fixtures");

    [[nodiscard]] Json printedJson() const { return Json::parse(program->out.toStdString()); }

    static void writeClips() {
        for (int i = 0; i < 6; ++i) {
            Program::write(fmt::format("clips/{}/clip.csv", i), testing::bounceTable());
        }
        Program::write("clips/3/clip.csv", "Dear all,\nno data today.\n");
        Program::write("clips/notes.md", "# Notes\n");
    }

private slots:
    void init() {
        program = std::make_unique<Program>();
        Program::write("drop.csv", testing::bounceTable());
    }

    void cleanup() {
        program.reset();
        startHeadlessApplication("en");
    }

    void aDocumentRecordsItsSettingsAndInputs() {
        QCOMPARE(program->run({"impacts", "drop.csv", "--detector", "v2", "--k=7", "--json"}), 0);
        const Json document = printedJson();
        const QByteArray hash = QCryptographicHash::hash(
            QByteArray::fromStdString(testing::bounceTable()), QCryptographicHash::Sha256);
        QCOMPARE(document["schema"].get<std::string>(), "tactus.impacts/1");
        QCOMPARE(document["settings"]["k"].get<double>(), 7.0);
        QCOMPARE(document["inputs"][0]["sha256"].get<std::string>(), hash.toHex().toStdString());
    }

    void aLongListIsPrintedAsItIsSaved() {
        constexpr int turns = 4200;
        std::string zigzag = "t,x,y\n";
        for (int i = 0; i < 10 * turns + 5; ++i) {
            zigzag += fmt::format("{},0,{}\n", i, std::abs((i % 20) - 10));
        }
        Program::write("zigzag.csv", zigzag);
        QCOMPARE(program->run({"impacts", "zigzag.csv", "--json", "-o", "zigzag.jsonl"}), 0);
        QVERIFY(program->out == Program::read("zigzag.jsonl"));
        QCOMPARE(printedJson()["events"].size(), turns);
    }

    void anEarlierResultServesAsSettings() {
        QCOMPARE(
            program->run({"impacts", "drop.csv", "--detector", "v2", "--k=7", "-o", "first.json"}),
            0);
        QCOMPARE(
            program->run({"impacts", "drop.csv", "--settings", "first.json", "--k=9", "--json"}),
            0);
        QCOMPARE(printedJson()["settings"]["detector"].get<std::string>(), "v2");
        QCOMPARE(printedJson()["settings"]["k"].get<double>(), 9.0);
        QCOMPARE(program->run({"spans", "drop.csv", "--settings", "first.json"}), 1);
    }

    void badUsageIsStatusTwoAndBadInputIsOne() {
        for (const char* option :
             {"--k=soft", "--detector=best", "--nothing", "--output=a.doc", "--jobs=0"}) {
            QVERIFY2(program->run({"impacts", "drop.csv", option}) == 2 && program->out.isEmpty(),
                     option);
        }
        QCOMPARE(program->run({"impacts"}), 2);
        QCOMPARE(program->run({"impacts", "absent.csv"}), 1);
        QVERIFY(program->err.contains("absent.csv"));
    }

    void standardInputIsRead() {
        QCOMPARE(program->run({"impacts", "-", "--json"}, testing::bounceTable()), 0);
        QCOMPARE(printedJson()["events"].size(), testing::dropBounces);
    }

    void anInputIsNeverOverwritten() {
        QCOMPARE(program->run({"impacts", "drop.csv", "-o", "./drop.csv"}), 1);
        Program::write("second.csv", testing::bounceTable());
        for (int attempt = 0; attempt < 2; ++attempt) {
            QCOMPARE(program->run({"impacts", ".", "-o", "drop.csv"}), 1);
        }
        QCOMPARE(program->run({"impacts", ".", "-o", "all.csv"}), 0);
        QCOMPARE(program->run({"impacts", ".", "-o", "all.csv", "-o", "drop.csv"}), 1);
        QCOMPARE(Program::read("drop.csv").toStdString(), testing::bounceTable());
    }

    void namesStayText() {
        Program::write("odd.csv", "t,=1+1<b>\x1b[2J_x,=1+1<b>\x1b[2J_y\n" + testing::bounceRows());
        QCOMPARE(program->run({"impacts", "odd.csv", "-o", "out.csv", "-o", "out.html"}), 0);
        QVERIFY(Program::read("out.csv").contains("'=1+1<b>"));
        QVERIFY(Program::read("out.html").contains("=1+1&lt;b&gt;") &&
                !Program::read("out.html").contains("<b>"));
        QCOMPARE(program->run({"impacts", "odd.csv"}), 0);
        QVERIFY(program->out.contains("=1+1") && !program->out.contains('\x1b'));
    }

    void aReportStandsAloneAndLeadsWithTheAnswer() {
        QCOMPARE(program->run({"impacts", "drop.csv", "-o", "report.html"}), 0);
        const QString page = Program::read("report.html");
        const auto answer = page.indexOf(program->out.section('\n', 0, 0));
        QVERIFY(0 < answer && answer < page.indexOf("<img") &&
                page.indexOf("<img") < page.indexOf("<table"));
        QCOMPARE(page.count("src=\""), page.count("src=\"data:"));
        QVERIFY(page.contains("SHA-256") && page.contains("Made with Tactus"));
    }

    void wordsAndNumbersFollowTheLanguageButJsonDoesNot() {
        QCOMPARE(program->run({"impacts", "drop.csv", "--json"}), 0);
        const QString english = program->out;
        QCOMPARE(program->run({"impacts", "drop.csv", "--language", "de"}), 0);
        QVERIFY2(program->out.contains("Zeit") && program->out.contains("1,94"),
                 qPrintable(program->out));
        QCOMPARE(program->run({"impacts", "drop.csv", "--language", "de", "--json"}), 0);
        QCOMPARE(program->out, english);
    }

    void aBatchGoesOnPastABadFile() {
        writeClips();
        QCOMPARE(program->run({"impacts", "clips", "-o", "all.csv"}), 1);
        QVERIFY(program->err.contains("clips/3/clip.csv") && program->out.contains("5 of 6"));
        QCOMPARE(Program::read("all.csv").count("clip.csv"), 5 * qsizetype(testing::dropBounces));
    }

    void anEarlierBatchIsNeitherReadAsDataNorLostToAFailedOne() {
        writeClips();
        program->run({"impacts", "clips", "-o", "clips/all.csv"});
        const QString earlier =
            Program::read("clips/all.csv") + Program::read("clips/all.csv.done");
        program->run({"impacts", "clips", "-o", "again.html"});
        QVERIFY(program->out.contains("5 of 6") && Program::read("again.html").contains("SHA-256"));
        QCOMPARE(program->run({"impacts", "no.csv", "nor.csv", "-o", "clips/all.csv"}), 1);
        QCOMPARE(Program::read("clips/all.csv") + Program::read("clips/all.csv.done"), earlier);
    }

    void aBatchDoesNotDependOnItsThreads() {
        writeClips();
        program->run({"impacts", "clips", "--json", "--jobs", "1"});
        const QString alone = program->out;
        program->run({"impacts", "clips", "--json", "--jobs", "5"});
        QCOMPARE(program->out, alone);
        QCOMPARE(alone.count('\n'), 5);
    }

    void aResumedBatchRedoesOnlyWhatHasChanged() {
        writeClips();
        program->run({"impacts", "clips", "-o", "clips/all.csv"});
        Program::write("clips/3/clip.csv", testing::bounceTable());
        const QString journal = Program::read("clips/all.csv.done");
        Program::write("clips/all.csv.done", journal.toStdString() + "{\"key\": \"cut sh");
        QCOMPARE(program->run({"impacts", "clips", "-o", "clips/all.csv", "--skip-done"}), 0);
        QCOMPARE(Program::read("clips/all.csv.done").count("\"table\""), 6);
        const QString resumed = Program::read("clips/all.csv");
        QCOMPARE(program->run({"impacts", "clips", "-o", "clips/all.csv"}), 0);
        QCOMPARE(resumed, Program::read("clips/all.csv"));

        QCOMPARE(
            program->run({"impacts", "clips", "-o", "clips/all.csv", "--skip-done", "--k", "9"}),
            0);
        QCOMPARE(Program::read("clips/all.csv.done").count("\"table\""), 12);
    }

    void aProjectOfFormatOneStillOpens() {
        std::filesystem::copy(fixtures / "format-1.tactus", "lesson.tactus");
        QCOMPARE(program->run({"report", "lesson.tactus", "--json"}), 0);
        QCOMPARE(printedJson()["settings"]["k"].get<double>(), 9.0);
        QCOMPARE(printedJson()["events"].size(), testing::dropBounces - 1);
    }

    void aPresetOfFormatOneStillApplies() {
        QCOMPARE(program->run(
                     {"impacts", "drop.csv", "--settings", fixtures / "preset-1.json", "--json"}),
                 0);
        QCOMPARE(printedJson()["settings"]["k"].get<double>(), 6.5);
    }

    void theManualAndCompletionKnowEveryOption() {
        for (const char* command : {"manual", "completion"}) {
            QCOMPARE(program->run({command}), 0);
            QVERIFY(program->out.remove('\\').contains("--wall-velocity") &&
                    program->out.contains("--export-aligned"));
        }
    }
};

TACTUS_SUITE(CommandsTest)

}  // namespace tactus::app

#include "commands_test.moc"

#include <QProcess>
#include <nlohmann/json.hpp>

#include "app/workspace/paths.h"
#include "tests/app/window/driver.h"
#include "tests/support/bounces.h"
#include "tests/support/suite.h"
#include "widgets/panels/video_view.h"

namespace tactus::app {
namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitCode() == 0 ? process.readAllStandardOutput()
                                                                  : "failed";
}

/// Two legs under a trunk, in centimetres. After a second the whole figure slides on for two.
std::string slidingFigure() {
    const auto joint = [](const std::string& name, const std::string& offset,
                          const std::string& inner) {
        return fmt::format(
            "JOINT {}\n{{\nOFFSET {}\nCHANNELS 3 Zrotation Xrotation Yrotation\n{}}}\n", name,
            offset, inner);
    };
    const std::string end = "End Site\n{\nOFFSET 0 0 12\n}\n";
    const auto leg = [&](const std::string& side, const std::string& offset) {
        return joint(side + "UpLeg", offset,
                     joint(side + "Leg", "0 -43 0", joint(side + "Foot", "0 -43 0", end)));
    };
    std::string text =
        "HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 3 Xposition Yposition Zposition\n" +
        leg("Left", "9 0 0") + leg("Right", "-9 0 0") +
        joint("Neck", "0 52 0", joint("Head", "0 16 0", end)) +
        "}\nMOTION\nFrames: 600\nFrame Time: 0.0166667\n";
    for (int frame = 0; frame < 600; ++frame) {
        text += fmt::format("0 88 {} {}\n", std::clamp(frame - 240, 0, 60),
                            fmt::join(std::vector<int>(24), " "));
    }
    return text;
}

}  // namespace

/// Whole tasks, from the files that a user arrives with to the ones that they leave with.
class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherMeasuresRestitutionAndHandsOutAPdf() {
        Driver teacher;
        const QString rows = QString::fromStdString(testing::bounceRows('\t')).replace('.', ',');
        teacher.answerFileDialog(
            teacher.write("ball.txt", "mass_A\nt\tx\ty\n" + rows.toStdString()));
        teacher.clickText("Open files");
        QVERIFY(teacher.answer().startsWith("4 contacts"));
        teacher.clickRow(3);
        teacher.clickText("Reject");
        QVERIFY2(teacher.answer().startsWith("3 contacts"), qPrintable(teacher.answer()));
        const QString restitution =
            QRegularExpression("0[.][0-9]+").match(teacher.answer()).captured();
        QCOMPARE_NEAR(restitution.toDouble(), testing::dropRestitution, 0.002);

        teacher.answerFileDialog(teacher.path("handout"));
        teacher.press("Alt+F, E, R");
        const QString handout = outputOf("pdftotext", {qtPath(teacher.path("handout.pdf")), "-"});
        QVERIFY2(handout.simplified().contains(teacher.answer()), qPrintable(handout));
        QVERIFY(handout.contains("Time (s)") && handout.contains("mass_A") &&
                handout.contains("reject"));
    }

    void anAnimatorSplitsAWalkingPlantAndExportsTheScript() {
        Driver animator;
        animator.drop({animator.write("slide.bvh", slidingFigure())});
        QTest::keyClick(animator.find("setting-method"), Qt::Key_Down);
        animator.settle();
        animator.clickText("Audit");
        QCOMPARE(animator.table().rows.size(), 2U);
        animator.clickRow(0);
        const double found = animator.view().cursor();
        QVERIFY2(found > 3.9 && found < 5.1, qPrintable(QString::number(found)));
        animator.clickText("Split");

        animator.answerFileDialog(animator.path("take"));
        animator.press("Ctrl+S");
        animator.press("Ctrl+N");
        QVERIFY(!animator.workspace.current());
        animator.click(animator.find("recent"));
        QCOMPARE(animator.workspace.projectFile().filename().string(), "take.tactus");
        animator.answerFileDialog(animator.path("script"));
        animator.press("Alt+F, E, J");

        const Json spans = Json::parse(animator.read("script.json").toStdString()).at("spans");
        QCOMPARE(spans.size(), 3U);
        QCOMPARE(std::ranges::count_if(
                     spans, [](const Json& span) { return span.value("manual", false); }),
                 2);
        QCOMPARE_NEAR(spans.back().at("t0").get<double>(), found, 0.05);
    }

    void anEditorFindsTheVideoThatWasCut() {
        Driver editor;
        Paths videos;
        for (std::filesystem::path file : editor.example("sync", "six-phones-cut")) {
            const QString sound = qtPath(file);
            videos.push_back(file.replace_extension("mkv"));
            QCOMPARE(outputOf("ffmpeg", {"-v", "error", "-i", sound, "-f", "lavfi", "-i",
                                         "testsrc=s=96x54:r=25:d=4", "-c:v", "mpeg4", "-c:a",
                                         "flac", qtPath(file)}),
                     "");
        }
        editor.drop(videos);
        editor.clickText("Scene");
        editor.enter(editor.find("setting-event-separation"), "18.3");
        QVERIFY2(editor.answer().contains("phone4") && editor.answer().contains("cut"),
                 qPrintable(editor.answer()));

        editor.click(editor.figure("waveforms"));
        const auto cameras = editor.window.findChildren<widgets::VideoView*>();
        QCOMPARE(cameras.size(), 6);
        QVERIFY(std::ranges::all_of(
            cameras, [](const auto* camera) { return camera->frame().width() == 96; }));

        editor.answerFileDialog(editor.path("verdict.html"));
        editor.press("Alt+F, E, R");
        QVERIFY(QString(editor.read("verdict.html")).contains(editor.answer().toHtmlEscaped()));
    }
};

TACTUS_SUITE(TasksTest)

}  // namespace tactus::app

#include "tasks_test.moc"

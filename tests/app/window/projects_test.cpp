#include <sys/wait.h>
#include <unistd.h>

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <csignal>
#include <nlohmann/json.hpp>

#include "app/run/document.h"
#include "app/workspace/paths.h"
#include "app/workspace/recovery.h"
#include "tests/app/window/driver.h"
#include "tests/support/bounces.h"
#include "tests/support/suite.h"

namespace tactus::app {

class ProjectsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user;

    void openAndRejectOne() {
        user->drop({user->write("drop.csv", testing::bounceTable())});
        user->clickRow(1);
        user->press("Del");
    }

    void saveAndClose() {
        user->answerFileDialog(user->path("lesson"));
        user->press("Ctrl+S");
        user->press("Ctrl+N");
    }

    [[nodiscard]] std::size_t eventCount() const {
        return Json::parse(documentText(*user->workspace.current()->result(), true))
            .at("events")
            .size();
    }

    void answerPrompt(QMessageBox::StandardButton button) {
        user->answerDialog([button](QDialog& prompt) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(&prompt)->button(button), Qt::LeftButton);
        });
    }

    /// Another window opens the saved project, rejects a second event and saves.
    QByteArray correctInAnotherWindow() {
        Driver other;
        other.drop({user->path("lesson.tactus")});
        other.clickRow(2);
        other.press("Del");
        other.press("Ctrl+S");
        return user->read("lesson.tactus");
    }

    /// Returns what the other window saved.
    QByteArray editInTwoWindows() {
        openAndRejectOne();
        saveAndClose();
        user->drop({user->path("lesson.tactus")});
        const QByteArray theirs = correctInAnotherWindow();
        user->settle();
        user->enter(user->find("setting-k"), "9");
        return theirs;
    }

    void answerConflict(const QString& label, const std::function<void()>& next = {}) {
        user->answerDialog([label, next](QDialog& prompt) {
            for (QPushButton* button : prompt.findChildren<QPushButton*>()) {
                if (button->text().remove('&').startsWith(label)) {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
            if (next) {
                next();
            }
        });
    }

    [[nodiscard]] double savedThreshold(const std::string& name) const {
        return io::readProject(user->path(name)).items.at(0).settings.number("k");
    }

    void choosePreset(const QString& action) {
        QMenu* menu = user->find<QToolButton>("presets")->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction*>(action)).center());
        user->settle();
    }

private slots:
    void init() { user = std::make_unique<Driver>(); }
    void cleanup() { user.reset(); }

    void badInputLeavesOpenWorkUntouched() {
        openAndRejectOne();
        const io::Project before = user->workspace.project();
        user->drop({user->write("typo.csv", "t,x,y\n0,0,1\n0.1,0,1\n0.2,0,O.9\n0.3,0,0.8\n")});
        QVERIFY2(user->notices().contains("typo.csv, line 4") && user->notices().contains("O.9"),
                 qPrintable(user->notices()));
        QVERIFY(user->workspace.project() == before);
        QCOMPARE(user->workspace.history().count(), 2);
    }

    void anAmbiguousTableGetsAPreviewThatTheProjectRemembers() {
        std::string rows = "first,second,third\n" + testing::bounceRows();
        user->answerDialog([](QDialog& preview) {
            const auto roles = preview.findChildren<QComboBox*>(QRegularExpression("^role"));
            for (int column = 0; column < 3; ++column) {
                for (int presses = 0; presses < 20 && roles[column]->currentData().toString() !=
                                                          QString("txy"[column]);
                     ++presses) {
                    QTest::keyClick(roles[column], Qt::Key_Up);
                }
            }
            QTest::mouseClick(preview.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        user->drop({user->write("odd.csv", rows)});
        QTRY_VERIFY2(user->workspace.current(), qPrintable(user->notices()));
        user->settle();
        saveAndClose();
        user->drop({user->path("lesson.tactus")});
        QCOMPARE(eventCount(), testing::dropBounces);
    }

    void unsavedWorkIsAskedAbout() {
        openAndRejectOne();
        answerPrompt(QMessageBox::Cancel);
        user->press("Ctrl+Q");
        QVERIFY(user->window.isVisible());
        answerPrompt(QMessageBox::Cancel);
        user->press("Ctrl+W");
        QCOMPARE(user->workspace.documents().size(), 1U);
        answerPrompt(QMessageBox::Discard);
        user->press("Ctrl+N");
        QVERIFY(user->workspace.documents().empty());
    }

    void whatAnotherWindowSavedIsOverwrittenOnlyOnRequest() {
        const QByteArray theirs = editInTwoWindows();
        user->answerDialog([](QDialog& prompt) { QTest::keyClick(&prompt, Qt::Key_Escape); });
        user->press("Ctrl+S");
        QCOMPARE(user->read("lesson.tactus"), theirs);
        QVERIFY(user->workspace.hasUnsavedWork());
        answerConflict("Overwrite");
        user->press("Ctrl+S");
        QCOMPARE(savedThreshold("lesson.tactus"), 9.0);

        // The window's own save is no reason to ask again.
        user->enter(user->find("setting-k"), "8");
        answerConflict("Cancel");
        user->press("Ctrl+S");
        QCOMPARE(savedThreshold("lesson.tactus"), 8.0);
    }

    void saveAsKeepsTheWorkOfBothWindows() {
        const QByteArray theirs = editInTwoWindows();
        answerConflict("Save as", [this] { user->answerFileDialog(user->path("mine")); });
        user->press("Ctrl+S");
        QCOMPARE(user->read("lesson.tactus"), theirs);
        QCOMPARE(savedThreshold("mine.tactus"), 9.0);
        QVERIFY(!user->workspace.hasUnsavedWork());
    }

    void aCancelledOverwriteKeepsTheWindowOpen() {
        const QByteArray theirs = editInTwoWindows();
        answerConflict("Save", [this] { answerConflict("Cancel"); });
        user->press("Ctrl+Q");
        QVERIFY(user->window.isVisible() && user->workspace.hasUnsavedWork());
        QCOMPARE(user->read("lesson.tactus"), theirs);
    }

    void recoveredWorkAsksBeforeItReplacesItsProject() {
        const QByteArray theirs = editInTwoWindows();
        io::Project copy = user->workspace.project();
        copy.recoveryOf = user->path("lesson.tactus");
        const auto abandoned = userFolder("recovery") / "abandoned.tactus";
        io::writeProject(abandoned, copy);
        user->workspace.load({}, {});
        user->window.files().offerRecovery();
        user->settle();
        user->clickText("Recover");
        std::filesystem::remove(abandoned);
        answerConflict("Cancel");
        user->press("Ctrl+S");
        QCOMPARE(user->read("lesson.tactus"), theirs);
        QVERIFY(user->workspace.hasUnsavedWork());
    }

    void aDeletedProjectIsSavedWithoutAQuestion() {
        editInTwoWindows();
        std::filesystem::remove(user->path("lesson.tactus"));
        answerConflict("Cancel");
        user->press("Ctrl+S");
        QCOMPARE(savedThreshold("lesson.tactus"), 9.0);
    }

    void aCorrectionSurvivesAChangeOfSettings() {
        openAndRejectOne();
        user->enter(user->find("setting-k"), "9");
        QCOMPARE(user->settings().number("k"), 9.0);
        QCOMPARE(eventCount(), testing::dropBounces - 1);
    }

    void aMovedFileIsFoundByItsContent() {
        openAndRejectOne();
        saveAndClose();
        std::filesystem::create_directory(user->path("data"));
        std::filesystem::rename(user->path("drop.csv"), user->path("data/renamed.csv"));
        user->drop({user->path("lesson.tactus")});
        QCOMPARE(user->workspace.current()->request().files.front().filename().string(),
                 "renamed.csv");
        QCOMPARE(eventCount(), testing::dropBounces - 1);
    }

    void aLostFileIsLocatedByTheUser() {
        openAndRejectOne();
        saveAndClose();
        const Driver elsewhere;
        elsewhere.write("drop.csv", testing::bounceTable());
        std::filesystem::remove(user->path("drop.csv"));
        user->drop({user->path("lesson.tactus")});
        user->answerFileDialog(elsewhere.path("drop.csv"));
        user->clickText("Locate");
        QCOMPARE(eventCount(), testing::dropBounces - 1);
    }

    void aChangedInputIsNoticedAndReloaded() {
        user->drop({user->write("drop.csv", testing::bounceTable())});
        const std::string table = testing::bounceTable();
        user->write("drop.csv", table.substr(0, table.find("\n1.7") + 1));
        QTRY_VERIFY(user->notices().contains("drop.csv has changed"));
        user->settle();
        user->clickText("Reload");
        QCOMPARE(eventCount(), 2U);
    }

    void aResultCarriesTheHashOfWhatWasRead() {
        user->drop({user->write("drop.csv", testing::bounceTable())});
        user->write("drop.csv", "# A later take\n" + testing::bounceTable());
        user->enter(user->find("setting-k"), "9");
        QVERIFY(user->workspace.current()->result()->inputs.front() ==
                io::recordOf(user->path("drop.csv"), Progress()));
    }

    void aTypedValueIsSavedWithoutReturn() {
        openAndRejectOne();
        user->click(user->find("setting-k"));
        QTest::keyClicks(user->find("setting-k"), "7");
        saveAndClose();
        QCOMPARE(io::readProject(user->path("lesson.tactus")).items.at(0).settings.number("k"),
                 7.0);
    }

    void aProjectFromANewerVersionIsRefusedAndKept() {
        openAndRejectOne();
        const std::string newer = R"({"schema": "tactus.project/2", "things": []})";
        user->drop({user->write("newer.tactus", newer)});
        QVERIFY(user->notices().contains("newer version"));
        QCOMPARE(user->read("newer.tactus").toStdString(), newer);
        QCOMPARE(eventCount(), testing::dropBounces - 1);
    }

    void aSaveThatIsKilledLeavesAWholeProject() {
        openAndRejectOne();
        saveAndClose();
        const io::Project saved = io::readProject(user->path("lesson.tactus"));
        for (int microseconds = 0; microseconds < 4000; microseconds += 400) {
            const pid_t saver = fork();
            if (saver == 0) {
                while (true) {
                    io::writeProject(user->path("lesson.tactus"), saved);
                }
            }
            QVERIFY(saver > 0);
            usleep(microseconds);
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            QVERIFY(io::readProject(user->path("lesson.tactus")) == saved);
        }
    }

    void workIsRecoveredAfterACrash() {
        {
            const Recovery running(user->workspace);
            openAndRejectOne();
            const QDir copies(qtPath(userFolder("recovery")), "*.tactus");
            QTRY_COMPARE(QDir(copies.path(), "*.tactus").count(), 1U);
            QVERIFY(Recovery::abandonedCopies().empty());
            // A crash leaves the copy, and no living owner of its lock.
            QFile::copy(copies.entryInfoList().front().filePath(),
                        copies.filePath("crashed.tactus"));
        }
        user->workspace.load({}, {});
        user->window.files().offerRecovery();
        user->settle();
        user->clickText("Recover");
        QCOMPARE(eventCount(), testing::dropBounces - 1);
        QVERIFY(user->workspace.hasUnsavedWork());
    }

    void aPresetCarriesTheMethodButNotTheCorrections() {
        openAndRejectOne();
        user->enter(user->find("setting-k"), "9");
        user->answerText("My / lab");
        choosePreset("save-preset");
        user->drop({user->write("other.csv", testing::bounceTable())});
        choosePreset("preset-My / lab");
        QCOMPARE(user->settings().number("k"), 9.0);
        QCOMPARE(eventCount(), testing::dropBounces);
    }

    void theCopiedCommandLineGivesTheSameResult() {
        user->drop({user->write("it's $HOME `x`.csv", testing::bounceTable())});
        user->enter(user->find("setting-k"), "7.123456789");
        user->clickRow(2);
        user->answerText("a \"quoted\" note; $(true)");
        user->click(user->window.documentView()->results().findChild<QToolBar*>()->widgetForAction(
            user->find<QAction>("annotate")));
        user->press("Ctrl+Shift+C");

        QProcess shell;
        const QString program = QCoreApplication::applicationDirPath() + "/../";
        shell.start("sh", {"-c", program + QGuiApplication::clipboard()->text() + " --json"});
        QVERIFY(shell.waitForFinished());
        const std::string printed = shell.readAllStandardOutput().toStdString();
        QVERIFY(printed.find("quoted") != std::string::npos);
        QCOMPARE(printed, documentText(*user->workspace.current()->result(), true));
    }
};

TACTUS_SUITE(ProjectsTest)

}  // namespace tactus::app

#include "projects_test.moc"

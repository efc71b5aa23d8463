#include <QFileDialog>
#include <QSemaphore>
#include <nlohmann/json.hpp>

#include "io/output_file.h"
#include "tests/app/window/driver.h"
#include "tests/support/suite.h"

namespace tactus::app {
namespace {

class Echo : public Outcome {
public:
    explicit Echo(double value) : value_(value) {}
    [[nodiscard]] Json document() const override { return {{"value", value_}}; }
    [[nodiscard]] layout::Layout layOut(const layout::View& /*view*/,
                                        const Progress& /*progress*/) const override {
        return {.answer = Text::number(value_)};
    }

private:
    double value_;
};

/// An analysis that takes as long as the test likes: each run needs one permit.
struct Gate {
    QSemaphore permits;
    std::atomic<int> runs = 0;
    bool heedsCancel = true;
    Analysis analysis;

    Gate();
    [[nodiscard]] Request request() const {
        return {&analysis, {}, completed({}, analysis.settings)};
    }
};

class GatedSession : public Session {
public:
    explicit GatedSession(Gate& gate) : gate_(gate) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        ++gate_.runs;
        while (!gate_.permits.tryAcquire(1, 2)) {
            if (gate_.heedsCancel) {
                progress.report(0.5);
            }
        }
        return std::make_shared<Echo>(settings.number("value"));
    }

private:
    Gate& gate_;
};

Gate::Gate()
    : analysis{.command = "info",
               .title = Text::verbatim("Gated"),
               .settings = {{.name = "value", .initial = 1.0}},
               .open = [this](const Paths&) { return std::make_unique<GatedSession>(*this); }} {}

}  // namespace

class JobsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Gate> gate;
    std::unique_ptr<Driver> user;

    void openAndFinish() {
        gate->permits.release();
        user->workspace.tryToOpen(gate->request());
        user->settle();
    }

    void setValue(double value) {
        user->window.documentView()->apply(
            {"Set", [value](Settings& settings) { settings.set("value", value); }});
    }

private slots:
    void init() {
        gate = std::make_unique<Gate>();
        user = std::make_unique<Driver>();
    }
    void cleanup() { user.reset(); }

    void cancelEndsALongJobAndKeepsOtherWork() {
        openAndFinish();
        user->workspace.tryToOpen(gate->request());
        QTRY_VERIFY(user->find("cancel")->isVisible());
        QTest::qWait(1);
        user->click(user->find("cancel"));
        QCOMPARE(user->workspace.documents().size(), 1U);
        QCOMPARE(user->answer(), "1");
        QCOMPARE(user->workspace.history().count(), 1);
    }

    void aStaleResultNeverLands() {
        openAndFinish();
        gate->heedsCancel = false;
        QStringList landed;
        connect(&user->view(), &widgets::SharedView::presented, this,
                [&] { landed << user->answer(); });
        setValue(2);
        QTRY_COMPARE(gate->runs.load(), 2);
        setValue(3);
        setValue(4);
        gate->permits.release(2);
        user->settle();
        QCOMPARE(landed, QStringList{"4"});
        QCOMPARE(gate->runs.load(), 3);
    }

    void selectingDoesNotAnalyseAgain() {
        openAndFinish();
        user->view().select("anything");
        user->settle();
        QCOMPARE(gate->runs.load(), 1);
    }

    void closingADocumentDuringItsJobCanBeUndone() {
        openAndFinish();
        openAndFinish();
        setValue(2);
        user->press("Ctrl+W");
        QCOMPARE(user->answer(), "1");
        gate->permits.release();
        user->press("Ctrl+Z");
        QCOMPARE(user->answer(), "2");
    }

    void closingTheWindowWaitsForAnExport() {
        const auto work = [this, target = user->path("late.txt")](const Progress&) {
            gate->permits.acquire();
            io::writeFile(target, {}, "whole");
            return Job::Landing();
        };
        user->workspace.jobs().start(
            {.label = "Writing", .receiver = this, .work = work, .mustFinish = true});
        user->window.close();
        const bool stayedOpen = user->window.isVisible();
        gate->permits.release();
        QVERIFY(stayedOpen);
        QTRY_VERIFY(!user->window.isVisible());
        QCOMPARE(user->read("late.txt"), "whole");
    }

    void quittingWaitsForAnExportThatAwaitsItsResult() {
        user->workspace.tryToOpen(gate->request());
        user->answerFileDialog(user->path("result.json"));
        QTest::keySequence(user->window.windowHandle(), QKeySequence("Alt+F, E, J"));
        user->window.close();
        gate->permits.release();
        QTRY_VERIFY(!user->window.isVisible());
        QVERIFY(user->read("result.json").contains("value"));
    }

    void anItemMayGoWhileItsExportDialogIsOpen() {
        user->workspace.tryToOpen(gate->request());
        user->answerDialog([this](QDialog& dialog) {
            user->workspace.cancelJobs();
            QTRY_VERIFY(!user->workspace.current());
            gate->permits.release();
            qobject_cast<QFileDialog*>(&dialog)->selectFile(
                QString::fromStdString(user->path("late.json")));
            dialog.accept();
        });
        user->press("Alt+F, E, J");
        QVERIFY(!user->workspace.current());
    }

    void anExportWaitsForTheLatestSettings() {
        openAndFinish();
        setValue(2);
        user->answerFileDialog(user->path("result.json"));
        QTest::keySequence(user->window.windowHandle(), QKeySequence("Alt+F, E, J"));
        gate->permits.release();
        user->settle();
        QCOMPARE(Json::parse(user->read("result.json").toStdString()).at("value").get<double>(),
                 2.0);
    }
};

TACTUS_SUITE(JobsTest)

}  // namespace tactus::app

#include "jobs_test.moc"

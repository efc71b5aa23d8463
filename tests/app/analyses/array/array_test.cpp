#include "app/analyses/array/array.h"

#include <QTemporaryDir>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "analysis/core/error.h"
#include "io/output_file.h"
#include "tests/support/suite.h"

namespace tactus::app {
namespace {

Settings settingsWith(const std::map<std::string, Value>& values) {
    Settings settings;
    for (const auto& [name, value] : values) {
        settings.set(name, value);
    }
    return completed(settings, arrayAnalysis().settings);
}

std::shared_ptr<const Outcome> outcomeOf(const Paths& files, const Settings& settings) {
    return arrayAnalysis().open(files)->run(settings, Progress(1));
}

QString refusalOf(const Paths& files, const std::map<std::string, Value>& values) {
    try {
        outcomeOf(files, settingsWith(values));
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

/// Applies the action on offer for a selection, as the window does.
void act(Settings& settings, const layout::Key& key, const std::string& id,
         const std::string& text = {}) {
    const auto actions = outcomeOf({}, settings)->layOut({.selection = key}, Progress(1)).actions;
    const auto action = std::ranges::find(actions, id, &layout::Action::id);
    QVERIFY(action != actions.end());
    action->apply(settings, {.text = text});
}

}  // namespace

class ArrayTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] std::filesystem::path path(const char* name) const {
        return folder_.filePath(name).toStdString();
    }

    [[nodiscard]] std::filesystem::path fileWith(const char* name, const std::string& text) const {
        io::writeFile(path(name), {}, text);
        return path(name);
    }

    [[nodiscard]] Paths example(std::size_t index) const {
        return arrayAnalysis().examples.at(index).write(path("."));
    }

private slots:
    void theMicrophonesHearSoundAndItsEcho() {
        const Paths files = example(0);
        QCOMPARE(arrayAnalysis().suits(files.front()), Suitability::Likely);
        const Json document = outcomeOf(files, settingsWith({}))->document();
        QCOMPARE_NEAR(document["velocity"].get<double>(), 343, 0.3);
        QCOMPARE(document["units"].get<std::string>(), "m");
        QCOMPARE(document["sensors"][5]["state"].get<std::string>(), "reversed");
        QCOMPARE(document["pulses"].size(), 2);
        QCOMPARE_NEAR(document["pulses"][1]["velocity"].get<double>(), -343, 1);
    }

    void theSwitchShowsWhyStepsAreDifferentiated() {
        const Paths files = example(1);
        QCOMPARE_NEAR(outcomeOf(files, settingsWith({}))->document()["velocity"].get<double>(), 2,
                      0.01);
        const auto off = outcomeOf(files, settingsWith({{"differentiate", "off"}}));
        QCOMPARE(off->document()["status"].get<std::string>(), "no-pulse");
        const layout::Layout layout = off->layOut({}, Progress(1));
        QVERIFY(QString::fromStdString(layout.answer.str()).contains("differentiation"));
        QCOMPARE(layout.figures.back().id, "votes");
    }

    void aMadeDriveIsWrittenAndFollowed() {
        const auto made = outcomeOf({}, settingsWith({{"make", "spaced_8"}, {"velocity", "2,-5"}}));
        made->write("csv", path("drive.csv"), {}, Progress(1));
        std::ifstream rows(path("drive.csv"));
        std::stringstream lines;
        arrayAnalysis().follow(settingsWith({{"built-in", "spaced_8"}}), rows, lines);
        std::string line;
        for (const double velocity : {2, -5}) {
            QVERIFY(std::getline(lines, line).good());
            QCOMPARE_NEAR(Json::parse(line)["velocity"].get<double>(), velocity, 1e-3);
        }
        QVERIFY(!std::getline(lines, line));
    }

    void aCustomSubstrateComesFromJson() {
        const auto file = fileWith(
            "line.json", R"({"positions": [0, 0.2, 0.7], "response_tau": 0.2, "mode": "step"})");
        const Json document = outcomeOf({}, settingsWith({{"make", "custom"},
                                                          {"substrate", file.string()},
                                                          {"method", "tctn"}}))
                                  ->document();
        QCOMPARE(document["mode"].get<std::string>(), "step");
        QCOMPARE_NEAR(document["velocity"].get<double>(), 2, 0.2);
        QVERIFY(document["cells"][0]["score"] >= document["cells"][1]["score"]);
    }

    void correctionsSurviveAChangeOfMethod() {
        Settings settings = settingsWith({{"make", "spaced_8"}, {"velocity", "2,3,4"}});
        act(settings, "pulse:0/sensor:0", "reject");
        act(settings, "pulse:2", "annotate", "the fast one");
        act(settings, "pulse:1", "reject");
        settings.set("method", "tctn");
        Json document = outcomeOf({}, settings)->document();
        QCOMPARE(document["pulses"].size(), 2);
        QCOMPARE(document["pulses"][1]["note"].get<std::string>(), "the fast one");
        QVERIFY(document["sensors"][0]["manual"].get<bool>());

        act(settings, "pulse:0/sensor:0", "restore");
        act(settings, "", "restore-pulses");
        document = outcomeOf({}, settings)->document();
        QCOMPARE(document["pulses"].size(), 3);
        QCOMPARE(document["sensors"][0]["state"].get<std::string>(), "used");
    }

    void mismatchesAreExplained() {
        const Paths named{fileWith("named.csv", "t,a,b,c\n0,1,2,3\n1,1,2,3\n")};
        QCOMPARE(arrayAnalysis().suits(named.front()), Suitability::Possible);
        QVERIFY(refusalOf(named, {}).contains("--spacing"));
        QVERIFY(refusalOf(named, {{"positions", "0,1"}}).contains("2 positions for 3 columns"));
        QVERIFY(refusalOf(named, {{"built-in", "spaced_8"}}).contains("8 positions for 3 columns"));
        QVERIFY(refusalOf(named, {{"spacing", 1.0}}).contains("2 rows"));
        QVERIFY(refusalOf({fileWith("one.csv", "t,a\n0,1\n1,2\n")}, {}).contains("two sensors"));
        const auto typo = fileWith("typo.json", R"({"positions": [0, 1, 2], "tau": 1})");
        QVERIFY(refusalOf(named, {{"substrate", typo.string()}}).contains("typo.json: “tau”"));
        QVERIFY(refusalOf({}, {}).contains("--make"));
        QVERIFY(refusalOf({}, {{"make", "spaced_8"}, {"velocity", "0"}}).contains("other than 0"));
    }
};

TACTUS_SUITE(ArrayTest)

}  // namespace tactus::app

#include "array_test.moc"

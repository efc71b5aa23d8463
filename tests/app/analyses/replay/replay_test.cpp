#include "app/analyses/replay/replay.h"

#include <QTemporaryDir>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "app/analyses/simulate/examples.h"
#include "io/table/read_tables.h"
#include "tests/support/suite.h"

namespace tactus::app {

class ReplayCommandTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Outcome> outcomeOf(const std::string& example,
                                             const std::string& setting = "track",
                                             const Value& value = {}) {
        const std::vector<Example> examples = sceneTrackExamples();
        Settings settings;
        settings.set(setting, value);
        return analysis_.open(std::ranges::find(examples, example, &Example::name)->write(path()))
            ->run(completed(settings, analysis_.settings), Progress());
    }

    [[nodiscard]] std::filesystem::path path() const { return folder_.path().toStdString(); }

    Analysis analysis_ = replayAnalysis();
    QTemporaryDir folder_;

private slots:
    void theBouncesGiveBackTheirScene() {
        const Json document = outcomeOf("bounces")->document();
        QCOMPARE(document.value("status", ""), "good");
        QVERIFY(std::abs(document["gravity"][1].get<double>() + 9.81) < 0.01);
        QVERIFY(std::abs(document.value("restitution", 0.0) - 0.8) < 3e-4);
        QVERIFY(std::abs(document.value("friction", 0.0) - 0.016) < 2e-4);
    }

    void aGivenNormalGivesFriction() {
        QVERIFY(outcomeOf("glancing-blow")->document()["reasons"].contains("friction"));
        const Json document =
            outcomeOf("glancing-blow", "normal", std::string("0.6816,0.7317"))->document();
        QVERIFY(std::abs(document.value("friction", 0.0) - 0.15) < 0.01);
    }

    void aPoorFitIsCalledSo() {
        const auto outcome = outcomeOf("taut-string");
        QCOMPARE(outcome->document().value("status", ""), "poor");
        QVERIFY(outcome->document()["gravity"].is_null());
        QVERIFY(outcome->layOut({}, Progress()).answer.str().starts_with("Poor fit"));
        QCOMPARE(outcomeOf("taut-string", "to", 0.35)->document().value("status", ""), "good");
    }

    void thePathIsExportedWithItsResiduals() {
        outcomeOf("angled-wall")->write("path", path() / "path.csv", {}, Progress());
        const TrackSet set = io::readTracks(path() / "path.csv", {}, Progress());
        QCOMPARE(set.tracks.at(0).name, "replay");
        const Channel last = io::readChannels(path() / "path.csv", {}, Progress()).channels.back();
        QCOMPARE(last.name, "residual_y");
        QVERIFY(std::ranges::max(last.values) < 0.003);
    }

    void badSettingsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, outcomeOf("bounces", "track", std::string("bat")));
        QVERIFY_THROWS_EXCEPTION(UsageError, outcomeOf("bounces", "normal", std::string("0,0")));
        QVERIFY_THROWS_EXCEPTION(UsageError, outcomeOf("bounces", "normal", std::string("0,0,1")));
    }
};

TACTUS_SUITE(ReplayCommandTest)

}  // namespace tactus::app

#include "replay_test.moc"

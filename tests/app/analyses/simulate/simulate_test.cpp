#include "app/analyses/simulate/simulate.h"

#include <QTemporaryDir>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/analyses/simulate/examples.h"
#include "io/table/read_tables.h"
#include "tests/support/suite.h"

namespace tactus::app {

class SimulateTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Outcome> outcomeOf(const std::string& name,
                                             const std::map<std::string, Value>& values = {}) {
        const auto example = std::ranges::find(analysis_.examples, name + "-scene", &Example::name);
        Settings settings;
        for (const auto& [key, value] : values) {
            settings.set(key, value);
        }
        return analysis_.open(example->write(path()))
            ->run(completed(settings, analysis_.settings), Progress());
    }

    /// Such as "ball bounced floor".
    QStringList storyOf(const std::string& name) {
        QStringList story;
        const Json document = outcomeOf(name)->document();
        for (const Json& contact : document["contacts"]) {
            story << QString::fromStdString(contact.value("body", "") + " " +
                                            contact.value("outcome", "") + " " +
                                            contact.value("other", ""));
        }
        return story;
    }

    [[nodiscard]] std::filesystem::path path() const { return folder_.path().toStdString(); }

    Analysis analysis_ = simulateAnalysis();
    QTemporaryDir folder_;

private slots:
    void theExamplesDoWhatTheySay() {
        QCOMPARE(storyOf("bounces").front(), "ball bounced floor");
        QCOMPARE(storyOf("bounces").back(), "ball rested floor");
        QCOMPARE(storyOf("angled-wall"), QStringList{"ball bounced wall"});
        QCOMPARE(storyOf("glancing-blow"), QStringList{"ball bounced ramp"});
        QCOMPARE(storyOf("galilean-cannon").first(2),
                 QStringList({"large bounced floor", "small bounced large"}));
        QCOMPARE(storyOf("taut-string"), QStringList(2, "bob stuck strings[0]"));
        QCOMPARE(storyOf("skid-to-roll"), QStringList({"ball slid lane", "ball stuck lane"}));
        QVERIFY(
            storyOf("newtons-cradle").join(",").contains("b bounced a,c bounced b,d bounced c"));
        QVERIFY(storyOf("stack").contains("ball rested crate6"));
    }

    void settingsReplaceTheScenesValues() {
        const Json document =
            outcomeOf("bounces", {{"restitution", 0.5}, {"iterations", 3.0}})->document();
        QCOMPARE(document["contacts"][0]["restitution"].get<double>(), 0.5);
        QCOMPARE(document["solver"]["worst_residuals"].size(), 3U);
    }

    void moreIterationsLowerTheResidual() {
        const auto residual = [&](double iterations) {
            const Json document = outcomeOf("stack", {{"iterations", iterations}})->document();
            return document["solver"]["worst_residuals"].back().get<double>();
        };
        QVERIFY(residual(30) < residual(2) / 5);
    }

    void exportedTracksReadBack() {
        outcomeOf("galilean-cannon")->write("csv", path() / "out.csv", {}, Progress());
        const TrackSet set = io::readTracks(path() / "out.csv", {}, Progress());
        QCOMPARE(set.tracks.size(), 2U);
        QCOMPARE(set.tracks[1].name, "small");
        QCOMPARE(set.tracks[1].dimensions(), 2U);
        QCOMPARE(set.tracks[1].axes[1].front(), 1.45);
    }

    void analyseShowsThatV1MissesTheWall() {
        const auto outcome = outcomeOf("angled-wall", {{"analyse", true}, {"noise", 0.0005}});
        const Json scores = outcome->document()["scores"];
        QCOMPARE(scores[0].value("detector", ""), "fit");
        QCOMPARE(scores[0].value("f1", 0.0), 1.0);
        QCOMPARE(scores[1].value("missed", 0), 1);
        QCOMPARE(outcome->layOut({}, Progress()).tables.front().id, "scores");
    }

    void aSelectedImpactShowsItsImpulse() {
        const layout::Layout page =
            outcomeOf("bounces")->layOut({.selection = "contact:1"}, Progress());
        const auto shapes =
            std::get<layout::Plot>(page.figures.front().content).animation(page.focus->cursor);
        QCOMPARE(shapes.back().kind, layout::Shape::Kind::Arrow);
        QCOMPARE(shapes.back().key, "contact:1");
        QVERIFY(shapes.back().points[1].y > shapes.back().points[0].y);
    }

    void trackExamplesAreNoisyTracksInMetres() {
        const Example bounces = sceneTrackExamples().front();
        QCOMPARE(bounces.name, "bounces");
        const TrackSet set = io::readTracks(bounces.write(path()).front(), {}, Progress());
        QCOMPARE(set.source.unit, "m");
        const double error = std::abs(set.tracks.at(0).axes[1].back() - 0.04);
        QVERIFY(error > 0 && error < 0.003);
    }
};

TACTUS_SUITE(SimulateTest)

}  // namespace tactus::app

#include "simulate_test.moc"

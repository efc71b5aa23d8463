#include <QTemporaryDir>
#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "app/analyses/impacts/impacts.h"
#include "app/analyses/long_lists.h"
#include "tests/analysis/impacts/circumstances.h"
#include "tests/support/suite.h"

namespace tactus::app {

using impacts::motions::Bounces;
using impacts::motions::filmed;
using impacts::motions::xy;
using layout::Layout;
using layout::Plot;

class ImpactSessionTest : public QObject {
    Q_OBJECT

    std::filesystem::path written(const std::string& name, const Track& track) {
        const auto path = std::filesystem::path(folder_.path().toStdString()) / name;
        std::ofstream file(path);
        file.precision(9);
        file << "t,x,y\n";
        for (std::size_t row = 0; row < track.size(); ++row) {
            file << track.t[row] << ',' << track.axes[0][row] << ',' << track.axes[1][row] << '\n';
        }
        return path;
    }

    std::shared_ptr<const Outcome> run() {
        return session_->run(completed(settings_, analysis_.settings), Progress(1));
    }
    Json document() {
        const auto outcome = run();
        return withLongLists(outcome->document(), *outcome);
    }
    Layout layOut(const layout::Key& selection = "") {
        return run()->layOut({.selection = selection}, Progress(1));
    }

    static Plot plotOf(const Layout& layout, const std::string& id) {
        const auto found = std::ranges::find(layout.figures, id, &layout::Figure::id);
        return std::get<Plot>(layout.figures.at(found - layout.figures.begin()).content);
    }

    void act(const layout::Key& selection, const std::string& id,
             const layout::ActionInput& input = {}) {
        const auto actions = layOut(selection).actions;
        actions.at(std::ranges::find(actions, id, &layout::Action::id) - actions.begin())
            .apply(settings_, input);
    }

private slots:
    /// Three bounces in pixels, 400 to the metre.
    void init() {
        settings_ = {};
        const auto inPixels = [](double t) -> Vector3 { return 400 * Bounces()(t); };
        session_ =
            analysis_.open({written("drop.csv", filmed(inPixels, {.duration = 2, .noise = 0.1}))});
    }

    void theDocumentHasTheEventsAndTheirRegimes() {
        const Json json = document();
        QCOMPARE(json["events"].size(), 3);
        QCOMPARE(json["regimes"].size(), 4);
        const Json& event = json["events"][0];
        QCOMPARE(event["track"].get<std::string>(), "ball");
        QCOMPARE(event["normal"].size(), 2);
        QCOMPARE_NEAR(event["restitution_normal"], 0.8, 0.002);
        QCOMPARE_NEAR(event["tangential_dv_px_per_s"], 0, 5);
        QVERIFY(event["alpha_peak"] > event["alpha_threshold"]);
    }

    void draggingTheThresholdSetsK() {
        settings_.set("detector", "v2");
        const layout::Handle handle = plotOf(layOut(), "signal").handles.at(0);
        handle.drag(settings_, handle.value);
        QCOMPARE_NEAR(settings_.number("k"), 8, 1e-9);
        const double between = 0.999 * document()["events"][0]["alpha_peak"].get<double>();
        handle.drag(settings_, between);
        QCOMPARE_NEAR(document()["events"][0]["alpha_threshold"], between, 1e-6);
        QCOMPARE(document()["events"].size(), 1);
    }

    void aNewThresholdKeepsTheScan() {
        settings_.set("detector", "v2");
        const Series before = plotOf(layOut(), "signal").traces.at(0).y;
        settings_.set("k", 300.0);
        QVERIFY(plotOf(layOut(), "signal").traces.at(0).y.isSameAs(before));
    }

    void theCountCurveShowsThePlateau() {
        const layout::Trace curve = plotOf(layOut(), "count-k").traces.at(0);
        QCOMPARE(curve.y[std::ranges::lower_bound(curve.x, 8.0) - curve.x.begin()], 3.0);
        QVERIFY(std::ranges::is_sorted(curve.y, std::greater()));
    }

    void aSelectedEventIsZoomedToAndShowsItsResiduals() {
        const Layout layout = layOut("event:1");
        QCOMPARE_NEAR(layout.focus->cursor, Bounces().timeOf(1), 1e-3);
        QVERIFY(layout.focus->zoom->contains(layout.focus->cursor));
        const Series residuals = plotOf(layout, "residuals").traces.at(1).y;
        QCOMPARE_NEAR(std::ranges::max(residuals), 0.25, 0.2);
        QVERIFY(!layOut("event:99").focus);
    }

    void anEventIsAnnotatedMovedRejectedAndRestored() {
        act("event:1", "annotate", {.text = "hit the \"edge\""});
        plotOf(layOut("event:1"), "close-up").handles.at(0).drag(settings_, 1.2);
        act("event:1", "reject");
        QCOMPARE(document()["events"].size(), 2);
        QCOMPARE(document()["rejected"][0]["note"].get<std::string>(), "hit the \"edge\"");
        act("rejected:0", "restore");
        QCOMPARE(document()["events"][1]["t"].get<double>(), 1.2);
        QCOMPARE(document()["events"][1]["manual"].get<bool>(), true);
    }

    void anEventIsAddedAtTheCursor() {
        settings_.set("k", 1e9);
        act("", "add", {.cursor = 0.45});
        QCOMPARE_NEAR(document()["events"].at(0)["t"], Bounces().timeOf(0), 0.002);
    }

    void aDrawnSurfaceGivesTheNormal() {
        act("", "draw-surface", {.from = {0, -20}, .to = {500, -20}});
        QCOMPARE(document()["events"][0]["normal_from"].get<std::string>(), "given");
        QCOMPARE(document()["events"][0]["normal"][1].get<double>(), 1.0);
    }

    void aRulerOrGravityTurnsPixelsIntoMetres() {
        const double landing = -std::sqrt(2 * 9.81);
        settings_.set("scale-from-gravity", true);
        QCOMPARE_NEAR(document()["events"][0]["v_before"][1], landing, 0.01);
        act("", "draw-ruler", {.from = {0, 0}, .to = {120, 160}});
        settings_.set("ruler-length", 0.5);
        QCOMPARE_NEAR(document()["tracks"][0]["gravity"], 9.81, 0.01);
        QCOMPARE(document()["units"].get<std::string>(), "m");
        QVERIFY(document()["events"][0].contains("tangential_dv_m_per_s"));
    }

    void aComparisonLeadsWithItsListAndLinksItsPlots() {
        act("", "compare");
        const Layout layout = layOut("second:0");
        QCOMPARE(layout.tables.front().id, "comparison");
        QCOMPARE(layout.related, std::vector<layout::Key>({"event:0", "second:0"}));
        QCOMPARE(plotOf(layout, "signal").x.link, plotOf(layout, "second-signal").x.link);
        QCOMPARE(document()["comparison"]["both"].get<int>(), 3);
        plotOf(layout, "second-signal").handles.at(0).drag(settings_, 1e8);
        QCOMPARE(document()["comparison"]["only_first"].get<int>(), 3);
    }

    void theScalogramIsBrightestAtAContact() {
        settings_.set("detector", "wavelet");
        const layout::Image image = *plotOf(layOut(), "scalogram").image;
        const auto finestAt = [&](double t) {
            return image.values[static_cast<std::size_t>((t - image.x.from) / image.x.length() *
                                                         image.columns)];
        };
        QVERIFY(finestAt(Bounces().timeOf(0)) > 0.8);
        QVERIFY(finestAt(0.8) < 0.4);
    }

    void theTimeRangeLimitsTheSearch() {
        settings_.set("from", 1.0);
        QCOMPARE(document()["events"].size(), 2);
        settings_.set("from", 5.0);
        QVERIFY_THROWS_EXCEPTION(InputError, run());
    }

    void filesTogetherFormOneScene() {
        const auto tracks = impacts::motions::cannon(0.5, 0.9);
        session_ =
            analysis_.open({written("small.csv", tracks[0]), written("large.csv", tracks[1])});
        QCOMPARE(document()["events"][0]["other"].get<std::string>(), "large");
        QCOMPARE_NEAR(document()["events"][0]["mass_ratio"], 0.5, 0.003);
        settings_.append("track", "small");
        QCOMPARE(document()["events"][0]["kind"].get<std::string>(), "impact");
    }

    void aCalibratedTrackIsDrawnOverItsVideo() {
        settings_.set("video", "drop.mp4");
        settings_.set("video-offset", 2.0);
        settings_.set("video-origin", "100,900");
        settings_.set("video-scale", 2.0);
        const layout::Video video = layOut().videos.at(0);
        QCOMPARE(video.clock(1), 3.0);
        const layout::Shape normal = video.overlay(0.5).back();
        QCOMPARE_NEAR(normal.points[0].x, 100 + (400 * Bounces().timeOf(0)), 1);
        QCOMPARE_NEAR(normal.points[0].y, 900, 1);
        QVERIFY(normal.points[1].y < 0);
    }

    void aStillTrackGetsAClearAnswer() {
        session_ = analysis_.open({written("still.csv", filmed([](double) { return xy(1, 2); }))});
        QVERIFY(layOut().answer.str().starts_with("Nothing moves"));
    }

    void aFlightAloneLeadsWithGravity() {
        const auto thrown = [](double t) { return xy(t, 4 * t * (1 - t)); };
        session_ = analysis_.open({written("throw.csv", filmed(thrown, {.noise = 1e-6}))});
        QVERIFY(layOut().answer.str().starts_with(
            "No contacts were found; the acceleration in flight is 8.0000"));
    }

    void repeatedFramesAreToldAndLeaveTheScaleRight() {
        const Track shot = filmed(Bounces(), {.duration = 2.4, .fps = 24});
        session_ = analysis_.open({written("30.csv", impacts::motions::converted(shot, 24, 30))});
        settings_.set("scale-from-gravity", true);
        QCOMPARE(run()->warnings().size(), 2U);
        const Json json = document();
        QCOMPARE_NEAR(json["tracks"][0]["history"]["frame_rate"], 24, 0.05);
        QCOMPARE_NEAR(json["scale"]["metres_per_unit"], 1, 0.005);
    }

    void senselessSettingsAreRefused() {
        using List = std::vector<std::string>;
        const std::vector<std::pair<std::string, Value>> senseless{
            {"normal", "0,0"},          {"normal", "0,1,1"},        {"compare", "v1,v1"},
            {"compare", "v2"},          {"ruler", "1,1,1,1"},       {"video-origin", "3"},
            {"radius", List{"cube=1"}}, {"mass", List{"ball=-1"}},  {"track", List{"cube"}},
            {"surface", List{"1,2,3"}}, {"correct", List{"bounce"}}};
        for (const auto& [name, value] : senseless) {
            settings_ = {};
            settings_.set(name, value);
            QVERIFY_THROWS_EXCEPTION(UsageError, run());
        }
    }

private:
    QTemporaryDir folder_;
    Analysis analysis_ = impactsAnalysis();
    std::unique_ptr<Session> session_;
    Settings settings_;
};

TACTUS_SUITE(ImpactSessionTest)

}  // namespace tactus::app

#include "session_test.moc"

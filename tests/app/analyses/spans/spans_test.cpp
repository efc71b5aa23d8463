#include "app/analyses/spans/spans.h"

#include <QTemporaryDir>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/contacts/routine.h"
#include "analysis/core/error.h"
#include "io/output_file.h"
#include "io/script/style_file.h"
#include "io/table/write_tables.h"
#include "tests/support/suite.h"

namespace tactus::app {

class SpansTest : public QObject {
    Q_OBJECT

    std::filesystem::path pathOf(const char* name) const {
        return folder_.filePath(name).toStdString();
    }

    std::shared_ptr<const Outcome> outcomeFor(const std::filesystem::path& file,
                                              const Settings& settings = {}) const {
        return analysis_.open({file})->run(completed(settings, analysis_.settings), Progress());
    }

    QTemporaryDir folder_;
    Analysis analysis_ = spansAnalysis();
    std::filesystem::path distances_;
    std::filesystem::path take_;

private slots:
    void initTestCase() {
        distances_ = analysis_.examples[0].write(pathOf("")).front();
        take_ = analysis_.examples[1].write(pathOf("")).front();
        QVERIFY(analysis_.suits(distances_) == Suitability::Certain);
        QVERIFY(analysis_.suits(take_) == Suitability::Certain);
    }

    void draggingAnEdgeSetsThatTracksBand() {
        const layout::Layout shown =
            outcomeFor(distances_)->layOut({.selection = "track:rightHand@pole"}, Progress());
        Settings settings;
        std::get<layout::Plot>(shown.figures.at(1).content).handles.at(1).drag(settings, 0.2);
        const Json thresholds = outcomeFor(distances_, settings)->document()["thresholds"];
        QVERIFY(thresholds["rightHand@pole"]["offM"] == 0.2);
        QVERIFY(thresholds["leftHand@pole"]["from"] == "histogram");
    }

    void aFindingLeadsToASplit() {
        Settings settings;
        settings.set("method", std::string("schmitt"));
        settings.set("strict", true);
        const auto before = outcomeFor(take_, settings);
        QVERIFY(!before->failure().empty());
        const layout::Layout shown = before->layOut({.selection = "finding:0"}, Progress());
        std::ranges::find(shown.actions, "split", &layout::Action::id)
            ->apply(settings, {.cursor = shown.focus->cursor});
        const Json spans = outcomeFor(take_, settings)->document()["spans"];
        QCOMPARE(spans.size(), before->document()["spans"].size() + 1);
        QCOMPARE(
            std::ranges::count_if(spans, [](const Json& span) { return span.contains("manual"); }),
            2);
    }

    void aScriptIsReadBackAndPassesItsAudit() {
        const Json written = outcomeFor(take_)->document();
        io::writeFile(pathOf("script.json"), {}, written.dump());
        Settings settings;
        settings.set("audit", pathOf("script.json").string());
        const Json read = outcomeFor(take_, settings)->document();
        QVERIFY(read["audit"].empty());
        QVERIFY(read["weight"] == written["weight"]);
    }

    void aDamagedScriptNamesItsSpan() {
        io::writeFile(pathOf("bad.json"), {},
                      R"({"spans": [{"effector": "a", "type": "contact"}]})");
        Settings settings;
        settings.set("audit", pathOf("bad.json").string());
        std::string message;
        try {
            outcomeFor(take_, settings);
        } catch (const InputError& error) {
            message = error.what();
        }
        QVERIFY(message.ends_with("bad.json: spans[0]: \"t0\" must be a number."));
    }

    void outputsAreInTheTakesOwnAxes() {
        TrackSet zUp = contacts::poleRoutine().capture.points;
        for (Track& track : zUp.tracks) {
            std::ranges::rotate(track.axes, track.axes.begin() + 2);
        }
        io::writeTracks(pathOf("z-up.csv"), {}, zUp);
        const auto outcome = outcomeFor(pathOf("z-up.csv"));
        const Json base = outcome->document()["pole"]["baseM"];
        QVERIFY(std::hypot(base[0].get<double>() + 0.25, base[1].get<double>() - 0.5) < 0.002);

        outcome->write("style", pathOf("style.json"), {}, Progress());
        QVERIFY(io::isStyleFile(pathOf("style.json")));
        const auto [style, placement] = io::readStyle(pathOf("style.json"), Progress());
        QCOMPARE(style.t.size(), zUp.tracks[0].size());
        const Vector3 hips = placement.toOwnAxes(positionAt(style.joints[0], 600));
        QVERIFY((hips - positionAt(zUp.tracks[0], 600)).norm() < 2e-4);
    }
};

TACTUS_SUITE(SpansTest)

}  // namespace tactus::app

#include "spans_test.moc"

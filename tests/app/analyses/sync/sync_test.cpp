#include "app/analyses/sync/sync.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/output_file.h"
#include "tests/support/suite.h"

namespace tactus::app {

class SyncTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Outcome> run(const Settings& settings) {
        return session_->run(completed(settings, analysis_.settings), Progress());
    }

    Settings with(const std::string& name, Value value) const {
        Settings settings = analysis_.examples[0].settings;
        settings.set(name, std::move(value));
        return settings;
    }

    layout::Layout layoutFor(const layout::Key& key, const Settings& settings = {}) {
        return run(settings)->layOut({.selection = key}, Progress());
    }

    Json documentOfExample(std::size_t index) {
        const Example& example = analysis_.examples[index];
        return analysis_.open(example.write(folder_))
            ->run(completed(example.settings, analysis_.settings), Progress())
            ->document();
    }

    static const layout::Figure& figure(const layout::Layout& layout, const std::string& id) {
        return layout.figures.at(std::ranges::find(layout.figures, id, &layout::Figure::id) -
                                 layout.figures.begin());
    }

    void act(Settings& settings, const layout::Key& key, const std::string& id,
             const layout::ActionInput& input = {}) {
        const auto actions = layoutFor(key, settings).actions;
        actions.at(std::ranges::find(actions, id, &layout::Action::id) - actions.begin())
            .apply(settings, input);
    }

    Analysis analysis_ = syncAnalysis();
    QTemporaryDir temporary_;
    std::filesystem::path folder_ = temporary_.path().toStdString();
    Paths files_ = analysis_.examples[0].write(folder_);
    std::unique_ptr<Session> session_ = analysis_.open(files_);

private slots:
    void examplesShowWhatTheyPromise() {
        QVERIFY(documentOfExample(0)["verdict"]["status"] == "consistent");
        const Json suspects = documentOfExample(1)["verdict"]["suspects"];
        QCOMPARE(suspects.size(), 1U);
        QVERIFY(suspects[0]["device"] == 3);
        QVERIFY(suspects[0]["kind"] == "cut");
        QVERIFY(documentOfExample(2)["devices"][7]["position_sigma_m"][0] < 0.01);
    }

    void offsetsCountFromTheFirstFileWhateverTheReference() {
        const Json one = run(with("reference", files_[4].string()))->document();
        const Json other = run(with("reference", files_[1].filename().string()))->document();
        QVERIFY(one["reference"] == 4);
        QVERIFY(other["reference"] == 1);
        QCOMPARE(one["devices"].dump(), other["devices"].dump());
        QVERIFY(one["devices"][0]["offset_s"] == 0.0);
    }

    void triangleLightsItsThreeCells() {
        const std::vector<layout::Key> cells{"pair:2:0:2", "pair:2:2:5", "pair:2:0:5"};
        const layout::Layout layout = layoutFor("triangle:2:0:2:5");
        QCOMPARE(layout.related, cells);
        QCOMPARE(std::get<layout::Matrix>(figure(layout, "matrix").content).keys[2], cells[0]);
    }

    void cellShowsItsCorrelation() {
        QVERIFY(figure(layoutFor("pair:1:4:2"), "correlation")
                    .title.str()
                    .starts_with("phone5 to phone3"));
    }

    void matrixShowsTheChosenQuantity() {
        const double dt = run({})->document()["events"][0]["dt_s"][0][1];
        Settings settings = with("matrix", "path");
        settings.set("temperature", 0.0);
        QCOMPARE(
            std::get<layout::Matrix>(figure(layoutFor("", settings), "matrix").content).values[1],
            dt * 331.3);
    }

    void staleKeysSelectNothing() {
        for (const char* key : {"sound:9", "sound:0", "pair:1:0:99", "edit:1:4", "device",
                                "triangle:1:2", "event:-1"}) {
            const layout::Layout layout = layoutFor(key);
            QVERIFY(!layout.focus && layout.related.empty());
        }
    }

    void actionsCorrectTheSounds() {
        Settings settings;
        const double thud = layoutFor("sound:2").focus->cursor;
        act(settings, "sound:1", "annotate", {.text = "bat -> ball@home"});
        act(settings, "sound:2", "reject");
        QCOMPARE(run(settings)->document()["events"].size(), 1U);
        act(settings, "", "add", {.cursor = thud + 0.03});
        const Json events = run(settings)->document()["events"];
        QVERIFY(events[0]["note"] == "bat -> ball@home");
        QVERIFY(events[1]["manual"] == true);
        act(settings, "arrival:2:0", "move", {.cursor = thud + 0.5});
        QVERIFY(run(settings)->document()["events"][1]["arrivals_s"][0] >
                events[1]["arrivals_s"][0].get<double>() + 0.3);
    }

    void exportedFilesAreAligned() {
        run({})->write("export-aligned", folder_ / "out", files_, Progress());
        QVERIFY(exists(folder_ / "out/synthetic-play-phone2-1200Hz.wav"));
        const Paths aligned{folder_ / "out/synthetic-play-phone2-aligned.wav",
                            folder_ / "out/synthetic-play-phone3-aligned.wav"};
        const Json document =
            analysis_.open(aligned)->run(completed({}, analysis_.settings), Progress())->document();
        QVERIFY(std::abs(document["devices"][1]["offset_s"].get<double>()) < 1e-6);
    }

    void mixAndEachDeviceCanBeHeard() {
        const layout::Layout layout = layoutFor("sound:1");
        QCOMPARE(layout.sounds.size(), files_.size() + 1);
        const std::vector<float> mix = layout.sounds[0].samples(
            {layout.focus->cursor, layout.focus->cursor + 0.01}, Progress());
        QCOMPARE(mix.size(), 480U);
        QVERIFY(std::ranges::max(mix) > 0.2);
    }

    void badSettingsAreRefused() {
        using List = std::vector<std::string>;
        QVERIFY_THROWS_EXCEPTION(UsageError, run(with("reference", "absent.wav")));
        QVERIFY_THROWS_EXCEPTION(UsageError, run(with("band", List{"0"})));
        for (const char* entry :
             {"add", "swap a@1", "add a", "move a@1", "drop a@1 -> b@2", "add a@x"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, run(with("correct", List{entry})));
        }
        QCOMPARE(run(with("correct", List{"drop absent.wav@1"}))->warnings().size(), 1U);
        int number = 0;
        for (const char* text :
             {"[]", "{}", R"({"devices": {"a": [1]}})", R"({"sources": [[1, "2", 3]]})"}) {
            const auto file = folder_ / (std::to_string(++number) + ".json");
            io::writeFile(file, {}, text);
            QVERIFY_THROWS_EXCEPTION(InputError, run(with("geometry", file.string())));
        }
    }

    void sameFileTwiceIsRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 analysis_.open({files_[0], files_[0]})
                                     ->run(completed({}, analysis_.settings), Progress()));
    }
};

TACTUS_SUITE(SyncTest)

}  // namespace tactus::app

#include "sync_test.moc"

#include "analysis/impacts/restore/restore.h"

#include "tests/analysis/impacts/circumstances.h"
#include "tests/support/suite.h"

namespace tactus::impacts::motions {

class RestoreTest : public QObject {
    Q_OBJECT

    static Track drop(double fps = 120, unsigned seed = 1) {
        return filmed(Bounces(), {.duration = 2.4, .fps = fps, .noise = 5e-4, .seed = seed});
    }
    static TrackHistory historyOf(const Track& track) {
        return restoreTrack(track, Progress(1)).history;
    }

private slots:
    void anUntouchedTrackStaysAsItIs() {
        const Motion billiards = hit(xy(1, 0), xy(0.5, 0.5), xy(0, 0), xy(0, 0));
        for (unsigned seed = 0; seed < 24; ++seed) {
            for (const Motion& motion : {Motion(Bounces()), Motion(skidToRoll), billiards}) {
                const Track track = filmed(motion, {.duration = 5,
                                                    .fps = 30.0 * (1 + (seed % 4)),
                                                    .noise = 1e-3 * (seed % 3),
                                                    .seed = seed});
                const auto [restored, history] = restoreTrack(track, Progress(1));
                QVERIFY(restored.t.isSameAs(track.t) && restored.axes[0].isSameAs(track.axes[0]));
                QVERIFY(history.dropped.empty() && history.smoothing.samples == 0);
            }
        }
    }

    void convertedVideoGetsItsOwnRateBack() {
        using Rates = std::pair<std::size_t, std::size_t>;
        for (const auto& [from, to] :
             {Rates(24, 30), Rates(25, 30), Rates(24, 60), Rates(60, 50)}) {
            const Track source = drop(static_cast<double>(from));
            const Track track = converted(source, from, to);
            const TrackHistory history = historyOf(track);
            QCOMPARE_NEAR(history.frameRate / from, 1, 0.002);
            QCOMPARE_NEAR(history.repeated, track.size() - std::min(source.size(), track.size()),
                          2);
        }
    }

    void aDroppedFrameIsPlacedAndBiasesNothing() {
        const Track track =
            reframed(drop(), 120, [](std::size_t row) { return row < 75 ? row : row + 1; });
        QCOMPARE(historyOf(track).dropped, std::vector{74.5 / 120});
        const TrackSummary summary = analysed({track}).summaries[0];
        QCOMPARE_NEAR(summary.gravity.value, g, 0.05);
        QCOMPARE_NEAR(summary.restitution.value, 0.8, 0.003);
    }

    void justTheFilledRowsAreLeftOut() {
        const Track track = filledByLines(drop(), 20, 3);
        const RestoredTrack restored = restoreTrack(track, Progress(1));
        for (std::size_t row = 0; row < track.size(); ++row) {
            QCOMPARE(restored.track.isSeen(row), row % 20 < 17);
        }
    }

    void aMedianLeavesOnlyMeasuredHeights() {
        const Track source = drop(60);
        for (const std::ptrdiff_t reach : {1, 2, 3}) {
            const auto [restored, history] =
                restoreTrack(medianFiltered(source, reach), Progress(1));
            QVERIFY(history.clipped > 0);
            for (std::size_t row = 0; row + reach < source.size(); ++row) {
                QVERIFY(!(std::abs(restored.axes[1][row] - source.axes[1][row]) > 4e-3));
            }
        }
    }

    void aLowPassFilterShowsItsWidthAndTheNoiseItLeaves() {
        const Smoothing smoothing = historyOf(lowPassed(drop(240))).smoothing;
        QCOMPARE(smoothing.samples, 4U);
        // A Gaussian of width w leaves 1 / (2 √π w) of the variance.
        QCOMPARE_NEAR(smoothing.noise / 5e-4, 0.42, 0.12);
    }

    void swappedLabelsAreGivenBack() {
        const Motion east = [](double t) { return xy(t - hitTime, 0.05); };
        const Motion west = [](double t) { return xy(hitTime - t, -0.05); };
        const auto swapping = [](const Motion& first, const Motion& then, unsigned seed) {
            return filmed([&](double t) { return t < hitTime ? first(t) : then(t); },
                          {.seed = seed});
        };
        const std::vector tracks{swapping(east, west, 1), swapping(west, east, 2)};
        const auto restored = restoreTracks(tracks, Progress(1));
        QCOMPARE(restored[1].history.swaps, std::vector{61.0 / 120});
        QCOMPARE_NEAR(restored[0].track.axes[1].back(), 0.05, 1e-3);
        QVERIFY(analysed(tracks).events.empty());
        QVERIFY(restoreTracks(cannon(1, 1), Progress(1))[0].history.swaps.empty());
    }
};

TACTUS_SUITE(RestoreTest)

}  // namespace tactus::impacts::motions

#include "restore_test.moc"

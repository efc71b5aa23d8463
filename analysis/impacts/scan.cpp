#include "analysis/impacts/scan.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "analysis/impacts/differences.h"
#include "analysis/impacts/fitted_scan.h"
#include "analysis/impacts/jitter.h"
#include "analysis/impacts/wavelet.h"

namespace tactus::impacts {
namespace {

std::size_t seenCount(const Track& track) {
    return static_cast<std::size_t>(
        std::ranges::count_if(track.axes[0], [](double x) { return !std::isnan(x); }));
}

/// Whether the track keeps within its own jitter.
bool staysPut(const Track& track, double jitter) {
    constexpr double noiseSpan = 12;  // ten million Gaussian samples span 11 sigmas
    return std::ranges::all_of(track.axes, [&](const Series& axis) {
        double least = missing;
        double most = missing;
        return std::ranges::none_of(axis, [&](double value) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
            return most - least > noiseSpan * jitter;
        });
    });
}

std::unique_ptr<TrackScan> runDetector(const RestoredTrack& restored, const ScanSettings& settings,
                                       bool yDown, double jitter, const Progress& progress) {
    const Track& track = restored.track;
    switch (settings.detector) {
        case Detector::V1:
            if (settings.axis.value_or(0) >= track.dimensions()) {
                throw InputError(tr("The track “%1” has no z axis.").arg(track.name));
            }
            return scanReversals(track, settings.axis, yDown, progress);
        case Detector::V2:
            return scanImpulseNorm(track, settings.window, settings.skip, progress);
        case Detector::Wavelet:
            return std::make_unique<WaveletScan>(restored, jitter, progress);
        case Detector::Fit:
            break;
    }
    return std::make_unique<FittedScan>(restored, progress);
}

std::unique_ptr<TrackScan> scanOne(const RestoredTrack& restored, const ScanSettings& settings,
                                   bool yDown, const Progress& progress) {
    const Track& track = restored.track;
    auto scan = std::make_unique<TrackScan>();
    double jitter = missing;
    if (seenCount(track) < fewestTrackSamples) {
        scan->condition = TrackScan::Condition::TooShort;
    } else if (jitter = std::max(jitterOf(track), restored.history.smoothing.noise);
               staysPut(track, jitter)) {
        scan->condition = TrackScan::Condition::Motionless;
    } else {
        scan = runDetector(restored, settings, yDown, jitter, progress);
    }
    scan->track = track;
    scan->history = restored.history;
    scan->step = std::fmax(typicalStep(track.t), 1 / restored.history.frameRate);
    scan->noise = jitter;
    return scan;
}

}  // namespace

double thresholdOf(Detector detector, std::optional<double> k) {
    constexpr double publishedK = 8;
    constexpr double waveletK = 5;  // noise reaches it once in a few hundred thousand samples
    if (detector == Detector::Fit) {
        return k.value_or(defaultFitThreshold);
    }
    return k.value_or(detector == Detector::Wavelet ? waveletK : publishedK);
}

std::size_t SceneScan::countAt(double k) const {
    std::size_t count = 0;
    for (const auto& scan : tracks) {
        count += scan->countAt(k);
    }
    return count;
}

std::size_t TrackScan::countAt(double k) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        candidates, [k](const KinkCandidate& candidate) { return candidate.statistic >= k; }));
}

SceneScan scanScene(const TrackSet& scene, const ScanSettings& settings, const Progress& progress) {
    std::size_t longest = 0;
    for (const Track& track : scene.tracks) {
        longest = std::max(longest, seenCount(track));
    }
    if (longest < fewestTrackSamples) {
        throw InputError(tr("Too few samples: finding a contact takes at least %1 positions of "
                            "one track, and the longest has %2.")
                             .arg(fewestTrackSamples)
                             .arg(longest));
    }
    SceneScan scans{.detector = settings.detector,
                    .yDown = scene.source.yDown,
                    .inFrames = scene.source.inFrames};
    const auto count = static_cast<double>(scene.tracks.size());
    std::vector<RestoredTrack> tracks;
    if (isPublished(settings.detector)) {
        for (const Track& track : scene.tracks) {
            tracks.push_back({track});
        }
    } else {
        tracks = restoreTracks(scene.tracks, progress);
    }
    for (const RestoredTrack& track : tracks) {
        const auto done = static_cast<double>(scans.tracks.size());
        scans.tracks.push_back(
            scanOne(track, settings, scans.yDown, progress.part(done / count, (done + 1) / count)));
    }
    return scans;
}

}  // namespace tactus::impacts

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "analysis/core/memo.h"
#include "analysis/core/progress.h"
#include "analysis/impacts/fit/detector.h"
#include "analysis/impacts/restore/restore.h"
#include "analysis/impacts/result.h"
#include "analysis/impacts/settings.h"

// The part of each detector's work that does not depend on its threshold.
namespace tactus::impacts {

/// Four samples on each side of a contact: a parabola, and one sample to check it.
inline constexpr std::size_t fewestTrackSamples = 8;
/// No detector keeps candidates below this k.
inline constexpr double lowestThreshold = 1;

/// The given k, or else the detector's default. v1 has no threshold and ignores it.
double thresholdOf(Detector detector, std::optional<double> k);

/// What a detector looks at, for plotting.
struct DetectorSignal {
    Series t;
    Series values;
};

/// Turns a k into a height of the detector's signal.
struct ThresholdScale {
    double level = 0;
    double sigma = 1;

    [[nodiscard]] double heightAt(double k) const { return level + (k * sigma); }
    [[nodiscard]] double kAt(double height) const { return (height - level) / sigma; }
};

/// One track as one detector sees it. The base class finds nothing.
class TrackScan {
public:
    enum class Condition : char { Usable, TooShort, Motionless };
    /// The start and end of a stretch between contacts, and the end of its unseen bounces.
    using StretchKey = std::tuple<double, double, std::optional<double>>;

    virtual ~TrackScan() = default;

    /// The candidates that reach `k`, in order of time.
    [[nodiscard]] virtual std::vector<Jump> jumps(double /*k*/, const Progress&) const {
        return {};
    }
    /// Measures jumps at given times, as fitKinksAt() does.
    [[nodiscard]] virtual std::vector<std::optional<Jump>> jumpsAt(
        std::span<const KinkRequest> requests, const Progress&) const {
        return std::vector<std::optional<Jump>>(requests.size());
    }
    /// Always the same Series, so that plots can keep their summaries.
    [[nodiscard]] virtual DetectorSignal signal() const { return {}; }
    /// How many candidates reach `k`.
    [[nodiscard]] std::size_t countAt(double k) const;

    Track track;  ///< restored, unless the detector is a published one
    TrackHistory history;
    Condition condition = Condition::Usable;
    double step = missing;                  ///< the usual time between samples
    double noise = missing;                 ///< standard deviation of a coordinate
    double wander = 0;                      ///< as in FitScan
    std::vector<KinkCandidate> candidates;  ///< each with the largest k that accepts it
    ThresholdScale threshold;
    Memo<StretchKey, std::vector<Regime>> stretches;
};

struct SceneScan {
    Detector detector = Detector::Fit;
    bool yDown = false;
    bool inFrames = false;
    std::vector<std::shared_ptr<const TrackScan>> tracks;

    [[nodiscard]] std::size_t countAt(double k) const;
};

/// Throws InputError when no track has enough samples.
SceneScan scanScene(const TrackSet& scene, const ScanSettings& settings, const Progress& progress);

}  // namespace tactus::impacts

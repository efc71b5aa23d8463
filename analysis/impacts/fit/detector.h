#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"
#include "analysis/impacts/fit/kink.h"
#include "analysis/impacts/restore/restore.h"

// The `fit` detector for one track. scanTrack() does the work that no setting changes, so that
// acceptKinks() can follow a dragged threshold.
namespace tactus::impacts {

/// The statistic that a kink must reach, in standard deviations.
inline constexpr double defaultFitThreshold = 3.5;

/// A place where the path may have a kink.
struct KinkCandidate {
    double t = 0;
    /// How much better a kink explains the samples than any smooth motion, in standard deviations.
    /// It is accepted when this reaches the threshold, so counting candidates counts the kinks.
    double statistic = 0;
};

struct FitScan {
    struct Detail;

    Track track;             ///< as restored
    double noise = missing;  ///< standard deviation of a coordinate, in track units
    double wander = 0;       ///< the variance of the steps of its drift, over that of `noise`
    std::vector<std::size_t> glitches;      ///< the rows left out as tracking errors, rising
    std::vector<KinkCandidate> candidates;  ///< in order of time
    std::shared_ptr<const Detail> detail;   ///< what the refits need
};

/// A track that is too short or never moves has no candidates.
FitScan scanTrack(const RestoredTrack& restored, const Progress& progress);

/// Restores the track first.
FitScan scanTrack(const Track& track, const Progress& progress);

/// The candidates that reach `threshold`, each fitted between its neighbours, in order of time.
std::vector<Kink> acceptKinks(const FitScan& scan, double threshold, const Progress& progress);

/// A kink that is asked for: one added by hand, or one that two tracks share.
struct KinkRequest {
    double t = 0;
    bool holdTime = true;  ///< or else move to the best time within a few samples
    double duration = 0;   ///< leave out at least this much contact, centred on `t`
};

/// Fits a kink for each request, on the samples between the requests next to it. So pass all of a
/// track's events, in order of time. An entry is empty where a side has too few samples.
std::vector<std::optional<Kink>> fitKinksAt(const FitScan& scan,
                                            std::span<const KinkRequest> requests,
                                            const Progress& progress);

}  // namespace tactus::impacts

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/dynamics/simulate.h"

namespace tactus::dynamics {

/// An impact that a detector reports.
struct Detection {
    double t = 0;
    std::size_t body = 0;
    std::optional<std::size_t> other;
    double restitution = missing;
};

/// A detector against the truth. Only clear impacts count as found or missed: those with a few
/// frames of free motion on both sides. Detecting another true impact is no false alarm.
struct Score {
    std::vector<double> found;   ///< the times of the detections
    std::vector<double> missed;  ///< true times
    std::vector<double> falseAlarms;
    double timeError = missing;  ///< medians of absolute errors, over those found
    double restitutionError = missing;

    /// `missing` when there was nothing to find and nothing was reported.
    [[nodiscard]] double f1() const;
};

/// Frames within which a detection belongs to an impact.
inline constexpr double matchFrames = 2.5;
/// Frames that a clear impact keeps from the ends and from other impacts of its bodies.
inline constexpr double clearFrames = 5;

Score scoreDetections(const Scene& scene, const Simulation& truth,
                      const std::vector<Detection>& detections);

}  // namespace tactus::dynamics

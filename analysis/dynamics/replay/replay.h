#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/vector.h"
#include "analysis/impacts/restore/restore.h"

// Finds the physical parameters with which a simulated ball follows a whole recording. Everything
// here is in the track's own axes and units.
namespace tactus::dynamics {

struct ReplaySettings {
    std::optional<Vector3> normal;  ///< of one of the surfaces, where it is known
    double gripLoss = 2.0 / 7;      ///< I / (I + m R²); this is a solid ball's
};

/// A value with its standard deviation, or the reason why the recording cannot give one.
struct Parameter {
    double value = missing;
    double sigma = missing;
    Text reason;

    [[nodiscard]] bool known() const { return !std::isnan(value); }
};

/// The line on which the ball's centre lies at contact.
struct ReplayedSurface {
    Vector3 normal = Vector3::Zero();
    double normalSigma = 0;          ///< radians; 0 when the normal was given
    Vector3 from = Vector3::Zero();  ///< the outermost contacts
    Vector3 to = Vector3::Zero();
    Vector3 tangent = Vector3::Zero();  ///< the way from `from` to `to`
    Parameter restitution;
    std::size_t bounces = 0;
};

struct ReplayedBounce {
    double t = 0;
    std::size_t surface = 0;
    Vector3 position = Vector3::Zero();
    double approach = 0;
    double departure = 0;
    bool slid = false;
};

struct Replay {
    Text poorFit;  ///< why the model does not follow the recording; empty when it does
    std::vector<Text> assumptions;

    Parameter gravity;  ///< its magnitude
    Vector3 gravityVector = Vector3::Constant(missing);
    Vector3 gravitySigma = Vector3::Constant(missing);
    Parameter restitution;  ///< of the first surface, which is met most often
    /// Where restitution varies with the approach speed: its derivative by that speed, and the
    /// speed at which each surface's value holds.
    Parameter restitutionSlope;
    double fullApproach = missing;
    Parameter friction;
    double frictionLowerBound = missing;  ///< when the ball gripped, so that `friction` is unknown
    Parameter drag;
    std::vector<ReplayedSurface> surfaces;
    std::vector<ReplayedBounce> bounces;  ///< those that rise above the noise
    double restsAt = missing;

    Range time;              ///< that was fitted
    Track simulated;         ///< at the recording's times, gaps included
    Track residuals;         ///< measured less simulated; missing for samples that were not used
    double rmsResidual = 0;  ///< of a coordinate
    double noise = 0;        ///< likewise, from the recording alone
    std::size_t samples = 0;
    std::size_t glitches = 0;
    impacts::TrackHistory history;
};

/// Throws InputError when the track is too short or never moves.
Replay replay(const Track& measured, const ReplaySettings& settings, const Progress& progress);

}  // namespace tactus::dynamics

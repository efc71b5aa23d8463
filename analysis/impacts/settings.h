#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/vector.h"

namespace tactus::impacts {

enum class Detector : char {
    Fit,      ///< arcs fitted on both sides of each kink
    V1,       ///< a velocity component changes sign
    V2,       ///< peaks of the acceleration's norm
    Wavelet,  ///< modulus maxima across scales
};

/// Whether a detector follows a published rule to the letter.
constexpr bool isPublished(Detector detector) {
    return detector == Detector::V1 || detector == Detector::V2;
}

/// What decides how a track is scanned. The threshold is applied afterwards.
struct ScanSettings {
    Detector detector = Detector::Fit;
    std::size_t window = 2;  ///< v2: a peak suppresses lower ones within this many samples
    std::size_t skip = 1;    ///< v2: samples left out on each side of a peak
    /// v1: any reversal along this axis counts. By default, falling must turn into rising along y.
    std::optional<std::size_t> axis;
};

/// A straight piece of a surface in a plane scene.
struct DrawnSurface {
    Vector3 from = Vector3::Zero();
    Vector3 to = Vector3::Zero();
};

/// What the user knows about the bodies, in the tracks' own unit and axes.
struct SceneFacts {
    std::optional<Vector3> normal;
    std::vector<DrawnSurface> surfaces;
    Vector3 wallVelocity = Vector3::Zero();
    std::map<std::string, double> radii;   ///< by the track's name
    std::map<std::string, double> masses;  ///< likewise, in any one unit
    /// The share of its sliding speed that a body loses when it grips: I / (I + m R²) if it can
    /// roll, or else 1.
    std::optional<double> gripLoss;
    bool fitSurfaces = true;
    bool friction = true;
};

/// A change made by hand. It names an event by track and time, so it outlives other settings.
struct Correction {
    enum class Kind : char { Add, Move, Reject, Note };

    Kind kind = Kind::Add;
    std::string track;
    double t = 0;
    double movedTo = 0;
    std::string note;
};

struct ImpactSettings {
    ScanSettings scan;
    std::optional<double> k;  ///< the threshold in standard deviations; by default the detector's
    SceneFacts scene;
    std::vector<Correction> corrections;  ///< applied in this order
};

}  // namespace tactus::impacts

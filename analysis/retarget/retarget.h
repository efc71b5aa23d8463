#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/retarget/holds.h"
#include "analysis/retarget/kinematics.h"

// The same contacts on another body. docs/retarget.md describes the method.
namespace tactus::retarget {

struct RetargetSettings {
    double easingS = 0.07;  ///< the time constant with which corrections fade in and out
};

/// A contact counts as kept, and an obstacle as avoided, within this many metres.
inline constexpr double toleranceM = 0.005;

/// What became of one span.
struct ContactResult {
    enum class Status : char {
        Kept,
        Moved,        ///< a grip, within its heightRel band
        Unreachable,  ///< a grip that had to leave that band too
        Missed,       ///< the body does not make the contact
    };

    std::size_t span = 0;
    Status status = Status::Kept;
    double errorM = 0;  ///< at its worst
    double worstT = 0;
    double copiedErrorM = 0;
    double shortfallM = missing;  ///< of one that is unreachable or missed
    double movedM = missing;      ///< a grip's mean move along its rod
    /// The mean place of a grip as it is now held: for an unreachable one, the nearest that works.
    std::optional<contacts::RodPoint> grip;
};

/// How far a performance is from the script and the style in each frame.
struct Errors {
    Series contactM;      ///< of the worst contact; 0 with none
    Series penetrationM;  ///< beyond what the source itself does
    Series styleM;        ///< the root mean square distance of the joints from the copied pose
    Series reach;         ///< the root mean square error of the four limbs' reachFrac
    /// The 99.5th percentile of the joints' accelerations, over the source's.
    double accelerationRatio = missing;
};

struct Performance {
    Take take;  ///< without the joints that the source lacks
    Errors errors;
};

struct Retargeted {
    std::shared_ptr<const Body> body;
    std::vector<Correction> corrections;  ///< for each row
    Performance solved;
    Performance copied;
    std::vector<ContactResult> contacts;  ///< in the order of their spans
};

Retargeted retarget(std::shared_ptr<const Body> body, const contacts::Script& script,
                    const RetargetSettings& settings, const Progress& progress);

/// The solved motion on the body's own rig, in its file's unit and axes.
Rig animatedRigOf(const Retargeted& result, const Progress& progress);

}  // namespace tactus::retarget

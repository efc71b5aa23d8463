#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/dynamics/rigid_body.h"
#include "analysis/dynamics/score.h"
#include "analysis/layout/figure.h"

namespace tactus::app {

/// A scene as it was simulated, with what the views need from it worked out once.
struct SceneRun {
    SceneRun(dynamics::Scene simulated, const Progress& progress);

    /// Of a body, or of a string by its number past the bodies.
    [[nodiscard]] std::string nameOf(std::size_t index) const;
    [[nodiscard]] bool isString(std::size_t index) const { return index >= scene.bodies.size(); }
    [[nodiscard]] layout::Colour colourOf(std::size_t track) const;

    dynamics::Scene scene;
    dynamics::Simulation truth;
    std::vector<dynamics::RigidBody> bodies;  ///< as the scene places them
    Range x;                                  ///< what the moving bodies and the pivots cover
    Range y;
    std::vector<std::size_t> featured;   ///< the few tracks that travel farthest
    double largestImpulse = 0;           ///< of an impact
    double typicalForce = 0;             ///< a large one of a lasting contact
    std::vector<double> worstResiduals;  ///< of the step that ended least converged

    Series sampleTimes;
    Series energy;  ///< kinetic and potential, above the lowest that the run reaches
    Series kineticEnergy;
    Series lastResiduals;
};

struct DetectorScore {
    std::string detector;
    dynamics::Score score;
};

/// Runs every detector on the tracks.
std::vector<DetectorScore> scoreDetectors(const SceneRun& run,
                                          const std::vector<dynamics::BodyTrack>& seen,
                                          const Progress& progress);

struct SimulateResult {
    std::shared_ptr<const SceneRun> run;
    std::shared_ptr<const std::vector<dynamics::BodyTrack>> seen;
    std::shared_ptr<const std::vector<DetectorScore>> scores;  ///< null unless asked for
};

/// Tables and figures show this many contacts. The JSON document has them all.
inline constexpr std::size_t shownContacts = 2000;

inline layout::Key contactKey(std::size_t index) {
    return "contact:" + std::to_string(index);
}

}  // namespace tactus::app

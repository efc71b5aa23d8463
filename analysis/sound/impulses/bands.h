#pragma once

#include <vector>

#include "analysis/sound/impulses/shared_sound.h"

namespace tactus::sound {

struct BandSettings {
    std::vector<double> centres{1000, 1200};  ///< Hz; the first gives cycles and phase
    double width = 100;                       ///< Hz between the half-power points
};

/// One sound in one narrow band. Its phase refines and cross-checks the wideband arrival, but
/// never counts cycles: echoes make it slip.
struct BandMeasurement {
    struct Arrival {
        double phase = missing;  ///< radians, at the wideband arrival
        /// Seconds after the wideband arrival at which the band reaches the level that it has in
        /// the other recordings at theirs. `missing` where the band is too faint, or never does.
        double lateBy = missing;
        double level = missing;  ///< at the wideband arrival, as a share of that level
    };

    double centre = 0;
    double lateLimit = 0;  ///< seconds; a weak band and an echo explain no more
    std::vector<Arrival> arrivals;

    /// The band's delay of a pair minus the wideband one, within half a cycle.
    [[nodiscard]] double refinement(std::size_t i, std::size_t j) const;
    /// The root mean square of refinement() over all pairs.
    [[nodiscard]] double agreement() const;
    /// Whether the band is absent when the rest of the sound arrives, and comes later.
    [[nodiscard]] bool isDisplaced(std::size_t i) const;
};

/// One measurement for each band.
std::vector<BandMeasurement> measureBands(const Recordings& recordings, const SharedSound& sound,
                                          const BandSettings& settings);

/// The standard deviation in time of a Gaussian band's ringing, in seconds.
double ringingSeconds(double bandWidth);

}  // namespace tactus::sound

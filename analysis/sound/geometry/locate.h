#pragma once

#include <optional>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/text.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/delays.h"
#include "analysis/sound/geometry/scene.h"

namespace tactus::sound {

struct Placed {
    Position position{};
    Position sigma{};
    double covarianceXy = 0;
    bool given = false;

    /// The root mean square of its distance from the true position.
    [[nodiscard]] double error() const { return distanceBetween(sigma, {}); }
    /// The outline of the ellipse in x and y that holds the true position 95 times in 100.
    [[nodiscard]] std::vector<Position> ellipse() const;
};

/// A device's clock once the sound's travel is taken out: at a time t of the first located device
/// it shows offset + t (1 + drift).
struct TrueClock {
    double offset = missing;
    double offsetSigma = missing;
    double drift = missing;
    double driftSigma = missing;
};

struct Located {
    std::vector<std::optional<Placed>> devices;  ///< by recording
    std::vector<std::optional<Placed>> sources;  ///< by sound
    std::vector<TrueClock> clocks;               ///< by recording
    double scatter = missing;                    ///< of the arrivals about the fit, in seconds
    double scatterLimit = missing;
    bool freeFrame = false;  ///< nothing was known, so the map may be turned or mirrored
    Text refusal;            ///< why nothing was placed; else empty
    std::optional<std::size_t> soundsNeeded;  ///< how many more, where more would help
};

/// Places what the scene does not know from the arrivals of `sounds`, and fits each clock's offset
/// and drift with it. Only the recordings whose clock has this `root` take part.
Located locate(const std::vector<Delays>& sounds, const Clocks& clocks, std::size_t root,
               const Scene& scene, const Progress& progress);

/// The scene with each located position that is well within its position error.
Scene withLocated(Scene scene, const Located& located);

}  // namespace tactus::sound

#pragma once

#include <optional>
#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/contacts/take/take.h"

namespace tactus::contacts {

/// How fast a distance changes, over a window that suits its noise.
class RateMeter {
public:
    RateMeter(Series t, Series distance, double step);

    /// m/s, positive away from the surface.
    [[nodiscard]] double at(std::size_t row) const;
    /// Slower than this, an effector is seated: neither arriving nor leaving.
    [[nodiscard]] double seatedSpeed() const { return seatedSpeed_; }
    [[nodiscard]] bool isSeated(std::size_t row) const { return std::abs(at(row)) < seatedSpeed_; }
    /// s: half of the window.
    [[nodiscard]] double blur() const { return blur_; }

private:
    Series t_;
    Series distance_;
    std::size_t halfWindow_ = 1;
    double seatedSpeed_ = 0;
    double blur_ = 0;
};

/// What a take shows of an effector on the floor, beside its height.
struct Footing {
    /// m, summed from the start: how far its slowest low point has moved over the floor or belt.
    /// Rolling and pivoting add nothing.
    Series slideX;
    Series slideZ;
    /// m: how far a point may rise above its resting level while the foot still rolls on it.
    double reach = 0;
    // Empty unless it is a foot with a heel and a toe.
    Series heelHeight;
    Series sinkingSpeed;  ///< m/s, of the middle of the foot
};

/// The distance between an effector and a surface, over time.
struct Probe {
    Pairing pairing;
    /// m. To a pole or bar, from its axis. Of a take's foot, of its lowest point above that
    /// point's own resting level.
    Series distance;
    /// m/s, in takes. On the floor, of the slowest low point, with its vertical part counted twice;
    /// else how fast the distance changes.
    Series speed;
    std::optional<Footing> footing;

    [[nodiscard]] bool isFootOfTake() const { return footing && footing->reach > 0; }
};

/// Everything that contacts are decided from. No threshold has a say in it.
struct Probes {
    Series t;
    double step = 0;           ///< s
    double stature = missing;  ///< m
    Props props;
    Series pace;        ///< m/s of the body over the floor or belt; empty for distance tracks
    Series hipsHeight;  ///< m; empty without hips
    Vector3 beltVelocity = Vector3::Zero();
    std::vector<Probe> all;

    [[nodiscard]] Range time() const { return {t.front(), t.back()}; }
    /// What lengths stated for referenceStature are multiplied by.
    [[nodiscard]] double scale() const;
    /// Null when there is none.
    [[nodiscard]] const Probe* find(const Pairing& pairing) const;
};

/// Each hand and leg with each prop, each foot with the floor, and whatever else comes near the
/// floor. Throws InputError on fewer than two frames.
Probes probesOf(const Take& take, const Props& props, const Progress& progress);

/// Distance tracks in metres, named such as "leftHand@pole". The stature may be `missing`.
Probes probesOf(const ChannelSet& distances, double stature);

}  // namespace tactus::contacts

#pragma once

#include <array>
#include <vector>

#include "analysis/contacts/props.h"
#include "analysis/retarget/source.h"

namespace tactus::retarget {

/// One bone, as a capsule, that must stay clear of a pole or bar on the side where the source's
/// bone was.
struct Clearance {
    const contacts::Rod* rod = nullptr;
    Joint from = Joint::Hips;
    Joint to = Joint::Hips;
    Vector3 side;      ///< from the axis to the source's bone
    double least = 0;  ///< m from the axis: both radii, or less where the source pressed closer
};

struct Separation {
    double distance = 0;  ///< m from the axis; negative once the bone has crossed it
    Vector3 normal;       ///< the way out
    double share = 0;     ///< where along the bone
};

/// The widest gap between the axis and the bone, looked for within 70 degrees of the source's
/// side. That is their plain distance while the bone keeps to that side, and it falls steadily
/// as the bone passes through, where a plain distance would rise again.
Separation separationOf(const Clearance& clearance, const Joints& joints);

/// What the body must keep out of in one frame.
struct Obstacles {
    std::vector<Clearance> clearances;
    std::array<double, jointCount> lowest{};  ///< m above the floor, for each joint
};

/// `size` is the body's stature over the reference one.
Obstacles obstaclesAt(const Source& source, const contacts::Props& props, double size,
                      std::size_t row);

}  // namespace tactus::retarget

#pragma once

#include <algorithm>
#include <array>

#include "analysis/retarget/problem.h"

namespace tactus::retarget {

/// By how much a point of a bone misses a demand along one direction.
struct Violation {
    double metres = 0;  ///< the point would have to move by minus this
    Vector3 direction = Vector3::Zero();
    Joint to = Joint::Hips;  ///< the bone runs from this joint's parent
    double share = 1;        ///< where along it
};

/// What a hold demands: up to three violations at right angles to each other. Those that do not
/// bind are left out.
class Violations {
public:
    Violations(const ActiveHold& active, const Joints& joints);

    [[nodiscard]] const Violation* begin() const { return items_.data(); }
    [[nodiscard]] const Violation* end() const { return begin() + count_; }
    /// The distance to the nearest place that would do.
    [[nodiscard]] double metres() const;

private:
    void add(const Violation& violation) { items_[count_++] = violation; }
    void addGrip(const ActiveHold& active, const Vector3& hand);
    void addHook(const ActiveHold& active, const Joints& joints);

    std::array<Violation, 3> items_;
    std::size_t count_ = 0;
};

/// 0 within the range, and otherwise the signed distance past it.
constexpr double excessOver(Range range, double value) {
    return value - std::clamp(value, range.from, range.to);
}

/// The deepest that any bone is inside a rod, or any joint under its lowest height.
double penetrationOf(const Obstacles& obstacles, const Joints& joints);

}  // namespace tactus::retarget

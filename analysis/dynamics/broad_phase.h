#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "analysis/dynamics/rigid_body.h"

namespace tactus::dynamics {

using BodyPair = std::pair<std::size_t, std::size_t>;

/// Finds the pairs of bodies that may touch, by sweeping their bounding boxes. The boxes have room
/// to spare, so that the pairs hold until a body leaves its own.
class BroadPhase {
public:
    /// Whether the pairs were found anew. `reach` is how far each body may move, and says how many
    /// bodies take part.
    bool update(const std::vector<RigidBody>& bodies, const std::vector<double>& reach);

    /// In no particular order. A fixed body comes first in its pair; else the lower index does.
    [[nodiscard]] const std::vector<BodyPair>& pairs() const { return pairs_; }

private:
    struct Box {
        Vec2 low;
        Vec2 high;
    };

    static Box boxAround(const RigidBody& body, double margin);
    void sweep(const std::vector<RigidBody>& bodies);

    std::vector<Box> boxes_;
    std::vector<BodyPair> pairs_;
};

}  // namespace tactus::dynamics

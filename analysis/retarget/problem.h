#pragma once

#include <span>
#include <vector>

#include "analysis/retarget/holds.h"
#include "analysis/retarget/kinematics.h"
#include "analysis/retarget/obstacles.h"

namespace tactus::retarget {

struct ActiveHold {
    const Hold* hold;
    const Hold::Frame* frame;
};

/// All that one frame is judged by.
struct FrameDemands {
    CopiedFrame copied;
    std::vector<ActiveHold> holds;
    Obstacles obstacles;
    std::array<double, limbCount> reach{};  ///< the source's reachFrac
    std::array<Range, limbCount> bend;      ///< radians that a correction may add to each hinge
    double size = 1;                        ///< the body's stature over the reference one
};

/// A body, a script and the holds that come of them. It refers to the first two.
class Problem {
public:
    Problem(const Body& body, const contacts::Script& script, const Progress& progress);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    [[nodiscard]] FrameDemands demandsAt(std::size_t row) const;
    [[nodiscard]] CorrectedFrame corrected(std::size_t row, const Correction& correction) const;
    [[nodiscard]] const Take& copied() const { return copied_; }
    [[nodiscard]] const contacts::Script& script() const { return script_; }
    /// Their places may be changed, but not their frames.
    [[nodiscard]] std::span<Hold> holds() { return holds_; }
    [[nodiscard]] std::span<const Hold> holds() const { return holds_; }

private:
    const Body& body_;
    const contacts::Script& script_;
    Take copied_;
    std::vector<Hold> holds_;
    std::vector<std::vector<ActiveHold>> activeByRow_;
};

/// A limb's end-to-end distance over the sum of its bones.
double reachOf(const Joints& joints, const Limb& limb);

}  // namespace tactus::retarget

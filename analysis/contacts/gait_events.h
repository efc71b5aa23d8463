#pragma once

#include <cstddef>
#include <utility>

#include "analysis/contacts/probes.h"

namespace tactus::contacts {

/// When a foot of a take lands and leaves, from its speed and height together.
class GaitEvents {
public:
    using TimeAndSigma = std::pair<double, double>;

    /// In gait, a foot may be on the floor up to its reach or `leastReach`, whichever is higher.
    GaitEvents(const Probe& foot, const Probes& probes, double leastReach);

    /// Whether the body walks or runs at that row.
    [[nodiscard]] bool appliesAt(std::size_t row) const;
    /// Below 0 where the foot is slow and low enough to land. `height` holds outside gait.
    [[nodiscard]] double landingExcess(std::size_t row, double height) const;
    /// Above 0 where it is too fast or too high to be on the floor.
    [[nodiscard]] double leavingExcess(std::size_t row, double height) const;

    /// Between frames, given the first and the last row of a contact in gait.
    [[nodiscard]] TimeAndSigma touchDownAt(std::size_t row) const;
    [[nodiscard]] TimeAndSigma liftOffAfter(std::size_t row) const;

private:
    [[nodiscard]] double excessOver(double speed, double height, std::size_t row) const;

    const Probe& foot_;
    const Probes& probes_;
    double scale_;
    double reach_;
};

}  // namespace tactus::contacts

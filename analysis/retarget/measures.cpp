#include "analysis/retarget/measures.h"

#include "analysis/core/statistics.h"
#include "analysis/retarget/violations.h"

namespace tactus::retarget {
namespace {

/// The same hold, at the place where a performance has it.
Hold asPerformed(Hold hold, const Take& performed) {
    hold.latitude = Latitude::Anywhere;
    hold.along = {};
    hold.shift = meanShiftOf(hold, [&](std::size_t row) { return performed.at(hold.joint, row); });
    return hold;
}

double highAcceleration(const Take& take, const Source& source) {
    constexpr double high = 0.995;
    std::vector<double> changes;
    for (const std::size_t row : sampledRows(take)) {
        for (const Joint joint : contacts::allJoints) {
            if (source.knows(joint) && row + 2 < take.size()) {
                changes.push_back(
                    (take.at(joint, row) - 2 * take.at(joint, row + 1) + take.at(joint, row + 2))
                        .norm());
            }
        }
    }
    return quantile(std::move(changes), high);
}

double distanceBetween(const Joints& a, const Joints& b) {
    double squared = 0;
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        squared += (a[joint] - b[joint]).squaredNorm();
    }
    return std::sqrt(squared / jointCount);
}

double reachError(const FrameDemands& demands, const Joints& joints) {
    double squared = 0;
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        squared += std::pow(reachOf(joints, limbs[limb]) - demands.reach[limb], 2);
    }
    return std::sqrt(squared / limbCount);
}

}  // namespace

Measures measure(const Problem& problem, const Source& source, const Take& performed,
                 const Progress& progress) {
    Measures measures;
    std::vector<double> contact(performed.size());
    for (const Hold& planned : problem.holds()) {
        progress.check();
        const Hold hold = asPerformed(planned, performed);
        Measures::Worst worst{.row = hold.frames.front().row};
        for (const Hold::Frame& frame : hold.frames) {
            const double error =
                Violations({&hold, &frame}, jointsAt(performed, frame.row)).metres();
            contact[frame.row] = std::max(contact[frame.row], error);
            if (error > worst.metres) {
                worst = {error, frame.row};
            }
        }
        measures.holds.push_back(worst);
    }
    std::vector<double> penetration(performed.size());
    std::vector<double> style(performed.size());
    std::vector<double> reach(performed.size());
    parallelFor(performed.size(), progress, [&](std::size_t row) {
        const FrameDemands demands = problem.demandsAt(row);
        const Joints joints = jointsAt(performed, row);
        penetration[row] = penetrationOf(demands.obstacles, joints);
        style[row] = distanceBetween(joints, demands.copied.joints);
        reach[row] = reachError(demands, joints);
    });
    measures.errors = {.contactM = std::move(contact),
                       .penetrationM = std::move(penetration),
                       .styleM = std::move(style),
                       .reach = std::move(reach)};
    if (const double usual = highAcceleration(source.take, source); usual > 0) {
        measures.errors.accelerationRatio = highAcceleration(performed, source) / usual;
    }
    return measures;
}

}  // namespace tactus::retarget

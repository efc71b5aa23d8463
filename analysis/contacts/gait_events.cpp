#include "analysis/contacts/gait_events.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "analysis/contacts/signals.h"
#include "analysis/contacts/triggers.h"

namespace tactus::contacts {
namespace {

/// s. Events from markers scatter this much about those from force plates.
constexpr double kinematicSigma = 0.015;
/// s. The signs of one heel strike lie this close together.
constexpr double strikeWindow = 0.04;
/// m/s. People break into a run here.
constexpr double fastestWalk = 2.1;

/// Where a value that changes sign between two rows is 0; else the time of `inside`.
double crossingTime(const Series& t, std::size_t inside, double insideValue, std::size_t outside,
                    double outsideValue) {
    const double share = insideValue / (insideValue - outsideValue);
    return share >= 0 && share <= 1 ? std::lerp(t[inside], t[outside], share) : t[inside];
}

/// The time of the highest peak of `sign * values` inside `rows`, between frames.
std::optional<double> peakTime(const Series& t, const Series& values, double sign, Rows rows) {
    std::optional<double> time;
    double highest = -std::numeric_limits<double>::infinity();
    for (std::size_t row = std::max<std::size_t>(rows.begin, 1);
         row < rows.end && row + 1 < t.size(); ++row) {
        const double rise = sign * (values[row] - values[row - 1]);
        const double fall = sign * (values[row] - values[row + 1]);
        if (rise > 0 && fall >= 0 && sign * values[row] > highest) {
            highest = sign * values[row];
            time = t[row] + (rise - fall) / (rise + fall) * (t[row + 1] - t[row - 1]) / 4;
        }
    }
    return time;
}

}  // namespace

GaitEvents::GaitEvents(const Probe& foot, const Probes& probes, double leastReach)
    : foot_(foot),
      probes_(probes),
      scale_(probes.scale()),
      reach_(std::max(foot.footing->reach, leastReach)) {}

bool GaitEvents::appliesAt(std::size_t row) const {
    return isGait(probes_.pace[row], scale_);
}

double GaitEvents::excessOver(double speed, double height, std::size_t row) const {
    const double above = foot_.distance[row] - (appliesAt(row) ? reach_ : height);
    return std::max(foot_.speed[row] / speed - 1, above / reach_);
}

double GaitEvents::landingExcess(std::size_t row, double height) const {
    return excessOver(footSpeedBand(probes_.pace[row], scale_).on, height, row);
}

double GaitEvents::leavingExcess(std::size_t row, double height) const {
    return excessOver(footSpeedBand(probes_.pace[row], scale_).off, height, row);
}

// A heel strike has three signs: the foot slows down, the heel is at its lowest, and the middle of
// the foot sinks fastest. Shoes and marker places shift each differently, so their mean is better
// than any one.
GaitEvents::TimeAndSigma GaitEvents::touchDownAt(std::size_t row) const {
    const Series& t = probes_.t;
    if (row == 0 || std::isnan(foot_.distance[row - 1])) {
        return {t[row], missing};
    }
    const double slowed =
        crossingTime(t, row, landingExcess(row, reach_), row - 1, landingExcess(row - 1, reach_));
    std::vector<double> signs{slowed};
    const Footing& footing = *foot_.footing;
    if (!footing.heelHeight.empty() && probes_.pace[row] < fastestWalk) {
        const Rows near = rowsWithin(t, {slowed - strikeWindow, slowed + strikeWindow});
        for (const auto& sign : {peakTime(t, footing.heelHeight, -1, near),
                                 peakTime(t, footing.sinkingSpeed, 1, near)}) {
            if (sign) {
                signs.push_back(*sign);
            }
        }
    }
    return {std::reduce(signs.begin(), signs.end()) / static_cast<double>(signs.size()),
            std::hypot(kinematicSigma, probes_.step / 4)};
}

GaitEvents::TimeAndSigma GaitEvents::liftOffAfter(std::size_t row) const {
    if (row + 1 == probes_.t.size()) {
        return {probes_.t[row], missing};
    }
    return {crossingTime(probes_.t, row, leavingExcess(row, reach_), row + 1,
                         leavingExcess(row + 1, reach_)),
            std::hypot(kinematicSigma, probes_.step / 4)};
}

}  // namespace tactus::contacts

#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// The samples on which a kink is tested, in the units of Information.
template <int axes>
struct Window {
    using Position = Eigen::Matrix<double, axes, 1>;

    struct Point {
        double s;
        Position position;
        double weight;
    };

    /// Up to `reach` samples of `span` on each side of `split`. Beyond the `inContact` nearest,
    /// which are left out, it takes so few that a contact of any length spans the same few steps.
    Window(const Samples& samples, std::size_t split, Rows span, std::size_t reach,
           std::size_t inContact)
        : t(samples.time(split)), sigma(std::sqrt(samples.variance(split))) {
        const std::size_t stride = std::max<std::size_t>(1, inContact / 2);
        step = stride * samples.stepNear(split);
        contact = 2.0 * inContact / stride;
        const auto add = [&](std::size_t index) {
            points.push_back(
                {(samples.time(index) - t) / step,
                 (samples.position<axes>(index) - samples.position<axes>(split)) / sigma,
                 sigma * sigma / samples.variance(index)});
        };
        points.reserve(2 * reach);
        const std::size_t last = split - inContact - 1;
        for (std::size_t k = std::min(reach, ((last - span.first) / stride) + 1); k-- > 0;) {
            add(last - (k * stride));
        }
        middle = points.size();
        for (std::size_t k = 0; k < reach && split + inContact + (k * stride) < span.end; ++k) {
            add(split + inContact + (k * stride));
        }
        wander = samples.wander() * stride;
        // Errors of tracking do not shrink without end as the object slows.
        constexpr double leastSpeedShare = 0.12;
        constexpr std::size_t speedSteps = 4;
        const Position before = velocity(middle - 1 - std::min(speedSteps, middle - 1), middle - 1);
        const Position after = velocity(middle, std::min(middle + speedSteps, points.size() - 1));
        speed = std::max((before.norm() + after.norm()) / 2,
                         leastSpeedShare * samples.topSpeed() * step / sigma);
    }

    [[nodiscard]] Position velocity(std::size_t from, std::size_t to) const {
        return (points[to].position - points[from].position) / (points[to].s - points[from].s);
    }
    [[nodiscard]] Position acceleration(std::size_t i) const {
        return 2 * (velocity(i, i + 1) - velocity(i - 1, i)) / (points[i + 1].s - points[i - 1].s);
    }
    [[nodiscard]] double longestGap() const {
        double gap = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            gap = std::max(gap, points[i].s - points[i - 1].s);
        }
        return gap;
    }

    double t;        ///< the time at which `s` is 0
    double sigma;    ///< the unit of length
    double step;     ///< the unit of time
    double contact;  ///< the steps that are left out
    double wander;   ///< as in SmoothModel
    double speed;    ///< by which a jump is judged
    std::vector<Point> points;
    std::size_t middle;  ///< the first point after the split
};

}  // namespace tactus::impacts::fit

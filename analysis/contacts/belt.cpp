#include "analysis/contacts/belt.h"

#include <algorithm>

#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

/// s. Several strides, yet short enough to follow a change of the belt's speed.
constexpr double beltWindow = 3;
/// m/s. Slower sliding of the feet is a fault of the capture.
constexpr double slowestBelt = 0.15;
/// In walking and in running, a point of the sole is on the ground for this share of the time.
constexpr double groundedShare = 0.25;
/// s. About one stride, over which the body's sway cancels.
constexpr double paceWindow = 1;

/// The mean of a level velocity over any rows, leaving out gaps.
class VelocityMeans {
public:
    template <class VelocityAt>
    VelocityMeans(std::size_t count, const VelocityAt& velocityAt)
        : sums_(count + 1, Vector3::Zero()) {
        for (std::size_t row = 0; row < count; ++row) {
            const Eigen::Vector3f velocity = velocityAt(row);
            sums_[row + 1] = sums_[row];
            if (!velocity.hasNaN()) {
                sums_[row + 1] += Vector3(velocity.x(), 1, velocity.z());  // y counts the rows
            }
        }
    }

    [[nodiscard]] Vector3 over(Rows rows) const {
        const Vector3 sum = sums_[rows.end] - sums_[rows.begin];
        return Vector3(sum.x(), 0, sum.z()) / std::max(sum.y(), 1.0);
    }

private:
    std::vector<Vector3> sums_;
};

Eigen::Vector3f bodyVelocityAt(std::span<const Motion> soles, const Motion& body, std::size_t row) {
    if (!body.velocity.empty() && !body.velocity[row].hasNaN()) {
        return body.velocity[row];
    }
    Eigen::Vector3f sum = Eigen::Vector3f::Zero();
    float count = 0;
    for (const Motion& sole : soles) {
        if (!sole.velocity[row].hasNaN()) {
            sum += sole.velocity[row];
            ++count;
        }
    }
    return sum / count;
}

/// The median level velocity of the points while they are at their lowest.
Vector3 groundVelocityOver(Rows rows, std::span<const Motion> soles) {
    std::vector<double> xs;
    std::vector<double> zs;
    for (const Motion& sole : soles) {
        const auto heights = std::span(sole.height).subspan(rows.begin, rows.size());
        const double low = quantile({heights.begin(), heights.end()}, groundedShare);
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
            if (sole.height[row] <= low) {
                xs.push_back(sole.velocity[row].x());
                zs.push_back(sole.velocity[row].z());
            }
        }
    }
    return {median(std::move(xs)), 0, median(std::move(zs))};
}

/// Rows round `row`, moved inwards at the ends of the take.
Rows windowRound(std::size_t row, std::size_t length, std::size_t count) {
    length = std::min(length, count);
    const std::size_t begin = std::min(row - std::min(row, length / 2), count - length);
    return {begin, begin + length};
}

std::size_t rowCountOf(double seconds, double step, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(seconds / step, 2.0, static_cast<double>(count)));
}

}  // namespace

Belt beltUnder(std::span<const Motion> soles, const Motion& body, const Series& t, double step,
               const Progress& progress) {
    const std::size_t count = t.size();
    const VelocityMeans bodyMeans(
        count, [&](std::size_t row) { return bodyVelocityAt(soles, body, row); });
    const std::size_t window = rowCountOf(beltWindow, step, count);
    const std::size_t hop = window / 2;

    std::vector<Vector3> knots;
    std::vector<double> movingX;
    std::vector<double> movingZ;
    for (std::size_t row = 0; row < count + hop; row += hop) {
        const Rows rows = windowRound(row, window, count);
        const Vector3 ground = groundVelocityOver(rows, soles);
        // Feet that glide along with the body are not on a belt.
        const bool moves =
            ground.norm() > slowestBelt && bodyMeans.over(rows).norm() < ground.norm() / 2;
        knots.push_back(moves ? ground : Vector3::Zero());
        if (moves) {
            movingX.push_back(ground.x());
            movingZ.push_back(ground.z());
        }
        progress.check();
    }

    Belt belt;
    if (2 * movingX.size() > knots.size()) {
        belt.typicalVelocity = {median(movingX), 0, median(movingZ)};
    }
    const std::size_t paceRows = rowCountOf(paceWindow, step, count);
    std::vector<double> pace(count);
    belt.velocity.resize(count);
    for (std::size_t row = 0; row < count; ++row) {
        const double share = static_cast<double>(row % hop) / static_cast<double>(hop);
        const Vector3 ground = (1 - share) * knots[row / hop] +
                               share * knots[std::min(row / hop + 1, knots.size() - 1)];
        belt.velocity[row] = ground.cast<float>();
        pace[row] = (bodyMeans.over(windowRound(row, paceRows, count)) - ground).norm();
    }
    belt.pace = std::move(pace);
    return belt;
}

}  // namespace tactus::contacts

#include "analysis/sensors/coincidence_detector.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/error.h"
#include "analysis/sensors/substrate.h"

namespace tactus::sensors {
namespace {

/// 256 MB of delay lines.
constexpr double mostRemembered = 1 << 26;

}  // namespace

std::vector<double> delayLadder(const std::vector<double>& positions, Range speeds,
                                std::size_t count) {
    return geometricLadder(spacingOf(positions) / speeds.to, lengthOf(positions) / speeds.from,
                           count);
}

CoincidenceDetector::CoincidenceDetector(std::vector<double> positions,
                                         const std::vector<double>& delays, double step)
    : positions_(std::move(positions)), step_(step), energies_(positions_.size()) {
    const std::size_t sensors = positions_.size();
    if (std::ranges::max(delays) / step * static_cast<double>(sensors) > mostRemembered) {
        throw UsageError(tr("A delay of %1 s is too long for this many sensors. Raise --min-speed.")
                             .arg(std::ranges::max(delays)));
    }
    for (const double delay : delays) {
        delays_.push_back(std::max(1L, std::lround(delay / step)));
    }
    std::ranges::sort(delays_);
    delays_.erase(std::ranges::unique(delays_).begin(), delays_.end());
    history_.resize((delays_.back() + 1) * sensors);
    charges_.resize(sensors * delays_.size() * sensors);
}

void CoincidenceDetector::step(std::span<const float> activity) {
    const std::size_t sensors = positions_.size();
    const std::size_t rows = delays_.back() + 1;
    now_ = now_ + 1 == rows ? 0 : now_ + 1;
    std::ranges::copy(activity, &history_[now_ * sensors]);
    for (std::size_t j = 0; j < sensors; ++j) {
        const double present = activity[j];
        if (present == 0) {
            continue;
        }
        energies_[j] += present * present;
        double* charge = &charges_[j * delays_.size() * sensors];
        for (const std::size_t delay : delays_) {
            const float* past = &history_[(now_ + (now_ < delay ? rows : 0) - delay) * sensors];
            for (std::size_t i = 0; i < sensors; ++i) {
                *charge++ += present * past[i];
            }
        }
    }
}

std::vector<Cell> CoincidenceDetector::cells(std::size_t most) const {
    const std::size_t sensors = positions_.size();
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < charges_.size(); ++index) {
        const std::size_t i = index % sensors;
        const std::size_t j = index / sensors / delays_.size();
        if (charges_[index] > 0 && positions_[i] != positions_[j]) {
            const double delay =
                step_ * static_cast<double>(delays_[index / sensors % delays_.size()]);
            cells.push_back({.i = i,
                             .j = j,
                             .delay = delay,
                             .velocity = (positions_[j] - positions_[i]) / delay,
                             .score = charges_[index] / std::sqrt(energies_[i] * energies_[j])});
        }
    }
    std::ranges::stable_sort(cells, std::greater(), &Cell::score);
    cells.resize(std::min(most, cells.size()));
    return cells;
}

Vote CoincidenceDetector::classify(std::size_t voters) const {
    std::vector<Cell> best = cells(voters);
    if (best.empty()) {
        return {};
    }
    const auto asked = static_cast<double>(best.size());
    std::erase_if(best, [direction = best.front().velocity](const Cell& cell) {
        return cell.velocity * direction < 0;
    });
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const Cell& cell : best) {
        weight += cell.score;
        sum += cell.score * cell.velocity;
        squares += cell.score * cell.velocity * cell.velocity;
    }
    const double velocity = sum / weight;
    return {.velocity = velocity,
            .spread = std::sqrt(std::max(0.0, (squares / weight) - (velocity * velocity))),
            .confidence = weight / asked};
}

}  // namespace tactus::sensors

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/core/progress.h"
#include "analysis/core/track.h"
#include "analysis/core/vector.h"
#include "analysis/impacts/fit/kink.h"
#include "analysis/impacts/restore/restore.h"

namespace tactus::impacts::fit {

/// The rows of a track that fits may use, numbered without holes, each with its noise.
class Samples {
public:
    /// Every row that was seen, with variance 1.
    Samples(const RestoredTrack& restored, const Progress& progress);

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] int dimensions() const { return static_cast<int>(track_.dimensions()); }
    [[nodiscard]] const TrackHistory& history() const { return history_; }
    /// As measureWander() gives it.
    [[nodiscard]] double wander() const { return wander_; }
    /// What all but a few samples stay below.
    [[nodiscard]] double topSpeed() const { return topSpeed_; }
    [[nodiscard]] std::size_t row(std::size_t index) const { return rows_[index]; }
    [[nodiscard]] double time(std::size_t index) const { return track_.t[rows_[index]]; }
    [[nodiscard]] Vector3 position(std::size_t index) const {
        return positionAt(track_, rows_[index]);
    }
    /// The same for loops that know the number of axes.
    template <int axes>
    [[nodiscard]] Eigen::Matrix<double, axes, 1> position(std::size_t index) const {
        return Eigen::Matrix<double, axes, 1>::NullaryExpr(
            [&](Eigen::Index axis) { return track_.axes[axis][rows_[index]]; });
    }
    /// Of the noise in a coordinate.
    [[nodiscard]] double variance(std::size_t index) const { return variances_[index]; }
    /// The mean velocity from one sample to a later one.
    [[nodiscard]] Vector3 velocity(std::size_t from, std::size_t to) const {
        return (position(to) - position(from)) / (time(to) - time(from));
    }
    /// The part of `span` that a fit about `t` can reach: none spans a very long pause or, if it
    /// can do without, a dropped frame.
    [[nodiscard]] Rows inReach(double t, Rows span) const;
    /// The median time between the few samples around this one, so that gaps do not count.
    [[nodiscard]] double stepNear(std::size_t index) const;
    /// The first sample later than `t` among these, or their end.
    [[nodiscard]] std::size_t firstAfter(double t, Rows among) const;
    /// The same among all samples from `first` on. Quick when the answer is near `first`.
    [[nodiscard]] std::size_t nextAfter(double t, std::size_t first) const;

    void setVariance(std::size_t index, double variance) { variances_[index] = variance; }
    void setWander(double wander) { wander_ = wander; }
    /// Call it once the glitches are out.
    void measureTopSpeed();
    /// Takes out the samples at these rising indices, and renumbers the rest.
    void remove(const std::vector<std::size_t>& indices);

private:
    Track track_;
    TrackHistory history_;
    double wander_ = 0;
    double topSpeed_ = 0;
    std::vector<std::uint32_t> rows_;
    std::vector<double> variances_;
};

}  // namespace tactus::impacts::fit

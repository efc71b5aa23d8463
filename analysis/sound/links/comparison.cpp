#include "analysis/sound/links/comparison.h"

#include <algorithm>
#include <cmath>

#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

/// Levels are compared in this many parts of each window.
constexpr Eigen::Index windowParts = 5;
/// Honest windows seldom fall short by the second multiple of the usual. Replaced sound does, and
/// by the first in both recordings.
constexpr Range tellingShortfall{1.2, 1.7};
/// Neither the levels of one window nor its match add more to a misfit. A gap needs 1 in all.
constexpr float largestMisfit = 0.55F;
/// Between the words of a nearby talker, automatic gain looks like missing sound for less long.
constexpr double shortestReplacementSeconds = 2;

}  // namespace

Comparison::Comparison(const Link& link, const Recordings& recordings, const Progress& progress)
    : link_(link),
      first_(std::lround(std::ceil(link.overlap.from / windowSeconds))),
      matched_(Eigen::ArrayXf::Zero(
          std::max(0L, std::lround(std::floor(link.overlap.to / windowSeconds)) - first_))),
      inPlace_(matched_) {
    const auto mark = [&](Eigen::ArrayXf& flags, double time) {
        if (const auto k = static_cast<Eigen::Index>(time / windowSeconds) - first_;
            k >= 0 && k < flags.size()) {
            flags[k] = 1;
        }
    };
    for (const SteppedLine::Piece& piece : link.waveform.line.pieces) {
        for (const DelayPoint& point : piece.points) {
            mark(inPlace_, point.time);
        }
    }
    matched_ = inPlace_;
    for (const MatchedWindow& window : link.rhythm.course.windows()) {
        mark(matched_, window.time);
    }
    levels_ = {levelsOf(link.tie.a, recordings, progress),
               levelsOf(link.tie.b, recordings, progress)};
    shortfalls_ = {shortfallsOf(levels_[0], levels_[1]), shortfallsOf(levels_[1], levels_[0])};

    // A window that does not match tells as much as such windows are rare in this link.
    const Eigen::Map<const Eigen::ArrayXf> salience(recordings[link.tie.a].salience.data() + first_,
                                                    matched_.size());
    const float matchedShare = (salience * matched_).sum() / (salience.sum() + 1);
    misfits_ =
        ((shortfalls_[0] + shortfalls_[1]) / static_cast<float>(2 * tellingShortfall.to))
            .log()
            .min(largestMisfit)
            .max(-largestMisfit) +
        (largestMisfit * (((1 - matched_) * salience * matchedShare * matchedShare) - matched_));
    // What was put in has no partner, and the place of a step is not exact.
    for (const Step& step : link.steps) {
        const double margin = windowSeconds + (2 * step.timeSigma);
        const auto [first, count] =
            windowsIn({step.timeInA - margin, step.timeInA + std::max(0.0, -step.size) + margin});
        misfits_.segment(first, count) = -largestMisfit;
    }
}

std::vector<Range> Comparison::gaps() const {
    std::vector<Range> found;
    float sum = 0;
    float best = 0;
    Eigen::Index start = 0;
    Eigen::Index end = 0;
    // Each stretch with the largest sum, until that falls back.
    for (Eigen::Index k = 0; k <= misfits_.size(); ++k) {
        sum = k < misfits_.size() ? sum + misfits_[k] : 0;
        end = sum > best ? k + 1 : end;
        best = std::max(best, sum);
        if (sum <= std::max(0.0F, best - (3 * largestMisfit))) {
            if (best > 1) {
                found.push_back({static_cast<double>(first_ + start) * windowSeconds,
                                 static_cast<double>(first_ + end) * windowSeconds});
            }
            sum = best = 0;
            start = k + 1;
        }
    }
    return found;
}

double Comparison::misfitIn(Range stretch) const {
    const auto [first, count] = windowsIn(stretch);
    return misfits_.segment(first, count).sum();
}

bool Comparison::passesForTheScene(Range gap, std::size_t recording) const {
    const auto [first, count] = windowsIn(gap);
    const std::size_t side = recording == link_.tie.a ? 0 : 1;
    const Eigen::ArrayXf spectrum =
        levels_[side].middleCols(windowParts * first, windowParts * count).rowwise().mean();
    const float own = shortfalls_[side].segment(first, count).mean();
    const float other = shortfalls_[1 - side].segment(first, count).mean();
    // Automatic gain turns a little of what a noise adds into a shortfall.
    // At either end, a cut that was not found would look the same.
    return gap.length() >= shortestReplacementSeconds &&
           hullOf(gap, link_.rhythm.course.span()) == link_.rhythm.course.span() &&
           spectrum.square().mean() < 1 && std::min(own, other) > tellingShortfall.from &&
           2.5 * own > other;
}

bool Comparison::hearsUsualPlaceIn(Range stretch) const {
    const double spacing = link_.overlap.length() / mostFollowedWindows;
    const auto [first, count] = windowsIn({stretch.from - spacing, stretch.to + spacing});
    return inPlace_.segment(first, count).sum() > 0;
}

std::pair<Eigen::Index, Eigen::Index> Comparison::windowsIn(Range stretch) const {
    const auto at = [&](double time) {
        return std::clamp(std::lround(time / windowSeconds) - first_, 0L, matched_.size());
    };
    return {at(stretch.from), std::max(0L, at(stretch.to) - at(stretch.from))};
}

Eigen::ArrayXXf Comparison::levelsOf(std::size_t recording, const Recordings& recordings,
                                     const Progress& progress) const {
    const double pace = recording == link_.tie.a ? 1 : link_.rhythm.course.pace;
    const Eigen::Index part = windowFrames / windowParts;
    Eigen::ArrayXXf levels(bandCount, windowParts * matched_.size());
    for (Eigen::Index k = 0; k < matched_.size(); ++k) {
        progress.check();
        const double time = middleOfWindow(first_ + k);
        const double middle = link_.onClockOf(recording, {time, time}).from;
        const BandFrames heights =
            heightsOf(recordings[recording], (middle * frameRate) - (pace * windowFrames / 2),
                      windowFrames, pace);
        for (Eigen::Index i = 0; i < windowParts; ++i) {
            levels.col((k * windowParts) + i) = heights.middleCols(i * part, part).rowwise().mean();
        }
    }
    levels.colwise() -= meanOf(levels);
    return levels / std::sqrt(meanOf(levels.square()).mean() + 1e-6F);
}

Eigen::ArrayXf Comparison::meanOf(const Eigen::ArrayXXf& values) const {
    const Eigen::VectorXf weights = matched_.transpose().replicate(windowParts, 1).reshaped();
    return values.matrix() * weights / std::max(1.0F, weights.sum());
}

Eigen::ArrayXf Comparison::shortfallsOf(const Eigen::ArrayXXf& own,
                                        const Eigen::ArrayXXf& other) const {
    const Eigen::ArrayXf slopes = meanOf(own * other) / (meanOf(other.square()) + 1e-6F);
    const Eigen::ArrayXXf misses = (other.colwise() * slopes) - own;
    // The floor keeps two copies, which hardly ever differ, from differing tellingly by a trifle.
    const float usual = (meanOf(misses.square()).mean() / 2) + 1e-2F;
    const Eigen::ArrayXXf squares = misses.max(0).square();
    return (squares.reshaped(bandCount * windowParts, matched_.size()).colwise().mean() / usual)
        .sqrt();
}

}  // namespace tactus::sound

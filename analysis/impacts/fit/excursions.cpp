#include "analysis/impacts/fit/excursions.h"

#include <algorithm>
#include <cmath>

namespace tactus::impacts::fit {
namespace {

constexpr double longestExcursion = 15;  // samples
// A leap is this many times as fast as the motion on either side of it,
constexpr double leapSpeedRatio = 2;
// and this many standard deviations of the noise longer than that.
constexpr double leapSigmas = 10;
constexpr std::size_t speedSteps = 2;

/// Whether the path leaps between this sample and the one before.
bool leapsTo(const Samples& samples, std::size_t index) {
    const double around = std::max(samples.velocity(index - 1 - speedSteps, index - 1).norm(),
                                   samples.velocity(index, index + speedSteps).norm());
    const double step = samples.time(index) - samples.time(index - 1);
    const double noise = std::sqrt(
        std::min(samples.variance(index - 1 - speedSteps), samples.variance(index + speedSteps)));
    return samples.velocity(index - 1, index).norm() >
           (leapSpeedRatio * around) + (leapSigmas * noise / step);
}

}  // namespace

std::vector<std::size_t> findExcursions(const Samples& samples,
                                        const std::vector<double>& boundaries) {
    std::vector<std::size_t> found;
    std::size_t lastLeap = 0;
    std::size_t index = 0;
    for (const double t : boundaries) {
        index = samples.nextAfter(t, index);
        if (index <= speedSteps || index + speedSteps >= samples.size() ||
            !leapsTo(samples, index)) {
            continue;
        }
        if (lastLeap > 0 && index - lastLeap <= longestExcursion) {
            for (std::size_t stray = lastLeap; stray < index; ++stray) {
                found.push_back(stray);
            }
        }
        lastLeap = index;
    }
    return found;
}

}  // namespace tactus::impacts::fit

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

/// Whether the path leaps to the sample `index`, judged by the motion outside the samples `strays`.
bool leapsTo(const Samples& samples, std::size_t index, Rows strays) {
    const std::size_t before = strays.first - 1;
    const double around = std::max(samples.velocity(before - speedSteps, before).norm(),
                                   samples.velocity(strays.end, strays.end + speedSteps).norm());
    const double step = samples.time(index) - samples.time(index - 1);
    const double noise = std::sqrt(
        std::min(samples.variance(before - speedSteps), samples.variance(strays.end + speedSteps)));
    return samples.velocity(index - 1, index).norm() >
           (leapSpeedRatio * around) + (leapSigmas * noise / step);
}

/// Whether a run that is too short to show a speed of its own is reached and left by leaps.
bool isStray(const Samples& samples, Rows run) {
    return run.first > speedSteps && run.end + speedSteps < samples.size() &&
           leapsTo(samples, run.first, run) && leapsTo(samples, run.end, run) &&
           samples.velocity(run.first - 1, run.first).dot(samples.velocity(run.end - 1, run.end)) <
               0;
}

}  // namespace

std::vector<std::size_t> findExcursions(const Samples& samples,
                                        const std::vector<double>& boundaries) {
    std::vector<std::size_t> found;
    std::size_t lastLeap = 0;
    std::size_t index = 0;
    for (const double t : boundaries) {
        index = samples.nextAfter(t, index);
        for (std::size_t near = index - std::min(index, speedSteps); near < index + speedSteps;
             ++near) {
            for (const std::size_t last : {near, near + 1}) {
                if (isStray(samples, {near, last + 1})) {
                    found.insert(found.end(), {near, last});
                }
            }
        }
        if (index <= speedSteps || index + speedSteps >= samples.size() ||
            !leapsTo(samples, index, {index, index})) {
            continue;
        }
        if (lastLeap > 0 && index - lastLeap <= longestExcursion) {
            for (std::size_t stray = lastLeap; stray < index; ++stray) {
                found.push_back(stray);
            }
        }
        lastLeap = index;
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

}  // namespace tactus::impacts::fit

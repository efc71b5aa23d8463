#include "analysis/sound/geometry/intervals.h"

#include <algorithm>

#include "analysis/core/statistics.h"

namespace tactus::sound {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// The clock of a phone or camera is right to within this.
constexpr double clockTolerance = 100e-6;
/// Three degrees, or a light breeze.
constexpr double soundSpeedTolerance = 0.005;
/// Covers the error of two arrivals, in seconds.
constexpr double arrivalTolerance = 50e-6;

class IntervalMeter {
public:
    IntervalMeter(const Timeline& timeline, const Scene& scene, std::size_t sound)
        : scene_(scene), interval_{.sound = sound} {
        const auto from = positionAt(scene.sources, sound);
        const auto to = positionAt(scene.sources, sound + 1);
        if (from && to) {
            interval_.separation = distanceBetween(*from, *to);
        } else if (sound == 0) {
            interval_.separation = scene.separation.value_or(missing);
        }
        for (std::size_t i = 0; i < timeline.clocks.size(); ++i) {
            const Clock& clock = timeline.clocks[i];
            const double measured =
                clock.onTimeline(timeline.sounds[sound + 1].delays.arrivals()[i]) -
                clock.onTimeline(timeline.sounds[sound].delays.arrivals()[i]);
            double path = 0;
            double doubt = std::isnan(interval_.separation)
                               ? unbounded
                               : interval_.separation * (1 + soundSpeedTolerance);
            if (const auto device = positionAt(scene.devices, i); device && from && to) {
                path = distanceBetween(*device, *to) - distanceBetween(*device, *from);
                doubt = scene.positionError + (soundSpeedTolerance * std::abs(path));
            }
            interval_.measured.push_back(measured);
            interval_.travel.push_back(path / scene.soundSpeed);
            interval_.slack.push_back((doubt / scene.soundSpeed) + timingError(i));
            if (!std::isnan(measured)) {
                members_.push_back(i);
            }
        }
    }

    std::optional<Interval> run() {
        if (members_.size() < 2) {
            return std::nullopt;
        }
        interval_.smallestCut.assign(interval_.measured.size(), missing);
        for (const std::size_t i : members_) {
            for (const std::size_t j : members_) {
                compare(i, j);
            }
        }
        if (interval_.isBroken()) {
            findCulprit();
        }
        for (const std::size_t i : members_) {
            if (i != interval_.culprit) {
                interval_.flight = intersection(
                    interval_.flight, {rest(i) - interval_.slack[i], rest(i) + interval_.slack[i]});
            }
        }
        return interval_;
    }

private:
    [[nodiscard]] double timingError(std::size_t i) const {
        return arrivalTolerance + (clockTolerance * std::abs(interval_.measured[i]));
    }

    [[nodiscard]] double rest(std::size_t i) const {
        return interval_.measured[i] - interval_.travel[i];
    }

    [[nodiscard]] double limitFor(std::size_t i, std::size_t j) const {
        const double bySounds = interval_.slack[i] + interval_.slack[j];
        const auto a = positionAt(scene_.devices, i);
        const auto b = positionAt(scene_.devices, j);
        if (!a || !b) {
            return bySounds;
        }
        const double apart =
            (distanceBetween(*a, *b) * (1 + soundSpeedTolerance)) + scene_.positionError;
        return std::min(bySounds,
                        (2 * apart / scene_.soundSpeed) + timingError(i) + timingError(j));
    }

    [[nodiscard]] bool conflict(std::size_t i, std::size_t j) const {
        return std::abs(rest(i) - rest(j)) > limitFor(i, j);
    }

    void compare(std::size_t i, std::size_t j) {
        const double limit = limitFor(i, j);
        if (i == j || limit == unbounded) {
            return;
        }
        // The honest difference may lie at one end of the limit, and the cut carry it to the other.
        interval_.smallestCut[i] = std::fmin(interval_.smallestCut[i], 2 * limit);
        const double difference = std::abs(rest(i) - rest(j));
        if (std::isnan(interval_.limit) ||
            difference / limit > interval_.difference / interval_.limit) {
            interval_.difference = difference;
            interval_.limit = limit;
        }
    }

    void findCulprit() {
        std::vector<std::size_t> candidates = members_;
        for (const std::size_t i : members_) {
            for (const std::size_t j : members_) {
                if (conflict(i, j)) {
                    std::erase_if(candidates, [&](std::size_t k) { return k != i && k != j; });
                }
            }
        }
        if (candidates.size() != 1) {
            return;
        }
        interval_.culprit = candidates.front();
        std::vector<double> others;
        others.reserve(members_.size());
        for (const std::size_t i : members_) {
            others.push_back(i == candidates.front() ? missing : rest(i));
        }
        interval_.culpritShortBy = median(others) - rest(candidates.front());
    }

    const Scene& scene_;
    Interval interval_;
    std::vector<std::size_t> members_;
};

}  // namespace

std::vector<Interval> measureIntervals(const Timeline& timeline, const Scene& scene) {
    std::vector<Interval> intervals;
    for (std::size_t k = 0; k + 1 < timeline.sounds.size(); ++k) {
        if (!timeline.holds(timeline.sounds[k + 1].clearest)) {
            break;
        }
        if (auto interval = IntervalMeter(timeline, scene, k).run()) {
            intervals.push_back(std::move(*interval));
        }
    }
    return intervals;
}

std::optional<Flight> flightOf(const std::vector<Interval>& intervals) {
    if (intervals.empty() || intervals.front().sound != 0) {
        return std::nullopt;
    }
    const Interval& first = intervals.front();
    if (!(first.separation > 0) || first.flight.from <= 0 || first.flight.length() < 0) {
        return std::nullopt;
    }
    return Flight{first.separation, first.flight};
}

}  // namespace tactus::sound

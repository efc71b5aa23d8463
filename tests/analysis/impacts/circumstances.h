#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <vector>

#include "analysis/impacts/rows.h"
#include "tests/analysis/impacts/motions.h"

// What happens to tracks between the camera and the file.
namespace tactus::impacts::motions {

using Values = std::vector<double>;

inline Track onEachAxis(Track track, const std::function<Values(const Values&)>& change) {
    for (Series& axis : track.axes) {
        axis = change({axis.begin(), axis.end()});
    }
    return track;
}

/// Each value from those within `reach` of it. The ends are held.
inline Track filtered(const Track& track, std::ptrdiff_t reach,
                      const std::function<double(Values)>& filter) {
    return onEachAxis(track, [&](const Values& values) {
        Values result;
        for (std::ptrdiff_t row = 0; row < std::ssize(values); ++row) {
            Values near;
            for (std::ptrdiff_t other = row - reach; other <= row + reach; ++other) {
                near.push_back(
                    values[std::clamp<std::ptrdiff_t>(other, 0, std::ssize(values) - 1)]);
            }
            result.push_back(filter(near));
        }
        return result;
    });
}

inline Track medianFiltered(const Track& track, std::ptrdiff_t reach = 2) {
    return filtered(track, reach, [&](Values near) {
        std::ranges::sort(near);
        return near[reach];
    });
}

/// With a Gaussian whose standard deviation is 1.6 samples.
inline Track lowPassed(const Track& track) {
    return filtered(track, 8, [](const Values& near) {
        double sum = 0;
        double weights = 0;
        for (std::size_t i = 0; i < near.size(); ++i) {
            const double weight = std::exp(-std::pow((static_cast<double>(i) - 8) / 1.6, 2) / 2);
            sum += weight * near[i];
            weights += weight;
        }
        return sum / weights;
    });
}

/// Each row shows the frame that `frameOf` names, on an even clock of this rate.
inline Track reframed(const Track& track, double rate,
                      const std::function<std::size_t(std::size_t)>& frameOf) {
    Values times;
    while (frameOf(times.size()) < track.size()) {
        times.push_back(static_cast<double>(times.size()) / rate);
    }
    Track result = onEachAxis(track, [&](const Values& values) {
        Values shown(times.size());
        for (std::size_t row = 0; row < shown.size(); ++row) {
            shown[row] = values[frameOf(row)];
        }
        return shown;
    });
    result.t = std::move(times);
    return result;
}

inline Track converted(const Track& track, std::size_t from, std::size_t to) {
    return reframed(track, static_cast<double>(to),
                    [=](std::size_t row) { return row * from / to; });
}

/// In every `period` rows, the `lost` ones before the last lie on a line.
inline Track filledByLines(const Track& track, std::size_t period, std::size_t lost) {
    return onEachAxis(track, [=](Values values) {
        for (std::size_t end = period; end < values.size(); end += period) {
            for (std::size_t back = 1; back <= lost; ++back) {
                values[end - back] = std::lerp(values[end], values[end - lost - 1],
                                               static_cast<double>(back) / (lost + 1));
            }
        }
        return values;
    });
}

/// Adds an error that keeps 0.9 of itself from one sample to the next.
inline Track wandering(const Track& track, double step, unsigned seed) {
    std::mt19937 random(seed + 1000);
    std::normal_distribution<double> gauss(0, step);
    return onEachAxis(track, [&](Values values) {
        double error = 0;
        for (double& value : values) {
            error = (0.9 * error) + gauss(random);
            value += error;
        }
        return values;
    });
}

}  // namespace tactus::impacts::motions

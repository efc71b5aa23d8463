#include "analysis/sensors/recording.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/error.h"

namespace tactus::sensors {
namespace {

/// Times that stray by less than this share of a step were rounded when they were written.
constexpr double roundedShare = 0.3;
/// Past this many even steps for each row, most of the result would be made up.
constexpr double mostStepsPerRow = 4;

bool isEven(const Series& t, double step) {
    for (std::size_t row = 0; row < t.size(); ++row) {
        if (std::abs(t[row] - t[0] - (step * static_cast<double>(row))) > roundedShare * step) {
            return false;
        }
    }
    return true;
}

/// Straight lines between the values that are there; zeros if none is.
Series interpolated(const Series& t, const Series& values, double step, std::size_t count) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (std::isfinite(values[row])) {
            rows.push_back(row);
        }
    }
    std::vector<double> result(count);
    for (std::size_t sample = 0, next = 1; sample < count && rows.size() > 1; ++sample) {
        const double time = t[0] + (step * static_cast<double>(sample));
        while (next + 1 < rows.size() && t[rows[next]] < time) {
            ++next;
        }
        const std::size_t before = rows[next - 1];
        const std::size_t after = rows[next];
        const double share = std::clamp((time - t[before]) / (t[after] - t[before]), 0.0, 1.0);
        result[sample] = std::lerp(values[before], values[after], share);
    }
    return result;
}

}  // namespace

Recording evenRecording(const ChannelSet& set) {
    const Series& t = set.t;
    if (t.size() < fewestSamples) {
        throw InputError(tr("There are %1 rows to analyse, and a velocity needs at least %2.")
                             .arg(t.size())
                             .arg(fewestSamples));
    }
    const double duration = t.back() - t.front();
    Recording recording{.start = t[0], .step = duration / static_cast<double>(t.size() - 1)};
    std::size_t count = t.size();
    const bool even = isEven(t, recording.step);
    if (!even) {
        const double steps = std::round(duration / std::min(typicalStep(t), recording.step));
        if (steps > mostStepsPerRow * static_cast<double>(t.size())) {
            throw InputError(
                tr("The clock is mostly gaps. Choose one stretch with --from and --to."));
        }
        count = static_cast<std::size_t>(steps) + 1;
        recording.step = duration / steps;
        recording.warnings.push_back(
            tr("The clock is uneven, so the readings are interpolated at steps of %1.")
                .arg(recording.step));
    }
    std::size_t empty = 0;
    for (const Channel& channel : set.channels) {
        const auto gaps = std::ranges::count_if(channel.values,
                                                [](double value) { return !std::isfinite(value); });
        empty += gaps;
        recording.readings.push_back(even && gaps == 0
                                         ? channel.values
                                         : interpolated(t, channel.values, recording.step, count));
    }
    if (empty > 0) {
        recording.warnings.push_back(counted(empty, tr("One empty cell is interpolated."),
                                             tr("%1 empty cells are interpolated.")));
    }
    return recording;
}

}  // namespace tactus::sensors

#include "analysis/sensors/follower.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "analysis/sensors/activity.h"

namespace tactus::sensors {
namespace {

/// The quiet that is kept to measure the noise by: this many rows, or this long if that is more.
constexpr double quietRows = 1024;
constexpr double quietSeconds = 0.25;
/// A pulse must cross within this many readings of all sensors together: 32 MB.
constexpr std::size_t mostKeptReadings = 1 << 22;
/// A look is due after this share of the rows kept, so each row is looked at some eight times.
constexpr std::size_t looksPerStretch = 8;
/// The least rest after a pulse, in values of the traces: some ten pulse widths.
constexpr double restValues = 24;
/// A jump of the clock by this many steps ends a stretch.
constexpr double pauseSteps = 16;
/// Activity that has reached no further sensor after this many quiet stretches was a glitch.
constexpr double patience = 8;
/// Below this share of an earlier pulse lies what rounding leaves of its tail.
constexpr double remnantShare = 1e-3;

bool restsAfter(Range span, const DriveTraces& drives) {
    constexpr double restingShare = 0.5;
    const double restFrom = std::ceil((span.to - drives.start) / drives.step);
    const double rest = std::max(restValues, span.length() / 2 / drives.step);
    std::size_t restless = 0;
    for (const Series& values : drives.values) {
        if (values.empty()) {
            continue;
        }
        if (restFrom + rest > static_cast<double>(values.size())) {
            return false;
        }
        const auto isLoud = [](double value) { return std::abs(value) > restingShare; };
        restless +=
            std::any_of(values.begin() + std::lround(restFrom), values.end(), isLoud) ? 1 : 0;
    }
    // A dead sensor that reads only noise never rests.
    return 4 * restless <= drives.values.size();
}

}  // namespace

Follower::Follower(Substrate substrate, ArraySettings settings, std::size_t columns)
    : substrate_(std::move(substrate)), settings_(std::move(settings)), columns_(columns) {
    checkSubstrate(substrate_, columns);
    settings_.plainPulsesOnly = true;
}

std::vector<Pulse> Follower::step(double time, std::span<const double> readings) {
    std::vector<Pulse> passed;
    if (times_.size() > 1 && time - times_.back() > pauseSteps * keptStep()) {
        passed = finish();
    }
    times_.push_back(time);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        columns_[i].push_back(readings[i]);
    }
    if (--rowsUntilLook_ == 0) {
        std::ranges::move(look(false), std::back_inserter(passed));
        rowsUntilLook_ = std::max(fewestSamples / 2, times_.size() / looksPerStretch);
    }
    return passed;
}

std::vector<Pulse> Follower::finish() {
    return look(true);
}

std::vector<Pulse> Follower::look(bool isLast) {
    if (times_.size() < fewestSamples) {
        forgetBefore(isLast ? Range().to : Range().from);
        return {};
    }
    ArrayResult result = measureKept();
    std::vector<Pulse>& pulses = result.pulses;
    std::erase_if(pulses, [&](const Pulse& pulse) { return isRemnant(pulse, result); });
    const bool isFull = times_.size() * columns_.size() > mostKeptReadings;
    if (pulses.empty() && !isLast) {
        forgetBefore(isFull ? times_[times_.size() / 2] : keptFrom(result.active));
        return {};
    }
    // Until the array rests, the pulses may yet turn out to be the start of a periodic drive.
    const bool reportsAll = isLast || isFull || result.period;
    if (!reportsAll && !restsAfter(pulses.back().span, result.drives)) {
        return {};
    }
    for (const Pulse& pulse : pulses) {
        tallest_ = std::max(tallest_, pulse.height);
    }
    forgetBefore(reportsAll ? Range().to : pulses.back().span.to);
    return pulses;
}

bool Follower::isRemnant(const Pulse& pulse, const ArrayResult& result) const {
    const bool isCut = tallest_ > 0 && !result.period &&
                       pulse.span.from < result.drives.start + (swingValues * result.drives.step);
    return isCut || pulse.height < remnantShare * tallest_;
}

double Follower::keptFrom(std::optional<Range> active) const {
    const double now = times_.back();
    const double quiet = std::max(quietSeconds, quietRows * keptStep());
    const bool mayBeCrossing = active && now - active->to < patience * quiet;
    return (mayBeCrossing ? active->from : now) - quiet;
}

ArrayResult Follower::measureKept() const {
    ChannelSet set{.t = times_};
    for (const std::vector<double>& column : columns_) {
        set.channels.push_back({.values = column});
    }
    return measureVelocity(evenRecording(set), substrate_, settings_, Progress(1));
}

double Follower::keptStep() const {
    return (times_.back() - times_.front()) / static_cast<double>(times_.size() - 1);
}

void Follower::forgetBefore(double time) {
    const auto count = std::ranges::lower_bound(times_, time) - times_.begin();
    times_.erase(times_.begin(), times_.begin() + count);
    for (std::vector<double>& column : columns_) {
        column.erase(column.begin(), column.begin() + count);
    }
}

}  // namespace tactus::sensors

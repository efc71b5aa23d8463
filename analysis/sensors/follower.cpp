#include "analysis/sensors/follower.h"

#include <algorithm>
#include <cmath>
#include <iterator>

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
        std::ranges::move(look(times_.size() * columns_.size() > mostKeptReadings),
                          std::back_inserter(passed));
        rowsUntilLook_ = std::max(fewestSamples / 2, times_.size() / looksPerStretch);
    }
    return passed;
}

std::vector<Pulse> Follower::finish() {
    return look(true);
}

std::vector<Pulse> Follower::look(bool isLast) {
    ArrayResult result = times_.size() < fewestSamples ? ArrayResult() : measureKept();
    std::vector<Pulse>& pulses = result.pulses;
    if (isLast) {
        forgetBefore(Range().to);
        return pulses;
    }
    const double now = times_.back();
    const double quiet = std::max(quietSeconds, quietRows * keptStep());
    if (pulses.empty()) {
        forgetBefore(result.active.value_or(Range{now, now}).from - quiet);
        return {};
    }
    // Until the array rests, the pulses may yet turn out to be the start of a periodic drive.
    const Range last = pulses.back().span;
    const double end = std::max(last.to, result.active.value_or(last).to);
    if (now < end + std::max(last.length() / 4, restValues * result.drives.step)) {
        return {};
    }
    forgetBefore(end);
    return pulses;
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

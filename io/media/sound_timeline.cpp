#include "io/media/sound_timeline.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"

namespace tactus::io {
namespace {

/// A jump counts once this many frames on each side agree on it.
constexpr std::size_t witnessFrames = 12;
/// Above the rounding of timestamps, and below the length of one lost frame of common codecs.
constexpr double smallestJumpSeconds = 0.008;
/// Past these a jump is a clock that starts again, as where broadcasts were joined.
constexpr double longestGapSeconds = 3600;
constexpr double longestOverlapSeconds = 0.5;

}  // namespace

void SoundTimeline::add(std::vector<float> samples, std::optional<double> seconds) {
    const double lastLead = leadsAhead_.empty() ? 0 : leadsAhead_.back();
    leadsAhead_.push_back(seconds ? *seconds - (static_cast<double>(decoded_) / spool_.rate())
                                  : lastLead);
    decoded_ += std::ssize(samples);
    waiting_.push_back(std::move(samples));
    if (waiting_.size() == witnessFrames) {
        layNext();
    }
}

double SoundTimeline::jumpAhead() const {
    const auto [leastAhead, mostAhead] = std::ranges::minmax(leadsAhead_);
    const auto [leastBehind, mostBehind] = std::ranges::minmax(leadsBehind_);
    const double first = leadsAhead_.front() - leadsBehind_.back();
    const bool lasts = first > 0 ? leastAhead - mostBehind > smallestJumpSeconds
                                 : leastBehind - mostAhead > smallestJumpSeconds;
    // The last frame of a file is often stamped oddly, and has no witness.
    if (!lasts || leadsAhead_.size() < 2) {
        return 0;
    }
    // Medians average the jitter away, unless they straddle another jump.
    const double settled = median({leadsAhead_.begin(), leadsAhead_.end()}) -
                           median({leadsBehind_.begin(), leadsBehind_.end()});
    return mostAhead - leastAhead < std::abs(first) / 2 ? settled : first;
}

void SoundTimeline::follow(double jump) {
    const bool restarts = jump > longestGapSeconds || jump < -longestOverlapSeconds;
    Jumps& kind = restarts ? restarts_ : (jump > 0 ? gaps_ : overlaps_);
    if (kind.count++ == 0) {
        kind.firstAt = spool_.duration();
    }
    kind.seconds += std::abs(jump);
    if (!restarts) {
        toDrop_ -= std::llround(jump * spool_.rate());
    }
    leadsBehind_.clear();
}

void SoundTimeline::layNext() {
    if (leadsBehind_.empty()) {
        const double start = leadsAhead_.front();
        if (startsAtStamp_ && std::abs(start) <= longestGapSeconds) {
            toDrop_ = -std::llround(start * spool_.rate());
        } else if (startsAtStamp_) {
            follow(start);
        }
    } else if (const double jump = jumpAhead(); jump != 0) {
        follow(jump);
    }
    if (toDrop_ < 0) {
        spool_.appendSilence(-std::exchange(toDrop_, 0));
    }
    const std::span<const float> samples = waiting_.front();
    const std::int64_t dropped = std::min(toDrop_, std::ssize(samples));
    spool_.append(samples.subspan(dropped));
    toDrop_ -= dropped;

    leadsBehind_.push_back(leadsAhead_.front());
    if (leadsBehind_.size() > witnessFrames) {
        leadsBehind_.pop_front();
    }
    leadsAhead_.pop_front();
    waiting_.pop_front();
}

std::vector<Text> SoundTimeline::finish() {
    while (!waiting_.empty()) {
        layNext();
    }
    std::vector<Text> warnings;
    const auto tell = [&](const Jumps& jumps, const Text& sentence) {
        if (jumps.count > 0) {
            warnings.push_back(sentence.arg(jumps.count)
                                   .arg(Text::fixed(jumps.firstAt, 3))
                                   .arg(Text::fixed(jumps.seconds, 3)));
        }
    };
    tell(gaps_,
         tr("Gaps in the sound are filled with silence (%1, the first at %2 s, %3 s in all)."));
    tell(overlaps_, tr("Sound whose timestamps overlap is left out (in %1 places, the first at "
                       "%2 s, %3 s in all)."));
    tell(restarts_, tr("The timestamps start again, and the sound is simply joined there (in %1 "
                       "places, the first at %2 s, by %3 s in all)."));
    return warnings;
}

}  // namespace tactus::io

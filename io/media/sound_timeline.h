#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "analysis/core/text.h"
#include "io/media/spooled_audio.h"

namespace tactus::io {

/// Lays decoded frames of sound end to end, and follows their timestamps only where these jump
/// and stay: timestamps are rounded, jitter and drift, and none of that may move a sample.
class SoundTimeline {
public:
    /// With `startsAtStamp` the first frame lies at its timestamp, as in a video; else at 0.
    SoundTimeline(SpooledAudio& spool, bool startsAtStamp)
        : spool_(spool), startsAtStamp_(startsAtStamp) {}

    /// `seconds` is the frame's timestamp, if it has one.
    void add(std::vector<float> samples, std::optional<double> seconds);
    /// Lays down the last frames, and tells of the jumps.
    std::vector<Text> finish();

private:
    struct Jumps {
        std::size_t count = 0;
        double firstAt = 0;
        double seconds = 0;
    };

    void layNext();
    [[nodiscard]] double jumpAhead() const;
    void follow(double jump);

    SpooledAudio& spool_;
    bool startsAtStamp_;
    std::deque<std::vector<float>> waiting_;
    /// A frame's lead is its timestamp less the duration of all frames before it.
    std::deque<double> leadsAhead_;
    std::deque<double> leadsBehind_;
    std::int64_t decoded_ = 0;
    std::int64_t toDrop_ = 0;
    Jumps gaps_;
    Jumps overlaps_;
    Jumps restarts_;
};

}  // namespace tactus::io

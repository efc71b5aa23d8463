#pragma once

#include <QtGlobal>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "analysis/sound/synthetic.h"
#include "analysis/sound/verdict/verdict.h"

namespace tactus::sound {

inline bool isNear(double value, double expected, double tolerance) {
    if (std::abs(value - expected) <= tolerance) {
        return true;
    }
    qWarning("%.9g is not within %g of %.9g", value, tolerance, expected);
    return false;
}

/// Evenly spread between -1 and 1, and quick even when not optimised.
class WhiteNoise {
public:
    explicit WhiteNoise(std::uint64_t seed) : state_(seed * 0x9E3779B97F4A7C15U) {}

    float operator()() {
        state_ = (state_ * 6364136223846793005U) + 1442695040888963407U;
        return static_cast<float>(static_cast<std::int32_t>(state_ >> 32U)) / 2147483648.0F;
    }

private:
    std::uint64_t state_;
};

inline std::shared_ptr<const AudioSource> audioOf(std::vector<float> samples, int rate) {
    return std::make_shared<MemoryAudio>(std::move(samples), rate);
}

/// Every stage from samples to verdict. The recordings are named a, b, c and so on.
struct Examined {
    explicit Examined(const AudioSources& sources, const Scene& scene = {},
                      const TimelineSettings& settings = {})
        : recordings(survey(sources, progress)),
          alignment(align(recordings, progress)),
          timeline(buildTimeline(
              recordings, alignment,
              matchAcrossRecordings(recordings, alignment, usualThresholdDb, progress), settings,
              progress)),
          overlap(measureOverlap(recordings, alignment, timeline.clocks, timeline.reference,
                                 settings.range, progress)),
          intervals(measureIntervals(timeline, scene)) {
        bands.reserve(timeline.sounds.size());
        for (const SharedSound& sound : timeline.sounds) {
            bands.push_back(measureBands(recordings, sound, {}));
        }
        for (std::size_t i = 0; i < sources.size(); ++i) {
            names.emplace_back(1, static_cast<char>('a' + i));
        }
        verdict = judge({names, recordings, alignment, timeline, overlap, bands, intervals});
    }

    [[nodiscard]] const Clock& clock(std::size_t i) const { return timeline.clocksFromFirst[i]; }
    [[nodiscard]] double offset(std::size_t i) const {
        return clock(i).root == 0 ? clock(i).offset : missing;
    }
    [[nodiscard]] bool accuses(const std::vector<std::size_t>& due, Suspect::Kind kind) const {
        return concludes(Verdict::Status::Inconsistent, verdict.suspects, due, kind);
    }
    [[nodiscard]] bool doubts(const std::vector<std::size_t>& due, Suspect::Kind kind) const {
        return concludes(Verdict::Status::Inconclusive, verdict.doubts, due, kind);
    }
    [[nodiscard]] bool concludes(Verdict::Status status, const std::vector<Suspect>& listed,
                                 const std::vector<std::size_t>& due, Suspect::Kind kind) const {
        std::vector<std::size_t> named;
        named.reserve(listed.size());
        for (const Suspect& suspect : listed) {
            named.push_back(suspect.kind == kind ? suspect.recording : names.size());
        }
        if (verdict.status != status || named != due) {
            qWarning("%s", verdict.reason.str().c_str());
        }
        return verdict.status == status && named == due;
    }

    Progress progress;
    Recordings recordings;
    Alignment alignment;
    Timeline timeline;
    std::optional<Overlap> overlap;
    std::vector<Interval> intervals;
    std::vector<std::vector<BandMeasurement>> bands;
    std::vector<std::string> names;
    Verdict verdict;
};

}  // namespace tactus::sound

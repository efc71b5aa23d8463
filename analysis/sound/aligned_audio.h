#pragma once

#include <memory>
#include <vector>

#include "analysis/sound/clock.h"
#include "analysis/sound/resampler.h"

namespace tactus::sound {

/// A recording on the timeline: shifted, freed of its drift, with silence in its cuts and without
/// its insertions.
class AlignedAudio : public AudioSource {
public:
    /// Sample 0 lies at `timeline.from`.
    AlignedAudio(Resampler audio, Clock clock, Range timeline)
        : audio_(std::move(audio)), clock_(std::move(clock)), timeline_(timeline) {}

    [[nodiscard]] int rate() const override { return audio_.rate(); }
    [[nodiscard]] std::int64_t length() const override;
    void read(std::int64_t first, std::span<float> samples) const override;

private:
    Resampler audio_;
    Clock clock_;
    Range timeline_;
};

/// One narrow band of a source, with no delay.
class BandPassedAudio : public AudioSource {
public:
    /// `width` lies between the half-power points. Both are in Hz.
    BandPassedAudio(std::shared_ptr<const AudioSource> source, double centre, double width)
        : source_(std::move(source)), centre_(centre), width_(width) {}

    [[nodiscard]] int rate() const override { return source_->rate(); }
    [[nodiscard]] std::int64_t length() const override { return source_->length(); }
    void read(std::int64_t first, std::span<float> samples) const override;

private:
    std::shared_ptr<const AudioSource> source_;
    double centre_;
    double width_;
};

std::vector<float> allSamplesOf(const AudioSource& source);

/// `columns` spectra, evenly spread over the source. Row r of the result lies at r / (rows − 1)
/// of half the sample rate; 1 is the strongest cell and 0 is 70 dB below it.
std::vector<double> spectrogramOf(const AudioSource& source, std::size_t columns, std::size_t rows);

}  // namespace tactus::sound

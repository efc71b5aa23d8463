#include "analysis/sound/aligned_audio.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/fft.h"
#include "analysis/core/filters.h"
#include "analysis/sound/impulses/bands.h"

namespace tactus::sound {

std::int64_t AlignedAudio::length() const {
    return static_cast<std::int64_t>(audio_.samplesIn(timeline_.length()));
}

void AlignedAudio::read(std::int64_t first, std::span<float> samples) const {
    std::ranges::fill(samples, 0.0F);
    const Range wanted =
        intersection({static_cast<double>(first), static_cast<double>(first + std::ssize(samples))},
                     {0, static_cast<double>(length())});
    const auto sampleAt = [&](double time) { return std::ceil((time - timeline_.from) * rate()); };
    for (const Clock::Stretch& stretch : clock_.stretches()) {
        const Range part =
            intersection(wanted, {sampleAt(stretch.timeline.from), sampleAt(stretch.timeline.to)});
        if (part.length() > 0) {
            const double start =
                stretch.offset + (clock_.pace * (timeline_.from + (part.from / rate())));
            std::ranges::copy(
                audio_.read(start, static_cast<std::size_t>(part.length()), clock_.pace),
                samples.begin() + (static_cast<std::int64_t>(part.from) - first));
        }
    }
}

void BandPassedAudio::read(std::int64_t first, std::span<float> samples) const {
    // Beyond five deviations the filter's ringing is below 16-bit rounding.
    const auto margin = static_cast<std::size_t>(5 * ringingSeconds(width_) * rate());
    std::vector<float> wide(samples.size() + (2 * margin));
    source_->read(first - static_cast<std::int64_t>(margin), wide);
    const std::vector<float> band = zeroPhaseFiltered(std::move(wide), 0, [&](double frequency) {
        return gaussianBandGain(frequency * rate(), centre_, width_ / 2);
    });
    std::copy_n(band.data() + margin, samples.size(), samples.begin());
}

std::vector<float> allSamplesOf(const AudioSource& source) {
    std::vector<float> samples(source.length());
    source.read(0, samples);
    return samples;
}

std::vector<double> spectrogramOf(const AudioSource& source, std::size_t columns,
                                  std::size_t rows) {
    constexpr double shownDecades = 7;
    const std::size_t size = 2 * (rows - 1);
    std::vector<double> cells(columns * rows);
    for (std::size_t column = 0; column < columns; ++column) {
        const double middle = (static_cast<double>(column) + 0.5) / static_cast<double>(columns) *
                              static_cast<double>(source.length());
        std::vector<float> frame(size);
        source.read(std::llround(middle) - static_cast<std::int64_t>(size / 2), frame);
        taperEnds(frame, size / 2);
        const Spectrum<float> spectrum = fft(std::move(frame), size);
        for (std::size_t row = 0; row < rows; ++row) {
            cells[(row * columns) + column] = std::norm(spectrum[row]);
        }
    }
    const double strongest = std::ranges::max(cells);
    for (double& cell : cells) {
        cell = cell > 0
                   ? std::max(0.0,
                              1 + (std::log10(static_cast<float>(cell / strongest)) / shownDecades))
                   : 0;
    }
    return cells;
}

}  // namespace tactus::sound

#include "analysis/sound/resampler.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace tactus::sound {
namespace {

/// Instants are rounded to this fraction of a sample: 10 ns at most, at 48 kHz.
constexpr std::size_t kernelPhases = 1024;
/// Weights are summed in groups of this fixed size, which the compiler unrolls.
constexpr std::size_t tapGroup = 32;
/// When the rate is lowered, the kernel spans at least this many output samples.
constexpr double leastKernelSpan = 10;

using TapGroup = Eigen::Map<const Eigen::Matrix<float, tapGroup, 1>>;

/// `distance` is in source samples and `bandShare` is the cut-off over the source's Nyquist.
double hannWindowedSinc(double distance, double bandShare, double halfWidth) {
    const double angle = std::numbers::pi * distance * bandShare;
    const double sinc = angle == 0 ? 1 : std::sin(angle) / angle;
    return bandShare * sinc * (1 + std::cos(std::numbers::pi * distance / halfWidth)) / 2;
}

}  // namespace

Resampler::Resampler(std::shared_ptr<const AudioSource> source, int rate)
    : source_(std::move(source)), rate_(rate) {
    const double bandShare = std::min(1.0, static_cast<double>(rate) / source_->rate());
    taps_ = tapGroup * static_cast<std::size_t>(std::ceil(leastKernelSpan / bandShare / tapGroup));
    const double halfWidth = static_cast<double>(taps_) / 2;
    kernels_.reserve(kernelPhases * taps_);
    for (std::size_t phase = 0; phase < kernelPhases; ++phase) {
        const double centre = halfWidth - 1 + (static_cast<double>(phase) / kernelPhases);
        for (std::size_t tap = 0; tap < taps_; ++tap) {
            kernels_.push_back(static_cast<float>(
                hannWindowedSinc(static_cast<double>(tap) - centre, bandShare, halfWidth)));
        }
    }
}

std::vector<float> Resampler::read(double start, std::size_t count, double pace) const {
    const double step = pace * source_->rate() / rate_;
    const double first = std::floor(start * source_->rate());
    std::vector<float> input(static_cast<std::size_t>(step * static_cast<double>(count)) + taps_ +
                             2);
    source_->read(static_cast<std::int64_t>(first) - static_cast<std::int64_t>(taps_ / 2) + 1,
                  input);

    // Positions advance in fixed point, which is several times quicker than rounding each.
    constexpr int fractionBits = 24;
    constexpr double unit = static_cast<double>(kernelPhases) * (1U << fractionBits);
    const auto stride = static_cast<std::uint64_t>(std::llround(step * unit));
    auto position = static_cast<std::uint64_t>(((start * source_->rate()) - first) * unit) +
                    (1U << (fractionBits - 1));
    std::vector<float> output(count);
    for (float& sample : output) {
        const std::uint64_t phases = position >> fractionBits;
        const float* samples = input.data() + (phases / kernelPhases);
        const float* weights = kernels_.data() + (phases % kernelPhases * taps_);
        float sum = 0;
        for (std::size_t tap = 0; tap < taps_; tap += tapGroup) {
            sum += TapGroup(samples + tap).dot(TapGroup(weights + tap));
        }
        sample = sum;
        position += stride;
    }
    return output;
}

std::size_t Resampler::samplesIn(double seconds) const {
    return static_cast<std::size_t>(std::llround(std::max(0.0, seconds) * rate_));
}

double Resampler::topFrequency() const {
    return usableShareOfRate * std::min(rate_, source_->rate());
}

}  // namespace tactus::sound

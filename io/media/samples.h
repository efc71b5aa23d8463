#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <span>

// What the readers of sound have in common.
namespace tactus::io {

/// Each of these scales one stored sample so that full scale is 1.
inline float sampleValue(std::uint8_t sample) {
    constexpr float zero = 128;
    return (static_cast<float>(sample) - zero) / zero;
}

template <std::signed_integral Sample>
float sampleValue(Sample sample) {
    constexpr float step = 1 / static_cast<float>(std::uint64_t{1} << ((8 * sizeof(Sample)) - 1));
    return static_cast<float>(sample) * step;
}

/// NaN, infinity and values so large that they can only be damage count as silence.
template <std::floating_point Sample>
float sampleValue(Sample sample) {
    constexpr Sample largest = 1e10;
    return std::abs(sample) <= largest ? static_cast<float>(sample) : 0;
}

/// Zeroes the part of a read that lies outside a recording, and narrows the read to the rest.
inline void clipToRecording(std::int64_t& first, std::span<float>& samples, std::int64_t length) {
    const std::int64_t count = std::ssize(samples);
    const std::int64_t before = std::clamp<std::int64_t>(-first, 0, count);
    const std::int64_t end = std::clamp<std::int64_t>(length - first, before, count);
    std::ranges::fill(samples.first(before), 0);
    std::ranges::fill(samples.subspan(end), 0);
    samples = samples.subspan(before, end - before);
    first += before;
}

}  // namespace tactus::io

#pragma once

#include <Eigen/Core>
#include <array>
#include <span>

namespace tactus::sound {

/// Half an octave or less each, so that the notes and formants that begin together show apart.
/// The last holds whatever lies higher.
inline constexpr std::array bandEdgesHz{100.0,  200.0,  350.0,  500.0,   700.0,  950.0,
                                        1250.0, 1600.0, 2050.0, 2600.0,  3300.0, 4200.0,
                                        5400.0, 7000.0, 9500.0, 13500.0, 1e6};
inline constexpr int bandCount = bandEdgesHz.size() - 1;

using Bands = Eigen::Array<float, bandCount, 1>;
/// A column for each frame.
using BandFrames = Eigen::Array<float, bandCount, Eigen::Dynamic>;

/// The first bin of each band, and the end of the last, in a transform of `size` samples.
std::array<Eigen::Index, bandCount + 1> bandBins(std::size_t size, double rate);

/// The mean square in each band, in Hann windows of `window` seconds that begin `step` seconds
/// apart, for as many as fit into `samples`.
BandFrames bandPowers(std::span<const float> samples, double rate, double step, double window);

/// The logarithm of a power with the background added, so that noise stays near 0
/// and a change of gain is only a shift.
template <class Powers, class Background>
auto heightOver(const Powers& powers, const Background& background) {
    return (1 + (powers / background)).log();
}

}  // namespace tactus::sound

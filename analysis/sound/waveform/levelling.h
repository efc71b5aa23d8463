#pragma once

#include <cstdint>
#include <vector>

#include "analysis/sound/recording.h"

namespace tactus::sound {

/// Coarse samples in which every part of the spectrogram is scaled by 1 / √(N + P / 20), where P
/// is its power and N the median at its frequency. Hum, wind and loud syllables then weigh
/// little more than the rest, as under PHAT, while what stands above the noise still counts most.
std::vector<float> levelledExcerpt(const Recording& recording, std::int64_t first,
                                   std::size_t count);

/// a[i] times b at the position `first` + i `pace`, which may lie between its samples.
std::vector<float> alignedProducts(const std::vector<float>& a, const std::vector<float>& b,
                                   double first, double pace);

/// Σp / √Σp², where p is the sum of each block. Unrelated sounds give p either sign, so this stays
/// small however loud they are, and one loud moment cannot raise it.
double selfNormalisedSum(const std::vector<float>& products, std::size_t block);

}  // namespace tactus::sound

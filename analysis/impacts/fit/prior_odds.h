#pragma once

#include <cstddef>
#include <vector>

namespace tactus::impacts::fit {

/// Impacts come in runs, so a faint kink is likelier among clear ones than alone. This is −2 ln of
/// its prior odds at the sample `split`, taken from the track itself as in empirical Bayes. `clear`
/// holds the rising splits of the clear kinks.
double lonelyPenalty(std::size_t split, const std::vector<std::size_t>& clear, std::size_t samples);

}  // namespace tactus::impacts::fit

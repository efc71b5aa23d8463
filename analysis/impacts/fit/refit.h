#pragma once

#include <cstddef>
#include <optional>

#include "analysis/impacts/fit/detector.h"
#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

/// Measures a kink by joining the flights on either side of it, among the samples in `span`.
/// `inContact` is that of its Evidence. The statistic is left for the caller to fill in.
std::optional<Kink> refitKink(const Samples& samples, const KinkRequest& request, Rows span,
                              std::size_t inContact);

}  // namespace tactus::impacts::fit

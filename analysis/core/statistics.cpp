#include "analysis/core/statistics.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/series.h"

namespace tactus {
namespace {

double quantileInPlace(std::vector<double>& values, double share) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return missing;
    }
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), below, values.end());
    const double excess = rank - std::floor(rank);
    return excess > 0 ? std::lerp(*below, *std::min_element(below + 1, values.end()), excess)
                      : *below;
}

}  // namespace

double quantile(std::vector<double> values, double share) {
    return quantileInPlace(values, share);
}

double median(std::vector<double> values) {
    return quantileInPlace(values, 0.5);
}

RobustSpread robustSpread(std::vector<double> values) {
    const double middle = quantileInPlace(values, 0.5);
    for (double& value : values) {
        value = std::abs(value - middle);
    }
    return {.median = middle, .sigma = madToSigma * quantileInPlace(values, 0.5)};
}

}  // namespace tactus

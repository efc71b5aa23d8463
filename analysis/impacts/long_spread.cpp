#include "analysis/impacts/long_spread.h"

#include <cmath>
#include <vector>

#include "analysis/core/series.h"

namespace tactus::impacts {
namespace {

/// The median of `change` of each value, if it lies within `bracket`; else missing.
template <class Change>
double medianWithin(std::span<const double> values, const Change& change, Range bracket) {
    std::size_t below = 0;
    std::vector<double> inside;
    for (const double value : values) {
        const double changed = change(value);
        // Counted without a branch, as either side of the bracket is equally likely.
        const auto isBelow = static_cast<std::size_t>(changed < bracket.from);
        below += isBelow;
        if (static_cast<std::size_t>(changed <= bracket.to) != isBelow) {
            inside.push_back(changed);
        }
    }
    const double rank = ((static_cast<double>(values.size()) - 1) / 2) - static_cast<double>(below);
    const double lastRank = static_cast<double>(inside.size()) - 1;
    if (rank < 0 || rank > lastRank) {
        return missing;
    }
    return quantile(std::move(inside), lastRank > 0 ? rank / lastRank : 0);
}

/// A sample brackets the median, so that only the few values inside need ordering.
template <class Change>
double longMedian(std::span<const double> values, const Change& change) {
    constexpr std::size_t sampleCount = 8192;
    constexpr double margin = 0.03;  // five standard deviations of the sample's median, as a share
    std::vector<double> sample;
    for (std::size_t i = 0; i < values.size(); i += (values.size() / sampleCount) | 1U) {
        sample.push_back(change(values[i]));
    }
    const double found = medianWithin(
        values, change,
        {.from = quantile(sample, 0.5 - margin), .to = quantile(sample, 0.5 + margin)});
    // A period in step with the sampling can mislead the bracket.
    return std::isnan(found) ? medianWithin(values, change, Range()) : found;
}

}  // namespace

RobustSpread longRobustSpread(std::span<const double> values) {
    const double middle = longMedian(values, [](double value) { return value; });
    const double deviation =
        longMedian(values, [middle](double value) { return std::abs(value - middle); });
    return {.median = middle, .sigma = madToSigma * deviation};
}

}  // namespace tactus::impacts

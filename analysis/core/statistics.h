#pragma once

#include <vector>

// Robust statistics. Each ignores missing values, and gives `missing` when none is left.
namespace tactus {

/// Makes the median absolute deviation of Gaussian noise equal to its standard deviation.
inline constexpr double madToSigma = 1.4826;

/// Interpolates between order statistics, as NumPy does. `share` runs from 0 to 1.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);

struct RobustSpread {
    double median;
    double sigma;  ///< madToSigma times the median absolute deviation
};

RobustSpread robustSpread(std::vector<double> values);

}  // namespace tactus

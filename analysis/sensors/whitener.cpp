#include "analysis/sensors/whitener.h"

#include <cmath>
#include <limits>
#include <utility>

namespace tactus::sensors {

Whitener::Whitener(const Response& response, double driveShare, Eigen::Index length)
    : rows_(length) {
    const auto [now, before, earlier] = response.inverse();
    const double readout = (now * now) + (before * before) + (earlier * earlier);
    const double variance = readout * (1 + driveShare);
    const double oneApart = before * (now + earlier);
    const double twoApart = now * earlier;

    double inverseBefore = 0;  // one over the pivots of the two rows above
    double inverseEarlier = 0;
    double above = 0;
    double determinant = 1;
    for (Row& row : rows_) {
        const double coupling = oneApart - (twoApart * above);
        row.earlier = twoApart * inverseEarlier;
        row.before = coupling * inverseBefore;
        const double pivot = variance - (row.before * coupling) - (row.earlier * twoApart);
        inverseEarlier = std::exchange(inverseBefore, 1 / pivot);
        above = row.before;
        row.scale = std::sqrt(inverseBefore);
        // One logarithm for many rows: it costs more than all the rest.
        determinant *= pivot;
        if (determinant > 1e200) {
            logDeterminant_ += std::log(std::exchange(determinant, 1));
        }
    }
    logDeterminant_ += std::log(determinant);
}

void Whitener::apply(Eigen::Ref<Eigen::MatrixXd> sequences) const {
    const Eigen::Index count = sequences.rows();
    for (Eigen::Index i = 1; i < sequences.cols(); ++i) {
        const Row& row = rows_[i];
        double* now = &sequences(0, i);
        const double* before = &sequences(0, i - 1);
        const double* earlier = &sequences(0, std::max<Eigen::Index>(i - 2, 0));
        for (Eigen::Index sequence = 0; sequence < count; ++sequence) {
            now[sequence] -= (row.before * before[sequence]) + (row.earlier * earlier[sequence]);
        }
    }
    for (Eigen::Index i = 0; i < sequences.cols(); ++i) {
        sequences.col(i) *= rows_[i].scale;
    }
}

double likeliestDriveShare(const Response& response, const Eigen::RowVectorXd& residuals) {
    // From noise that is nearly all the readout's, in steps of ten, to nearly all the drive's.
    constexpr int leastExponent = -10;
    constexpr int greatestExponent = 2;
    // A larger share costs precision, so it must be clearly more likely.
    constexpr double clearlyBetter = 3;

    const auto length = static_cast<double>(residuals.size());
    double bestShare = 1;
    double bestDeviance = std::numeric_limits<double>::infinity();
    for (int exponent = leastExponent; exponent <= greatestExponent && response.hasMemory();
         ++exponent) {
        const double share = std::pow(10.0, exponent);
        const Whitener whitener(response, share, residuals.size());
        Eigen::MatrixXd white = residuals;
        whitener.apply(white);
        const double deviance =
            (length * std::log(white.squaredNorm())) + whitener.logDeterminant();
        if (deviance < bestDeviance - clearlyBetter) {
            bestDeviance = deviance;
            bestShare = share;
        }
    }
    return bestShare;
}

}  // namespace tactus::sensors

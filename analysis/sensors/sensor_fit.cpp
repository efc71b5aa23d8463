#include "analysis/sensors/sensor_fit.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace tactus::sensors {
namespace {

constexpr int mostAlignmentSteps = 8;
constexpr double settledSamples = 1e-3;
/// Readings with no noise are given this share of their power, which keeps weights finite.
constexpr double leastVarianceShare = 1e-9;

/// How much more a sum weighted by `weights` varies than it would if the residuals were white.
double colourFactor(const Eigen::RowVectorXd& residuals, const Eigen::RowVectorXd& weights) {
    constexpr Eigen::Index mostLags = 24;
    const Eigen::Index length = residuals.size();
    const double power = residuals.squaredNorm() * weights.squaredNorm();
    double factor = 1;
    for (Eigen::Index lag = 1; lag <= std::min(mostLags, length / 4) && power > 0; ++lag) {
        const auto lagged = [&](const Eigen::RowVectorXd& values) {
            return values.head(length - lag).dot(values.tail(length - lag));
        };
        factor += 2 * lagged(residuals) * lagged(weights) / power;
    }
    return std::max(factor, 1.0);
}

}  // namespace

SensorFit::SensorFit(std::vector<double> readings, const Response& response, double arrival,
                     double gain, double leeway)
    : readings_(std::move(readings)),
      response_(response),
      arrival_(arrival),
      gain_(gain),
      allowed_{arrival - leeway, arrival + leeway},
      longestLag_((4 * response.meanLag()) + leeway) {
    recoverDrive();
}

void SensorFit::recoverDrive() {
    const std::vector<double> drive = driveOf(readings_, response_);
    drive_ = Eigen::Map<const Eigen::RowVectorXd>(drive.data(), std::ssize(drive));
    whitener_.emplace(response_, driveShare_, length());

    // Differentiation has removed a step sensor's offset. With no model of the noise, drift is
    // allowed for as well.
    const Eigen::Index count = response_.integrates ? 0 : (response_.hasMemory() ? 1 : 2);
    Eigen::MatrixXd lines(2, length());
    lines << Eigen::RowVectorXd::Ones(length()), Eigen::RowVectorXd::LinSpaced(length(), -1, 1);
    baselines_ = lines.topRows(count);
    if (count > 0) {
        whitener_->apply(baselines_);
        baselines_.rowwise().normalize();
    }
}

void SensorFit::clean(Eigen::MatrixXd& sequences) const {
    whitener_->apply(sequences);
    for (const auto& baseline : baselines_.rowwise()) {
        const Eigen::VectorXd amounts = sequences * baseline.transpose();
        sequences.noalias() -= amounts * baseline;
    }
}

void SensorFit::learnNoise(const PulseShape& shape) {
    Eigen::MatrixXd sequences(2, length());
    sequences << drive_, drive_ - (gain_ * shape.sampled(arrival_, length()));
    Eigen::RowVectorXd residuals = sequences.row(1);
    if (!response_.integrates) {
        // Weights that fade at the ends, where differentiated noise would swamp a plain mean.
        const Eigen::RowVectorXd weights =
            1 - Eigen::RowVectorXd::LinSpaced(length(), -1, 1).array().square();
        residuals.array() -= residuals.dot(weights) / weights.sum();
    }
    driveShare_ = likeliestDriveShare(response_, residuals);
    recoverDrive();
    clean(sequences);
    variance_ = std::max({sequences.row(1).squaredNorm(),
                          leastVarianceShare * sequences.row(0).squaredNorm(), 1e-200}) /
                static_cast<double>(length());
}

Eigen::MatrixXd SensorFit::normalEquations(Eigen::Index functions, double width,
                                           const std::optional<PulseShape>& relaxing) const {
    Eigen::MatrixXd terms(functions + 1, length());
    terms << gain_ * hermiteFunctions(functions, width, arrival_, length()), drive_;
    clean(terms);
    if (relaxing) {
        // Not quite all is taken out, which holds the shape in place when all arrivals move alike.
        constexpr double freed = 0.999;
        const Eigen::MatrixXd moves = cleanTerms(*relaxing, true).middleRows(1, 2);
        const Eigen::MatrixXd products = moves.lazyProduct(moves.transpose());
        const Eigen::MatrixXd amounts = products.ldlt().solve(moves.lazyProduct(terms.transpose()));
        terms -= freed * amounts.transpose().lazyProduct(moves);
    }
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(functions + 1, functions + 1);
    products.selfadjointView<Eigen::Lower>().rankUpdate(terms, 1 / variance_);
    return products;
}

Eigen::MatrixXd SensorFit::cleanTerms(const PulseShape& shape, bool fitsTau) const {
    constexpr double nudge = 1e-4;
    const Eigen::RowVectorXd pulse = shape.sampled(arrival_, length());
    Eigen::MatrixXd terms(fitsTau ? 4 : 3, length());
    terms.row(0) = pulse;
    terms.row(1) = (shape.sampled(arrival_ + nudge, length()) - pulse) / nudge;
    if (fitsTau) {
        // A longer lag than was undone leaves minus the slope of the relaxed pulse behind.
        const std::vector<double> relaxed =
            respond({pulse.begin(), pulse.end()}, {.tau = response_.tau});
        for (Eigen::Index i = 0; i < length(); ++i) {
            terms(2, i) = (i > 0 ? relaxed[i - 1] : 0) - relaxed[i];
        }
    }
    terms.bottomRows(1) = drive_;
    clean(terms);
    return terms;
}

void SensorFit::align(const PulseShape& shape, bool fitsTau) {
    const double longestStep =
        std::max(1.0, shape.width / std::sqrt(static_cast<double>(shape.coefficients.size())));
    for (int step = 1;; ++step) {
        const Eigen::MatrixXd terms = cleanTerms(shape, fitsTau);
        const Eigen::Index count = terms.rows() - 1;
        const Eigen::MatrixXd products = terms.lazyProduct(terms.transpose());
        const Eigen::MatrixXd inverse = products.topLeftCorner(count, count)
                                            .ldlt()
                                            .solve(Eigen::MatrixXd::Identity(count, count));
        const Eigen::VectorXd amounts = inverse * products.col(count).head(count);
        gain_ = amounts[0];
        if (!std::isnormal(gain_)) {
            gain_ = 0;
            evidence_ = 0;
            return;
        }
        const double move = std::clamp(amounts[1] / gain_, -longestStep, longestStep);
        arrival_ = std::clamp(arrival_ + move, allowed_.from, allowed_.to);
        double lagChange = 0;
        if (fitsTau) {
            const double lag = response_.meanLag();
            lagChange = std::clamp(amounts[2] / gain_, -lag / 2, lag + 1) / (lag + 1);

            response_.tau =
                1 / std::log1p(1 / std::min(lag + (lagChange * (lag + 1)), longestLag_));
            recoverDrive();
        }
        if (std::max(std::abs(move), std::abs(lagChange)) < settledSamples ||
            step == mostAlignmentSteps) {
            const Eigen::RowVectorXd residuals =
                terms.row(count) - (amounts.transpose() * terms.topRows(count));
            const auto sigmaOf = [&](Eigen::Index term) {
                const Eigen::RowVectorXd weights = inverse.row(term) * terms.topRows(count);
                return std::sqrt(variance_ * inverse(term, term) *
                                 colourFactor(residuals, weights));
            };
            arrivalSigma_ = sigmaOf(1) / std::abs(gain_);
            const bool isFree = allowed_.from < arrival_ && arrival_ < allowed_.to;
            evidence_ = isFree && std::isnormal(arrivalSigma_) ? std::abs(gain_) / sigmaOf(0) : 0;
            return;
        }
    }
}

double SensorFit::deviance() const {
    // The second term turns the density of the drive into that of the readings.
    return (static_cast<double>(length()) *
            (std::log(variance_) - (2 * std::log(response_.inverse()[0])))) +
           whitener_->logDeterminant();
}

}  // namespace tactus::sensors

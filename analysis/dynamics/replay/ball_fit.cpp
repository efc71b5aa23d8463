#include "analysis/dynamics/replay/ball_fit.h"

#include <algorithm>

#include "analysis/core/least_squares.h"

namespace tactus::dynamics {
namespace {

/// Of the recording's duration. Holding drag constant for this long errs by a few millionths.
constexpr double modelStep = 1.0 / 256;
/// Stands in for a residual that is wilder, or no number, so that the fit turns back from there.
constexpr double wildestResidual = 1e3;
constexpr int mostIterations = 40;
constexpr double costTolerance = 1e-6;

/// Gravity comes first.
std::vector<double*> freeValues(BallModel& model, const Freedom& freedom) {
    std::vector<double*> values{&model.gravity.x,  &model.gravity.y,  &model.position.x,
                                &model.position.y, &model.velocity.x, &model.velocity.y};
    const auto offer = [&](bool free, double& value) {
        if (free) {
            values.push_back(&value);
        }
    };
    offer(freedom.drag, model.drag);
    offer(freedom.friction, model.friction);
    offer(freedom.spin, model.rimSpeed);
    offer(freedom.restitutionRise, model.restitutionRise);
    for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
        offer(true, model.surfaces[i].offset);
        offer(true, model.surfaces[i].restitution);
        offer(freedom.heldSurface != i, model.surfaces[i].angle);
    }
    return values;
}

void assign(const std::vector<double*>& values, const Eigen::VectorXd& from) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        *values[i] = from[i];
    }
}

double tamed(double residual) {
    return std::abs(residual) < wildestResidual ? residual : wildestResidual;
}

/// Along `down`, and weighted across it, for each sample in turn.
void fillResiduals(const BallModel& model, std::span<const Sample> samples, Vec2 down,
                   double sidewaysWeight, double* residuals) {
    const BallPath path = playAt(model, samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Vec2 miss = path.positions[i] - samples[i].position;
        residuals[2 * i] = tamed(dot(down, miss));
        residuals[2 * i + 1] = sidewaysWeight * tamed(cross(down, miss));
    }
}

/// By the correlation of each sample's residual with the next one's.
double independentCount(const Eigen::VectorXd& residuals) {
    constexpr double fewest = 4;
    const Eigen::Index pairs = residuals.size() - 2;
    const double correlation =
        std::fmax(0.0, residuals.head(pairs).dot(residuals.tail(pairs)) / residuals.squaredNorm());
    const auto count = static_cast<double>(residuals.size());
    return std::max(fewest, count * (1 - correlation) / (1 + correlation));
}

}  // namespace

BallPath playAt(const BallModel& model, std::span<const Sample> samples) {
    std::vector<double> times(samples.size());
    std::ranges::transform(samples, times.begin(), &Sample::t);
    return play(model, times, modelStep);
}

BallFit fitBall(BallModel start, const Freedom& freedom, std::span<const Sample> samples,
                std::size_t mostSamples, const Progress& progress) {
    std::vector<Sample> used(std::min(samples.size(), mostSamples));
    for (std::size_t i = 0; i < used.size(); ++i) {
        used[i] = samples[i * samples.size() / used.size()];
    }
    BallFit fit{.model = std::move(start), .freedom = freedom};
    const std::vector<double*> values = freeValues(fit.model, freedom);
    Eigen::VectorXd initial(values.size());
    std::ranges::transform(values, initial.begin(), [](const double* value) { return *value; });
    const auto residualCount = static_cast<Eigen::Index>(2 * used.size());
    const Vec2 down = norm(fit.model.gravity) > 0 ? unit(fit.model.gravity) : Vec2{0, 1};
    const LeastSquaresFit solved = fitLeastSquares(
        {.residualCount = std::max(residualCount, initial.size()),
         .residuals =
             [&](const Eigen::VectorXd& parameters, Eigen::VectorXd& residuals) {
                 progress.check();
                 assign(values, parameters);
                 residuals.setZero();
                 fillResiduals(fit.model, used, down, freedom.sidewaysWeight, residuals.data());
             },
         .maxIterations = mostIterations,
         .tolerance = costTolerance},
        initial);
    assign(values, solved.parameters);

    fit.variance = solved.residuals.squaredNorm() / static_cast<double>(residualCount);
    const Eigen::Array2d rms = solved.residuals.head(residualCount)
                                   .reshaped(2, std::ssize(used))
                                   .array()
                                   .square()
                                   .rowwise()
                                   .mean()
                                   .sqrt();
    fit.uprightRms = rms[0];
    fit.sidewaysRms = rms[1] / freedom.sidewaysWeight;
    fit.independent = independentCount(solved.residuals.head(residualCount));
    const double scale =
        solved.residualVariance() * static_cast<double>(residualCount) / fit.independent;
    fit.sigma.surfaces.resize(fit.model.surfaces.size());
    assign(freeValues(fit.sigma, freedom), (scale * solved.covariance.diagonal()).cwiseSqrt());
    fit.gravityCovariance = scale * solved.covariance(0, 1);
    return fit;
}

}  // namespace tactus::dynamics

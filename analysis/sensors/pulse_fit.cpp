#include "analysis/sensors/pulse_fit.h"

#include <algorithm>
#include <cmath>

#include "analysis/core/statistics.h"
#include "analysis/sensors/activity.h"
#include "analysis/sensors/sensor_fit.h"
#include "analysis/sensors/substrate.h"

namespace tactus::sensors {
namespace {

/// The fit works on means of blocks of readings, this many to one value of the traces.
constexpr std::size_t blocksPerValue = 4;
/// A response carries the pulse's time for about this many relaxation times,
constexpr double memoryTaus = 6;
/// though with this many values of the traces on each side there is little more to learn.
constexpr double memoryValues = 128;
/// How many values of the traces an arrival may move from its pick.
constexpr double leewayValues = 6;
constexpr double widthRatio = 1.3;
constexpr int fitRounds = 3;
/// While relaxation times are far off, a free shape would take over the tails.
constexpr int gaussianRounds = 2;
/// The standard deviations by which a sensor must show the pulse: more where the others show it
/// plainly, since the best match in mere noise reaches 3 now and then.
constexpr Range leastEvidence{3, 6};
constexpr std::size_t fewestBlocks = 10;

struct Window {
    std::size_t sensor = 0;
    double firstSample = 0;  ///< of the recording, at which the fit's own sample 0 lies
    double scale = 1;        ///< readings are divided by it, which makes the first gain ±1
    SensorFit fit;
};

class PulseFitter {
public:
    PulseFitter(const std::vector<Sensor>& sensors, const Traces& traces, const Crossing& crossing,
                bool fitsTau)
        : sensors_(sensors),
          stride_(static_cast<double>(traces.stride)),
          block_(std::max<std::size_t>(1, traces.stride / blocksPerValue)),
          reach_((2 * crossing.halfLength) + swingValues),
          fitsTau_(fitsTau) {
        for (std::size_t i = 0; i < sensors.size(); ++i) {
            addWindow(i, traces, crossing);
        }
    }

    void run(const Progress& progress) {
        shape_ = {.coefficients = Eigen::VectorXd::Zero(1)};
        learnNoise();
        for (int round = fitsTau_ ? -gaussianRounds : 0; round < fitRounds; ++round) {
            chooseShape(std::max(round, 0), round < 0, progress);
            for (Window& window : windows_) {
                progress.check();
                window.fit.align(shape_, fitsTau_);
            }
            learnNoise();
        }
        for (Window& window : windows_) {
            window.fit.align(shape_, fitsTau_);
        }
    }

    /// The Bayesian information criterion: the smaller, the better the model.
    [[nodiscard]] double information() const {
        double sum = penalty() * static_cast<double>(shape_.coefficients.size());
        for (const Window& window : windows_) {
            sum += window.fit.deviance() + (fitsTau_ ? penalty() : 0);
        }
        return sum;
    }

    [[nodiscard]] std::vector<Timing> timings() const {
        const auto block = static_cast<double>(block_);
        const double peak = shape_.peakOffset();
        std::vector<double> evidence(windows_.size());
        std::ranges::transform(windows_, evidence.begin(),
                               [](const Window& window) { return window.fit.evidence(); });
        const double least =
            std::clamp(median(std::move(evidence)) / 5, leastEvidence.from, leastEvidence.to);
        std::vector<Timing> timings(sensors_.size());
        for (const Window& window : windows_) {
            const SensorFit& fit = window.fit;
            if (fit.evidence() < least) {
                continue;
            }
            // Undone on blocks, a response leaves a little of the lag that it has on samples.
            const Response response{.tau = fit.response().tau * block};
            const double lagLeft = response.meanLag() - (block * fit.response().meanLag()) +
                                   (fit.response().integrates ? (block - 1) / 2 : 0);
            timings[window.sensor] = {
                .arrival = window.firstSample + (block * (fit.arrival() + peak)) - lagLeft,
                .sigma = block * fit.arrivalSigma(),
                .gain = fit.gain() * window.scale,
                .tau = response.tau};
        }
        return timings;
    }

private:
    [[nodiscard]] double inBlocks(double values) const {
        return values * stride_ / static_cast<double>(block_);
    }

    void addWindow(std::size_t index, const Traces& traces, const Crossing& crossing) {
        const Sensor& sensor = sensors_[index];
        const Pick& pick = crossing.picks[index];

        const double memory =
            sensor.response.integrates
                ? memoryValues
                : std::min(memoryValues, memoryTaus * sensor.response.tau / stride_);
        const auto sampleOf = [&](double value) {
            return static_cast<std::size_t>(
                std::clamp(std::round(traces.sampleAt(value)), 0.0,
                           static_cast<double>(sensor.readings.size())));
        };
        const std::size_t first =
            sampleOf(std::max(pick.centre - reach_ - memory, pick.clear.from));
        const std::size_t end = sampleOf(std::min(pick.centre + reach_ + memory, pick.clear.to));
        const double scale = std::abs(pick.amplitude) * traces.sensors[index].unit;
        if (end < first + (fewestBlocks * block_) || !std::isnormal(scale)) {
            return;
        }
        std::vector<double> readings =
            blockMeans(sensor.readings.slice(first, end - first), block_);
        std::ranges::for_each(readings, [scale](double& reading) { reading /= scale; });

        const auto block = static_cast<double>(block_);
        Response response = sensor.response;
        response.tau = std::max(response.tau / block, fitsTau_ ? inBlocks(0.25) : 0);
        const double firstSample =
            static_cast<double>(first) + (block * responseMemory) + ((block - 1) / 2);
        const double arrival = (traces.sampleAt(pick.centre) - firstSample) / block;
        const double leeway = inBlocks(leewayValues);
        windows_.push_back({index, firstSample, scale,
                            SensorFit(std::move(readings), response, arrival,
                                      std::copysign(1, pick.amplitude), leeway)});
    }

    void learnNoise() {
        for (Window& window : windows_) {
            window.fit.learnNoise(shape_);
        }
    }

    [[nodiscard]] double samples() const {
        double samples = 0;
        for (const Window& window : windows_) {
            samples += static_cast<double>(window.fit.length());
        }
        return samples;
    }

    /// By how much one more parameter must lower the deviance.
    [[nodiscard]] double penalty() const { return std::log1p(samples()); }

    /// The best shape of one width, and how much it explains beyond its penalty.
    [[nodiscard]] std::pair<PulseShape, double> shapeOfWidth(
        double width, Eigen::Index count, const std::optional<PulseShape>& relaxing) const {
        Eigen::MatrixXd products = Eigen::MatrixXd::Zero(count + 1, count + 1);
        for (const Window& window : windows_) {
            products += window.fit.normalEquations(count, width, relaxing);
        }
        // Cholesky's last row tells what each function adds to those before it.
        std::pair best{PulseShape{width, Eigen::VectorXd::Zero(1)}, -penalty()};
        const double whole = products(count, count);
        const double least = 1e-10 * whole;
        double unexplained = whole;
        for (Eigen::Index k = 0; k < count; ++k) {
            auto column = products.col(k).tail(count + 1 - k);
            const double own = column[0];
            column -=
                products.bottomLeftCorner(count + 1 - k, k) * products.row(k).head(k).transpose();
            if (!(column[0] > 1e-10 * own)) {
                break;
            }
            column /= std::sqrt(column[0]);
            unexplained = std::max(unexplained - std::pow(products(count, k), 2), least);
            const double worth = (samples() * std::log(whole / unexplained)) -
                                 (penalty() * static_cast<double>(k + 1));
            if (worth > best.second) {
                best.second = worth;
                best.first.coefficients = products.topLeftCorner(k + 1, k + 1)
                                              .transpose()
                                              .triangularView<Eigen::Upper>()
                                              .solve(products.row(count).head(k + 1).transpose());
            }
        }
        return best;
    }

    /// Every width at first, then ever closer to the best one.
    [[nodiscard]] std::vector<double> widthsToTry(int round) const {
        if (round == 0) {
            const double widest = std::max(narrowestWidth, inBlocks(reach_) / 3);
            const double rungs = std::log(widest / narrowestWidth) / std::log(widthRatio);
            return geometricLadder(narrowestWidth, widest, std::lround(rungs) + 1);
        }
        const double ratio = std::pow(widthRatio, 1.0 / (round + 1));
        return {std::max(narrowestWidth, shape_.width / ratio), shape_.width, shape_.width * ratio};
    }

    void chooseShape(int round, bool isGaussian, const Progress& progress) {
        const auto relaxing =
            fitsTau_ && shape_.coefficients[0] != 0 ? std::optional(shape_) : std::nullopt;
        double best = -std::numeric_limits<double>::infinity();
        for (const double width : widthsToTry(round)) {
            progress.check();
            const Eigen::Index count = isGaussian ? 1 : usableFunctions(width, inBlocks(reach_));
            auto [shape, explained] = shapeOfWidth(width, count, relaxing);
            if (explained > best) {
                best = explained;
                shape_ = std::move(shape);
            }
        }
    }

    const std::vector<Sensor>& sensors_;
    double stride_;
    std::size_t block_;
    double reach_;  ///< of the shape, in values of the traces
    bool fitsTau_;
    std::vector<Window> windows_;
    PulseShape shape_;
};

}  // namespace

std::vector<Timing> fitPulse(const std::vector<Sensor>& sensors, const Traces& traces,
                             const Crossing& crossing, bool mayFitTau, const Progress& progress) {
    PulseFitter fitter(sensors, traces, crossing, mayFitTau);
    fitter.run(progress);
    if (mayFitTau) {
        std::vector<Sensor> prompt = sensors;
        std::ranges::for_each(prompt, [](Sensor& sensor) { sensor.response.tau = 0; });
        PulseFitter unrelaxed(prompt, traces, crossing, false);
        unrelaxed.run(progress);
        if (unrelaxed.information() < fitter.information()) {
            return unrelaxed.timings();
        }
    }
    return fitter.timings();
}

}  // namespace tactus::sensors

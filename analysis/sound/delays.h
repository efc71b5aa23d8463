#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "analysis/core/series.h"

namespace tactus::sound {

/// A correlation against delay, scaled so that equal sounds give 1.
struct CorrelationCurve {
    double firstLag = 0;
    double step = 0;
    std::vector<double> values;
};

/// The arrival in one recording minus that in another, measured on that pair alone.
struct PairDelay {
    double dt = missing;
    double sigma = missing;
    double coherence = missing;
    bool rejected = false;  ///< left out of the global fit
};

/// When one sound arrives in each recording, on that recording's own clock.
class Delays {
public:
    Delays() = default;
    /// `roughArrivals` is `missing` for a recording that lacks the sound.
    explicit Delays(std::vector<double> roughArrivals);

    void setPair(std::size_t i, std::size_t j, PairDelay delay);
    /// Moves the arrivals to the weighted least-squares fit of all pairs, without those that
    /// contradict the rest. The arrival in `fixed` stays.
    void fitArrivals(std::size_t fixed);

    [[nodiscard]] std::size_t size() const { return arrivals_.size(); }
    [[nodiscard]] bool has(std::size_t i) const { return !std::isnan(arrivals_[i]); }
    [[nodiscard]] std::vector<std::size_t> members() const;
    [[nodiscard]] const std::vector<double>& arrivals() const { return arrivals_; }
    /// Of an arrival against the others.
    [[nodiscard]] double sigma(std::size_t i) const { return sigmas_[i]; }
    [[nodiscard]] const PairDelay& pair(std::size_t i, std::size_t j) const {
        return pairs_[(i * size()) + j];
    }
    /// Of the pairs that the fit kept; `missing` for two recordings, which always fit.
    [[nodiscard]] double rmsResidual() const;

private:
    [[nodiscard]] double residual(std::size_t i, std::size_t j) const;
    void settleByMedians();
    void rejectOutliers();
    void settleByMeans();

    std::vector<double> arrivals_;
    std::vector<double> sigmas_;
    std::vector<PairDelay> pairs_;
};

/// Δt(a, b) + Δt(b, c) − Δt(a, c). It exposes a wrong pair, never an edit: a shift of one
/// recording cancels.
struct Triangle {
    std::array<std::size_t, 3> recordings;
    double residual;
};

/// Every triangle whose three sides were measured.
std::vector<Triangle> trianglesOf(const Delays& delays);

/// The phase of a delay at a frequency, from 0 up to 360.
double phaseDegrees(double seconds, double hertz);

}  // namespace tactus::sound

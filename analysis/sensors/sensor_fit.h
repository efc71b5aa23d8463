#pragma once

#include <Eigen/Core>
#include <optional>

#include "analysis/sensors/pulse_shape.h"
#include "analysis/sensors/response.h"
#include "analysis/sensors/whitener.h"

namespace tactus::sensors {

/// One sensor's readings round a pulse, and the arrival and gain that fit a shape to them.
/// Times are in the window's own samples, counted from the first that has a drive.
class SensorFit {
public:
    /// The arrival may move by `leeway` from where it starts.
    SensorFit(std::vector<double> readings, const Response& response, double arrival, double gain,
              double leeway);

    /// Learns from what the shape leaves unexplained how much noise there is, and of which kind.
    void learnNoise(const PulseShape& shape);
    /// Gauss-Newton steps on the arrival and the gain and, if asked, on the relaxation time.
    void align(const PulseShape& shape, bool fitsTau);

    /// This sensor's part of the normal equations for the coefficients of a shape. The last row
    /// holds the products with the data. Given the shape so far as `relaxing`, it allows for
    /// the arrival and the relaxation time, which trade off against the shape, to move as well.
    [[nodiscard]] Eigen::MatrixXd normalEquations(Eigen::Index functions, double width,
                                                  const std::optional<PulseShape>& relaxing) const;

    [[nodiscard]] double arrival() const { return arrival_; }
    [[nodiscard]] double arrivalSigma() const { return arrivalSigma_; }
    [[nodiscard]] double gain() const { return gain_; }
    /// The gain in units of its own uncertainty; 0 when the arrival ran to the end of its leeway.
    [[nodiscard]] double evidence() const { return evidence_; }
    [[nodiscard]] const Response& response() const { return response_; }
    [[nodiscard]] Eigen::Index length() const { return drive_.size(); }
    /// Minus twice the log-likelihood of the readings, up to a constant.
    [[nodiscard]] double deviance() const;

private:
    void recoverDrive();
    /// Whitens each row, and takes out whatever an offset or a drift could explain.
    void clean(Eigen::MatrixXd& sequences) const;
    /// The shape, its changes with the arrival and perhaps the mean lag, and last the drive.
    [[nodiscard]] Eigen::MatrixXd cleanTerms(const PulseShape& shape, bool fitsTau) const;

    std::vector<double> readings_;
    Response response_;
    double arrival_;
    double gain_;
    Range allowed_;
    double longestLag_;
    Eigen::RowVectorXd drive_;
    double driveShare_ = 1;
    std::optional<Whitener> whitener_;
    Eigen::MatrixXd baselines_;  ///< white and orthonormal, one in each row
    double variance_ = 1;
    double arrivalSigma_ = missing;
    double evidence_ = 0;
};

}  // namespace tactus::sensors

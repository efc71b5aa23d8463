#pragma once

#include <Eigen/Core>
#include <vector>

#include "analysis/core/progress.h"

// Least squares for devices and sounds together. Times are multiplied by the speed of sound:
//     arrival = emission + |device − source| + offset + drift · elapsed
namespace tactus::sound {

/// Values with a Gaussian prior. A tiny deviation holds one fixed.
template <int Size>
struct Unknowns {
    using Vector = Eigen::Matrix<double, Size, 1>;

    Vector value = Vector::Zero();
    Vector prior = Vector::Zero();
    Vector priorSigma = Vector::Ones();
};

using DeviceUnknowns = Unknowns<5>;  ///< x, y, z, offset, drift

struct SourceUnknowns : Unknowns<4> {  // x, y, z, emission
    struct Heard {
        std::size_t device;
        double arrival;
    };

    std::vector<Heard> heard;
    double elapsed = 0;
};

struct Bundle {
    std::vector<DeviceUnknowns> devices;
    std::vector<SourceUnknowns> sources;
    double noise = 1;  ///< of an arrival. Residuals far beyond it count little (Cauchy).

    [[nodiscard]] double cost() const;
    [[nodiscard]] double costOf(const SourceUnknowns& source) const;
    [[nodiscard]] std::vector<double> residuals() const;
};

/// Levenberg-Marquardt. Each source is eliminated in turn (Schur), so the time grows linearly
/// with their number.
void adjust(Bundle& bundle, const Progress& progress);

/// The same for one source alone, with the devices where they are.
void adjustSource(const Bundle& bundle, SourceUnknowns& source);

struct BundleCovariance {
    std::vector<Eigen::Matrix<double, 5, 5>> devices;
    std::vector<Eigen::Matrix4d> sources;
};

/// With `freeFrame`, the devices' centre and orientation define the frame, and have no error.
BundleCovariance covarianceOf(const Bundle& bundle, bool freeFrame);

/// Moves and turns everything so that the devices are centred, spread most along x and least along
/// z.
void turnToPrincipalAxes(Bundle& bundle);

}  // namespace tactus::sound

#pragma once

#include <Eigen/Core>
#include <cstddef>

#include "analysis/impacts/fit/samples.h"

namespace tactus::impacts::fit {

inline constexpr int highestDegree = 4;
inline constexpr int termCount = highestDegree + 1;

/// The weighted sums from which a polynomial is fitted to some samples. They add and subtract, so
/// a window grows, or a sample changes sides, without another pass over the rest.
struct Moments {
    using Powers = Eigen::Matrix<double, (2 * highestDegree) + 1, 1>;
    using Terms = Eigen::Matrix<double, termCount, 3>;  ///< a row for each power of time

    Powers powers = Powers::Zero();                     ///< Σ w sᵏ
    Terms cross = Terms::Zero();                        ///< Σ w sᵏ rᵀ
    Eigen::Matrix3d scatter = Eigen::Matrix3d::Zero();  ///< Σ w r rᵀ
    double count = 0;

    Moments& operator+=(const Moments& other);
    Moments& operator-=(const Moments& other);
};

inline Moments operator+(Moments a, const Moments& b) {
    return a += b;
}
inline Moments operator-(Moments a, const Moments& b) {
    return a -= b;
}

/// The samples as seen from a time and a place among them, which keeps the sums small.
struct LocalFrame {
    const Samples& samples;
    double t;
    Vector3 origin;

    [[nodiscard]] double elapsed(std::size_t index) const { return samples.time(index) - t; }
    [[nodiscard]] Moments sum(Rows rows) const;
};

/// The least-squares polynomials of every degree at once, in a basis that is orthonormal on the
/// samples. Terms that the samples cannot fix are zero.
class Polynomials {
public:
    using Basis = Eigen::Matrix<double, termCount, termCount, Eigen::RowMajor>;

    Polynomials() = default;
    explicit Polynomials(const Moments& moments);

    /// Row k holds the coefficients of the basis polynomial of degree k.
    [[nodiscard]] const Basis& basis() const { return basis_; }
    /// Row k is the part of the samples that lies along basis polynomial k.
    [[nodiscard]] const Moments::Terms& parts() const { return parts_; }
    /// Σ w e eᵀ over the residuals e of the polynomial of this degree.
    [[nodiscard]] Eigen::Matrix3d residualScatter(int degree) const;

private:
    Basis basis_ = Basis::Zero();
    Moments::Terms parts_ = Moments::Terms::Zero();
    Eigen::Matrix3d scatter_ = Eigen::Matrix3d::Zero();
};

}  // namespace tactus::impacts::fit

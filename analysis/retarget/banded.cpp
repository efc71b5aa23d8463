#include "analysis/retarget/banded.h"

#include <algorithm>
#include <cmath>

namespace tactus::retarget {

Eigen::VectorXd BandedMatrix::solve(Eigen::VectorXd rightSide) && {
    using Eigen::Index;
    const auto stretch = [&](Index row, Index from, Index to) {
        return Eigen::Map<Eigen::VectorXd>(&(*this)(row, from), to - from);
    };
    // The factor's diagonal is kept as its reciprocal.
    Eigen::VectorXd& x = rightSide;
    for (Index row = 0; row < x.size(); ++row) {
        const Index first = std::max<Index>(0, row - width_);
        for (Index column = first; column < row; ++column) {
            double& entry = (*this)(row, column);
            entry -= stretch(row, first, column).dot(stretch(column, first, column));
            entry *= (*this)(column, column);
        }
        double& pivot = (*this)(row, row);
        pivot = 1 / std::sqrt(pivot - stretch(row, first, row).squaredNorm());
        x[row] = pivot * (x[row] - stretch(row, first, row).dot(x.segment(first, row - first)));
    }
    for (Index row = x.size() - 1; row >= 0; --row) {
        const Index first = std::max<Index>(0, row - width_);
        x[row] *= (*this)(row, row);
        x.segment(first, row - first) -= x[row] * stretch(row, first, row);
    }
    return rightSide;
}

}  // namespace tactus::retarget

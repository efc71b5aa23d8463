#include "analysis/impacts/fit/flight.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace tactus::impacts::fit {
namespace {

constexpr std::size_t shortestFlight = 5;
// More samples would add little precision, and real forces do not stay constant for so long.
constexpr std::size_t longestFlight = 1024;
// A polynomial fits unless higher terms lower the squared residuals by more than this many
// variances for each coefficient, plus the margin. Noise alone does so once in about 300 times.
constexpr double fallPerCoefficient = 2;
constexpr double fallMargin = 8;
// A sample is part of the contact when leaving it out saves this many variances on each axis.
constexpr double contactPrice = 5;
constexpr double contactShare = 0.4;

/// The samples of `room` from the `skip`th to the `count`th, counted from the kink.
Rows nearest(Rows room, Side side, std::size_t count, std::size_t skip = 0) {
    return side == Side::After ? Rows{room.first + skip, room.first + count}
                               : Rows{room.end - count, room.end - skip};
}

Flight flightOf(const Polynomials& fits, Rows rows, int degree) {
    Eigen::Matrix4d basis = fits.basis().topLeftCorner<4, 4>();
    basis.bottomRows(3 - degree).setZero();
    return {rows, degree, basis.transpose() * fits.parts().topRows<4>(), basis.transpose() * basis,
            fits.residualScatter(degree)};
}

bool isEnough(const Polynomials& fits, int degree, double count, int dimensions) {
    const double left = fits.residualScatter(highestDegree).trace();
    const double freedom = std::max(0.0, count - termCount) * dimensions;
    constexpr double prior = 10;
    const double variance = std::max(1.0, (left + prior) / (freedom + prior));
    const double fall = fits.residualScatter(degree).trace() - left;
    const int coefficients = (highestDegree - degree) * dimensions;
    return fall < variance * ((fallPerCoefficient * coefficients) + fallMargin);
}

}  // namespace

std::size_t samplesInContact(const LocalFrame& frame, Rows room, Side side, std::size_t reach) {
    const std::size_t count = std::min(room.size(), reach);
    const auto most = static_cast<std::size_t>(contactShare * count);
    if (count < 2 * shortestFlight) {
        return 0;
    }
    const int dimensions = frame.samples.dimensions();
    Moments moments = frame.sum(nearest(room, side, count, most));
    const double outer = Polynomials(moments).residualScatter(3).trace();
    const double variance = std::max(1.0, outer / ((moments.count - 4) * dimensions));
    const double price = contactPrice * dimensions * variance;
    std::size_t best = most;
    double least = outer + (price * most);
    for (std::size_t skip = most; skip > 0;) {
        const std::size_t fewer = skip * 3 / 4;
        moments += frame.sum(nearest(room, side, skip, fewer));
        skip = fewer;
        const double cost = Polynomials(moments).residualScatter(3).trace() + (price * skip);
        if (cost < least) {
            least = cost;
            best = skip;
        }
    }
    return best;
}

Flight fitFlight(const LocalFrame& frame, Rows room, Side side) {
    const std::size_t most = std::min(room.size(), longestFlight);
    std::optional<Flight> best;
    Moments moments;
    for (std::size_t count = 0; count < most;) {
        const std::size_t more = std::min(most, std::max(shortestFlight, count * 3 / 2));
        moments += frame.sum(nearest(room, side, more, count));
        count = more;
        const Polynomials fits(moments);
        const Rows rows = nearest(room, side, count);
        if (count < 4) {
            return flightOf(fits, rows, static_cast<int>(count) - 1);
        }
        for (const int degree : {2, 3}) {
            if (isEnough(fits, degree, moments.count, frame.samples.dimensions()) ||
                (degree == 3 && !best)) {
                const Flight flight = flightOf(fits, rows, degree);
                if (!best || flight.covariance(1, 1) < best->covariance(1, 1)) {
                    best = flight;
                }
                break;
            }
        }
    }
    return *best;
}

}  // namespace tactus::impacts::fit

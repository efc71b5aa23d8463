#include "analysis/impacts/fit/flight.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "analysis/impacts/fit/wander.h"

namespace tactus::impacts::fit {
namespace {

// Where a flight may start and end, in samples from the kink. More than the last would add little
// precision, and real forces do not stay constant for so long.
constexpr std::array<std::size_t, 15> marks{0,  1,  2,  4,   6,   9,   14, 21,
                                            32, 48, 72, 108, 162, 256, 512};
constexpr std::size_t shortestFlight = 4;
// χ² counts as misfit only beyond this many of its standard deviations.
constexpr double chanceSigmas = 2.5;
// Each unit of χ² that a higher term would remove biases the velocity by about this many variances.
constexpr double biasPerFall = 8;
// Misfit that no term removes is shared among about this many slow components.
constexpr double slowComponents = 5;
// Samples are left out only for a flight this many times as long as they are,
constexpr double flightPerSkipped = 4;
// and only if that divides the velocity's variance by this much.
constexpr double skipHandicap = 4;
// Up to this widening, a parabola counts as fitting within the noise.
constexpr double cleanWidening = 1.5;

/// The samples of `span` from the `skip`th to the `count`th, counted from the kink.
Rows nearest(Rows span, Side side, std::size_t skip, std::size_t count) {
    return side == Side::After ? Rows{span.first + skip, span.first + count}
                               : Rows{span.end - count, span.end - skip};
}

double beyondChance(double chiSquared, double freedom) {
    return std::max(0.0, chiSquared - freedom - (chanceSigmas * std::sqrt(2 * freedom)));
}

/// How many times the misfit of a polynomial widens the variance of its velocity.
double widening(const Polynomials& fits, int degree, double count, const Samples& samples) {
    const int dimensions = samples.dimensions();
    const double left = fits.residualScatter(highestDegree).trace();
    const double freedom = std::max(0.0, count - termCount) * dimensions;
    const double fall = fits.residualScatter(degree).trace() - left;
    // What wander leaves beyond the highest degree is four times what it puts there.
    const double wandered =
        4 * dimensions * (wanderGain(samples.wander(), count, highestDegree) - 1);
    const double gain = wanderGain(samples.wander(), count, degree + 1);
    const double misfit =
        (biasPerFall * gain * beyondChance(fall / gain, (highestDegree - degree) * dimensions)) +
        (beyondChance(left - ((1 + chanceSigmas) * wandered), freedom) / slowComponents);
    return 1 + (misfit / dimensions);
}

Flight flightOf(const Polynomials& fits, Rows rows, int degree, double widened) {
    Eigen::Matrix4d basis = fits.basis().topLeftCorner<4, 4>();
    basis.bottomRows(3 - degree).setZero();
    return {rows, degree, basis.transpose() * fits.parts().topRows<4>(),
            widened * basis.transpose() * basis, fits.residualScatter(degree)};
}

}  // namespace

Flight fitFlight(const LocalFrame& frame, Rows span, Side side, double leeway) {
    const bool isFiltered = frame.samples.history().smoothing.samples > 0;
    if (span.size() < shortestFlight) {
        return flightOf(Polynomials(frame.sum(span)), span, static_cast<int>(span.size()) - 1, 1);
    }
    const auto mark = [&](std::size_t i) { return std::min(marks[i], span.size()); };
    std::vector<Moments> upTo(1);
    upTo.reserve(marks.size());
    for (std::size_t i = 1; i < marks.size() && marks[i - 1] < span.size(); ++i) {
        upTo.push_back(upTo.back() + frame.sum(nearest(span, side, mark(i - 1), mark(i))));
    }
    Flight best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t end = upTo.size() - 1; mark(end) >= shortestFlight; --end) {
        for (std::size_t start = 0;
             (isFiltered ? flightPerSkipped / 2 : flightPerSkipped) * mark(start) <= mark(end);
             ++start) {
            const Rows rows = nearest(span, side, mark(start), mark(end));
            const Polynomials fits(upTo[end] - upTo[start]);
            const double handicap = start > 0 && !isFiltered ? skipHandicap : 1;
            if (handicap * fits.basis().col(1).head(3).squaredNorm() >= least) {
                break;  // Fewer samples cannot do better.
            }
            for (int degree = 2; degree <= 3 && degree + 1U < rows.size(); ++degree) {
                const double widened = widening(fits, degree, rows.size(), frame.samples) +
                                       wanderGain(frame.samples.wander(), rows.size(), degree) - 1;
                const double error =
                    handicap * widened * fits.basis().col(1).head(degree + 1).squaredNorm();
                if (error >= least) {
                    continue;
                }
                const Flight flight = flightOf(fits, rows, degree, widened);
                const bool isSafe =
                    start == 0 && (widened < cleanWidening || rows.size() == shortestFlight);
                if (isSafe || flight.terms.row(0).norm() < leeway) {
                    least = error;
                    best = flight;
                }
            }
        }
    }
    return best;
}

std::vector<Flight> fitFirstParabolas(const LocalFrame& frame, Rows span, Side side) {
    std::vector<Flight> parabolas;
    for (std::size_t count = shortestFlight; count <= std::min(span.size(), marks.back());
         count += 1 + (count / 6)) {
        const Rows rows = nearest(span, side, 0, count);
        const Polynomials fits(frame.sum(rows));
        if (widening(fits, 2, rows.size(), frame.samples) > cleanWidening) {
            break;
        }
        parabolas.push_back(flightOf(fits, rows, 2, wanderGain(frame.samples.wander(), count, 2)));
    }
    return parabolas;
}

}  // namespace tactus::impacts::fit

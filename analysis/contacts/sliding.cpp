#include "analysis/contacts/sliding.h"

#include <algorithm>

namespace tactus::contacts {
namespace {

/// m at referenceStature. Turning on the heel or the ball moves a marker less.
constexpr double shortestSlide = 0.12;
/// A slide lasts for as long as the foot keeps this share of the drag speed.
constexpr double slideEdgeShare = 0.3;
/// s. A shorter stop is part of the drag.
constexpr double shortestStop = 0.25;

/// In gait even a planted foot's markers move, as it lands and pushes off.
double rollingSpeedAt(const Probes& probes, std::size_t row) {
    return isGait(probes.pace[row], probes.scale()) ? 0.3 * probes.pace[row] : 0;
}

bool isPublishedDrag(Rows rows, const Footing& footing, const Probes& probes,
                     const TriggerSettings& settings) {
    std::size_t fast = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
        fast += slidingSpeedAt(footing, probes.t, row) > settings.dragSpeed ? 1 : 0;
    }
    return static_cast<double>(fast) > settings.dragShare * static_cast<double>(rows.size());
}

std::vector<Rows> slidesWithin(Rows rows, const Footing& footing, const Probes& probes,
                               double dragSpeed) {
    const Series& t = probes.t;
    const auto moves = [&](std::size_t row) {
        return slidingSpeedAt(footing, t, row) >
               slideEdgeShare * dragSpeed + rollingSpeedAt(probes, row);
    };
    std::vector<Rows> slides = withGapsClosed(runsWhere(rows, moves), t, 2.5 * probes.step);
    std::erase_if(slides, [&](Rows slide) {
        const double rolled = rollingSpeedAt(probes, slide.begin) * slide.timeOn(t).length();
        return travelOver(footing, {slide}) - rolled < shortestSlide * probes.scale();
    });
    return withGapsClosed(slides, t, shortestStop);
}

/// Neighbouring pieces share their boundary, since the foot never leaves the floor.
void appendPieces(std::vector<Span>& spans, Span rest, const std::vector<Rows>& slides,
                  const Probes& probes) {
    const auto cutAt = [&](double t, ContactType typeBefore) {
        Span& before = spans.emplace_back(rest);
        before.type = typeBefore;
        before.t1 = rest.t0 = t;
        before.t1Sigma = rest.t0Sigma = probes.step;
    };
    for (const Rows& slide : slides) {
        const Range time = slide.timeOn(probes.t);
        if (time.from - rest.t0 >= shortestStop) {
            cutAt(time.from, ContactType::FloorPlant);
        }
        if (rest.t1 - time.to >= shortestStop) {
            cutAt(time.to, ContactType::FloorDrag);
        } else {
            rest.type = ContactType::FloorDrag;
        }
    }
    spans.push_back(rest);
}

}  // namespace

double travelOver(const Footing& footing, const std::vector<Rows>& stretches) {
    const auto at = [&](std::size_t row) {
        return Eigen::Vector2d(footing.slideX[row], footing.slideZ[row]);
    };
    double farthest = 0;
    Eigen::Vector2d moved = Eigen::Vector2d::Zero();
    for (const Rows& rows : stretches) {
        for (std::size_t row = rows.begin + 1; row < rows.end; ++row) {
            moved += at(row) - at(row - 1);
            farthest = std::max(farthest, moved.squaredNorm());
        }
    }
    return std::sqrt(farthest);
}

double slidingSpeedAt(const Footing& footing, const Series& t, std::size_t row) {
    row = std::max<std::size_t>(row, 1);
    const Eigen::Vector2d moved(footing.slideX[row] - footing.slideX[row - 1],
                                footing.slideZ[row] - footing.slideZ[row - 1]);
    return moved.norm() / (t[row] - t[row - 1]);
}

std::vector<Span> withDragsMarked(const std::vector<Span>& plants, const Footing& footing,
                                  const Probes& probes, const TriggerSettings& settings) {
    std::vector<Span> spans;
    for (const Span& plant : plants) {
        const Rows rows = rowsWithin(probes.t, {plant.t0, plant.t1});
        if (settings.method == Method::Adaptive) {
            appendPieces(spans, plant, slidesWithin(rows, footing, probes, settings.dragSpeed),
                         probes);
            continue;
        }
        spans.push_back(plant);
        if (isPublishedDrag(rows, footing, probes, settings)) {
            spans.back().type = ContactType::FloorDrag;
        }
    }
    return spans;
}

}  // namespace tactus::contacts

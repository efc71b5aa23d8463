#include "analysis/contacts/take/survey.h"

#include <algorithm>
#include <functional>

#include "analysis/core/statistics.h"

namespace tactus::contacts {
namespace {

// Shares of stature, after Drillis and Contini.
constexpr double legShare = 0.491;        ///< hip to knee to ankle
constexpr double trunkShare = 0.288;      ///< hip to shoulder
constexpr double pelvisUpShare = 0.57;    ///< from a foot's markers up to those of the pelvis
constexpr double heelToToeShare = 0.125;  ///< the toe marker sits behind the tip
constexpr double stepShare = 0.33;        ///< between the ankles in a long step

/// A foot is on the floor for far more of a take than this.
constexpr double restingQuantile = 0.05;

constexpr std::array allUpAxes{UpAxis::Y,      UpAxis::Z,      UpAxis::X,
                               UpAxis::MinusY, UpAxis::MinusZ, UpAxis::MinusX};

/// A quantity at a few thousand frames spread over the take.
std::vector<double> surveyed(const Take& take, const std::function<double(std::size_t)>& value) {
    constexpr std::size_t enoughFrames = 4001;
    std::vector<double> values;
    for (std::size_t row = 0; row < take.size(); row += 1 + take.size() / enoughFrames) {
        values.push_back(value(row));
    }
    return values;
}

double typicalDistance(const Take& take, const Track& a, const Track& b, double share) {
    if (a.t.empty() || b.t.empty()) {
        return missing;
    }
    return quantile(
        surveyed(take,
                 [&](std::size_t row) { return (positionAt(a, row) - positionAt(b, row)).norm(); }),
        share);
}

double overBothSides(const std::function<double(Side)>& value) {
    return median({value(Side::Left), value(Side::Right)});
}

Track solePart(const Take& take, Side side, SolePoint::Part part) {
    const auto& sole = take.soles[indexOf(side)];
    const auto found = std::ranges::find(sole, part, &SolePoint::part);
    return found == sole.end() ? Track() : found->track;
}

Vector3 directionOf(UpAxis up) {
    return Placement{.up = up}.turnedToOwn(Vector3::UnitY());
}

std::vector<double> lowestOf(const Take& take, const std::vector<SolePoint>& points, UpAxis up) {
    const Vector3 direction = directionOf(up);
    return surveyed(take, [&](std::size_t row) {
        double lowest = missing;
        for (const SolePoint& point : points) {
            lowest = std::fmin(lowest, positionAt(point.track, row).dot(direction));
        }
        return lowest;
    });
}

std::vector<SolePoint> bothSoles(const Take& take) {
    std::vector<SolePoint> points = take.soles[0];
    points.insert(points.end(), take.soles[1].begin(), take.soles[1].end());
    return points;
}

/// The share of frames in which `top` is within 45 degrees of straight above the feet.
double uprightShare(const Take& take, Joint top, UpAxis up) {
    const Vector3 direction = directionOf(up);
    double upright = 0;
    double all = 0;
    for (const Side side : sides) {
        const Joint foot = legOf(side).end;
        if (!take.has(foot)) {
            continue;
        }
        for (const double cosine : surveyed(take, [&](std::size_t row) {
                 return (take.at(top, row) - take.at(foot, row)).normalized().dot(direction);
             })) {
            upright += cosine > std::sqrt(0.5) ? 1 : 0;
            ++all;
        }
    }
    return upright / all;
}

/// The share of frames that the less grounded foot spends at the lowest level of both.
double groundedShare(const Take& take, UpAxis up, double stature) {
    constexpr double nearFloor = 0.012;  // of stature: 2 cm
    const double level = restingLevel(take, up).height + nearFloor * stature;
    double least = 1;
    for (const auto& sole : take.soles) {
        if (!sole.empty()) {
            const std::vector<double> heights = lowestOf(take, sole, up);
            const double low = std::ranges::count_if(heights, [&](double h) { return h < level; });
            least = std::min(least, low / heights.size());
        }
    }
    return least;
}

/// Files nearly always have y or z up, so a body that mostly lies or hangs upside down is
/// likelier than another axis.
double priorOf(UpAxis up) {
    if (up == UpAxis::Y || up == UpAxis::Z) {
        return 1;
    }
    if (up == UpAxis::MinusY) {
        return 0.35;  // as from a camera
    }
    return up == UpAxis::X ? 0.2 : 0.1;
}

}  // namespace

std::optional<StatureEstimate> estimateStature(const Take& unplaced) {
    const Take& take = unplaced;
    const auto length = [&](Joint a, Joint b, double share = 0.5) {
        return typicalDistance(take, take[a], take[b], share);
    };
    constexpr double stretched = 0.95;
    const double leg = overBothSides([&](Side side) {
        const Limb limb = legOf(side);
        return length(limb.root, limb.middle) + length(limb.middle, limb.end);
    });
    const double trunk =
        overBothSides([&](Side side) { return length(legOf(side).root, armOf(side).root); });
    const double pelvisUp =
        overBothSides([&](Side side) { return length(Joint::Hips, legOf(side).end, stretched); });
    const double foot = overBothSides([&](Side side) {
        return typicalDistance(take, solePart(take, side, SolePoint::Part::Heel),
                               solePart(take, side, SolePoint::Part::Toe), 0.5);
    });
    const double step = length(Joint::LeftFoot, Joint::RightFoot, stretched);

    // Markers of the hip and knee are seldom at the joints, so they come second.
    const double boneLeg = take.fromMarkers ? missing : leg;
    for (const StatureEstimate estimate :
         {StatureEstimate{(boneLeg + trunk) / (legShare + trunkShare), 0.04},
          {boneLeg / legShare, 0.05},
          {pelvisUp / pelvisUpShare, 0.06},
          {leg / legShare, 0.08},
          {foot / heelToToeShare, 0.15},
          {step / stepShare, 0.4}}) {
        if (std::isnormal(estimate.stature)) {
            return estimate;
        }
    }
    return std::nullopt;
}

UpAxis estimateUp(const Take& unplaced, double stature) {
    std::optional<Joint> top;
    for (const Joint joint : {Joint::LeftKnee, Joint::RightKnee, Joint::Neck, Joint::Hips}) {
        top = unplaced.has(joint) ? joint : top;
    }
    return std::ranges::max(allUpAxes, {}, [&](UpAxis up) {
        return priorOf(up) *
               (top ? uprightShare(unplaced, *top, up) : groundedShare(unplaced, up, stature));
    });
}

RestingLevel restingLevel(const Take& unplaced, UpAxis up) {
    const std::vector<SolePoint> points = bothSoles(unplaced);
    return {.height = quantile(lowestOf(unplaced, points, up), restingQuantile),
            .ofAnkle = std::ranges::all_of(points, [](const SolePoint& point) {
                return point.part == SolePoint::Part::Ankle;
            })};
}

}  // namespace tactus::contacts

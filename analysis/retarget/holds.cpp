#include "analysis/retarget/holds.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/envelope.h"
#include "analysis/core/statistics.h"

namespace tactus::retarget {
namespace {

using contacts::ContactType;
using contacts::Effector;

/// The share of a foot's pivoting that each sole point does between two frames: nearly all of it
/// for the one that is lowest and slowest. `slip` is how far the ground moves meanwhile.
std::vector<double> pivotShares(const Take& take, Side side, const Stance& stance,
                                std::size_t before, std::size_t row, const Vector3& slip) {
    // m: points whose heights differ by less than this share the work.
    constexpr double softness = 0.004;
    // A point that moves counts as if it were higher by the way it goes in this time.
    constexpr double lookAheadS = 0.03;
    const double step = std::abs(take.t[row] - take.t[before]);
    std::vector<double> shares;
    for (const contacts::SolePoint& point : take.soles[indexOf(side)]) {
        const Vector3 now = positionAt(point.track, row);
        const double speed = (now - positionAt(point.track, before) - slip).norm() / step;
        shares.push_back(now.y() - stance.heights[shares.size()] + lookAheadS * speed);
    }
    const double lowest = std::ranges::min(shares);
    double total = 0;
    for (double& share : shares) {
        share = std::exp((lowest - share) / softness);
        total += share;
    }
    for (double& share : shares) {
        share /= total;
    }
    return shares;
}

class HoldMaker {
public:
    HoldMaker(const contacts::Script& script, const Body& body, const Take& copied)
        : script_(script),
          body_(body),
          source_(body.source().take),
          copied_(copied),
          beltStep_(body.stride() * typicalStep(copied.t) * script.beltVelocity) {}

    [[nodiscard]] std::optional<Hold> holdOf(std::size_t index) const {
        const contacts::Span& span = script_.spans[index];
        const auto effector = Effector::named(span.pairing.effector);
        if (!effector || !body_.source().knows(effector->joint())) {
            return std::nullopt;
        }
        Hold hold{.span = index,
                  .type = span.type,
                  .joint = effector->joint(),
                  .rod = script_.rodOf(span.pairing.surface)};
        for (const contacts::Rows& rows : contacts::rowsOf(span, source_.t)) {
            for (std::size_t row = rows.begin; row < rows.end; ++row) {
                hold.frames.push_back({.row = row, .bearsWeight = bearsWeight(span, row)});
            }
        }
        const contacts::Surface surface = span.pairing.surface;
        if (hold.frames.empty()) {
            return std::nullopt;
        }
        if (surface == contacts::Surface::Floor) {
            layOnFloor(hold, *effector);
        } else if (surface == contacts::Surface::Hold) {
            layOnRung(hold, *effector);
        } else if (hold.rod == nullptr) {
            return std::nullopt;
        } else if (effector->part == Effector::Part::Leg) {
            hook(hold, *effector);
        } else {
            grip(hold);
            hold.band = bandOf(hold, span.envelope.heightRel);
        }
        return hold;
    }

private:
    [[nodiscard]] bool bearsWeight(const contacts::Span& span, std::size_t row) const {
        const auto interval = std::ranges::partition_point(
            script_.weight, [&](const auto& weight) { return weight.time.to < source_.t[row]; });
        return interval == script_.weight.end() ||
               std::ranges::count(interval->bearers, span.pairing) > 0;
    }

    /// How the joint moves between two frames while the point that it pivots on stays put.
    [[nodiscard]] Vector3 rollingStep(const Effector& effector, std::size_t before,
                                      std::size_t row) const {
        Vector3 copiedStep =
            copied_.at(effector.joint(), row) - copied_.at(effector.joint(), before);
        // A loop that travels jumps back at its seam.
        constexpr double jumpOfStature = 0.1;
        if (row < before && copiedStep.norm() > jumpOfStature * copied_.statureM) {
            return copiedStep;
        }
        if (effector.part != Effector::Part::Foot || row < before) {
            return beltStep_;
        }
        const std::size_t side = indexOf(effector.side);
        const std::vector<double> shares = pivotShares(
            copied_, effector.side, body_.skeleton().stances[side], before, row, beltStep_);
        Vector3 step = beltStep_ + copiedStep;
        for (std::size_t point = 0; point < shares.size(); ++point) {
            const Track& track = copied_.soles[side][point].track;
            step -= shares[point] * (positionAt(track, row) - positionAt(track, before));
        }
        return step;
    }

    void layOnFloor(Hold& hold, const Effector& effector) const {
        const bool isFoot = effector.part == Effector::Part::Foot;
        const Stance& stance = body_.source().stances[indexOf(effector.side)];
        std::vector<double> heights;
        heights.reserve(hold.frames.size());
        for (const Hold::Frame& frame : hold.frames) {
            heights.push_back(isFoot
                                  ? clearanceOf(source_, effector.side, stance.heights, frame.row)
                                  : source_.at(hold.joint, frame.row).y());
        }
        const double height = median(std::move(heights));
        hold.isOpen = hold.type == ContactType::FloorPlant;
        const Hold::Frame* before = nullptr;
        for (Hold::Frame& frame : hold.frames) {
            frame.goal = before != nullptr && hold.isOpen
                             ? before->goal + rollingStep(effector, before->row, frame.row)
                             : copied_.at(hold.joint, frame.row);
            frame.goal.y() =
                isFoot ? ankleHeightFor(height, body_, copied_, effector.side, frame.row) : height;
            before = &frame;
        }
    }

    /// A rung or a stair is a plant whose place the world has already chosen.
    void layOnRung(Hold& hold, const Effector& effector) const {
        hold.type = ContactType::FloorPlant;
        layOnFloor(hold, effector);
        hold.isOpen = false;
        hold.shift =
            meanShiftOf(hold, [&](std::size_t row) { return source_.at(hold.joint, row); });
    }

    void hook(Hold& hold, const Effector& effector) const {
        hold.type = ContactType::PoleHook;
        for (Hold::Frame& frame : hold.frames) {
            frame.goal = effector.at(source_, frame.row, hold.rod);
            frame.gap = hold.rod->distanceTo(frame.goal);
        }
    }

    void grip(Hold& hold) const {
        hold.type = ContactType::PoleGrip;
        std::vector<double> azimuths;
        std::vector<double> alongs;
        for (Hold::Frame& frame : hold.frames) {
            frame.goal = source_.at(hold.joint, frame.row);
            const contacts::RodPoint place = hold.rod->coordinatesOf(frame.goal);
            const double before = azimuths.empty() ? 0 : azimuths.back();
            azimuths.push_back(before + std::remainder(place.azimuthDeg - before, 360));
            alongs.push_back(place.along);
            frame.gap = place.radius;
        }
        hold.along = {std::ranges::min(alongs), std::ranges::max(alongs)};
        const auto [least, most] = std::ranges::minmax(azimuths);
        for (std::size_t index = 0; index < azimuths.size(); ++index) {
            hold.frames[index].turn = {(least - azimuths[index]) * degree,
                                       (most - azimuths[index]) * degree};
        }
    }

    /// A place's level on the body is linear in how far along the rod it is.
    [[nodiscard]] Range bandOf(const Hold& hold, std::optional<contacts::HeightRel> label) const {
        double along = 0;
        double level = 0;
        double levelPerMetre = 0;
        for (const Hold::Frame& frame : hold.frames) {
            const double here = contacts::bodyLevelOf(frame.goal, copied_, frame.row);
            along += (frame.goal - hold.rod->base).dot(hold.rod->axis) / hold.frames.size();
            level += here / hold.frames.size();
            levelPerMetre +=
                (contacts::bodyLevelOf(frame.goal + hold.rod->axis, copied_, frame.row) - here) /
                hold.frames.size();
        }
        // A body that lies across the rod has the same level all along it.
        constexpr double leastSlope = 0.3;
        if (!label || std::abs(levelPerMetre) < leastSlope) {
            return hold.rod->extent;
        }
        const Range levels = contacts::bodyLevelsOf(*label);
        const double first = along + (levels.from - level) / levelPerMetre;
        const double second = along + (levels.to - level) / levelPerMetre;
        return {std::min(first, second), std::max(first, second)};
    }

    const contacts::Script& script_;
    const Body& body_;
    const Take& source_;
    const Take& copied_;
    Vector3 beltStep_;
};

}  // namespace

std::vector<Hold> holdsOf(const contacts::Script& script, const Body& body, const Take& copied,
                          const Progress& progress) {
    const HoldMaker maker(script, body, copied);
    std::vector<Hold> holds;
    for (std::size_t span = 0; span < script.spans.size(); ++span) {
        progress.check();
        if (std::optional<Hold> hold = maker.holdOf(span)) {
            holds.push_back(*std::move(hold));
        }
    }
    return holds;
}

Vector3 meanShiftOf(const Hold& hold, const std::function<Vector3(std::size_t row)>& position) {
    Vector3 mean = Vector3::Zero();
    for (const Hold::Frame& frame : hold.frames) {
        mean += (position(frame.row) - frame.goal) / hold.frames.size();
    }
    return hold.rod != nullptr ? Vector3(mean.dot(hold.rod->axis) * hold.rod->axis)
                               : Vector3(mean.x(), 0, mean.z());
}

double ankleHeightFor(double clearance, const Body& body, const Take& copied, Side side,
                      std::size_t row) {
    const std::vector<double>& heights = body.skeleton().stances[indexOf(side)].heights;
    // The source's foot may sink below its stance, but this one never below the floor.
    const double deepest = std::min(0.0, -std::ranges::min(heights));
    return copied.at(legOf(side).end, row).y() + std::max(clearance, deepest) -
           clearanceOf(copied, side, heights, row);
}

}  // namespace tactus::retarget

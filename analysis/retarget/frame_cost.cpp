#include "analysis/retarget/frame_cost.h"

#include "analysis/retarget/violations.h"

namespace tactus::retarget {
namespace {

/// What a departure from the copied pose counts as, in metres for each metre or radian.
struct Levers {
    double shift;
    double trunkTurn;
    double limbTurn;
    double bend;
};

/// Moving the whole body is cheap, because it changes no angle.
constexpr Levers styleLevers{.shift = 0.5, .trunkTurn = 0.5, .limbTurn = 0.16, .bend = 0.08};
constexpr Levers changeLevers{.shift = 1.5, .trunkTurn = 0.6, .limbTurn = 0.25, .bend = 0.15};
/// m for the whole range of reachFrac.
constexpr double reachLever = 0.9;

/// How hard a grip is drawn to the source's own path. Within its envelope it moves only at need;
/// within its band it goes where the style leads; beyond that, no farther than it must.
constexpr double pathPull = 6;
constexpr double bandPull = 0.3;
constexpr double nearestPull = 2;

/// Of the stiffness. A contact that bears no weight is the first to yield.
constexpr double idleContactShare = 0.4;

/// How far the trunk, and a limb at its root, may be turned from the source's pose.
constexpr double trunkTurnLimit = 25 * degree;
constexpr double limbTurnLimit = 70 * degree;
/// m for each radian past a limit.
constexpr double limitLever = 0.3;

Correction byFreedom(const Levers& levers, double size) {
    Correction weights = Correction::Constant(size * levers.limbTurn);
    weights.head<3>().setConstant(levers.shift);
    weights.segment<3>(3).setConstant(size * levers.trunkTurn);
    for (std::size_t limb = 0; limb < limbCount; ++limb) {
        weights[firstFreedomOf(limb) + 3] = size * levers.bend;
    }
    return weights;
}

class CostBuilder {
public:
    CostBuilder(const FrameDemands& demands, const Correction& correction, double stiffness)
        : demands_(demands),
          correction_(correction),
          frame_(demands.copied, correction),
          stiffness_(stiffness) {}

    FrameCost build() && {
        followStyle();
        keepContacts();
        avoidObstacles();
        respectLimits();
        return cost_;
    }

private:
    void add(double weight, double residual, std::size_t limb, const Slope& slope) {
        const Slope weighted = weight * weight * slope;
        const int first = firstFreedomOf(limb);
        const auto trunk = slope.head<trunkFreedoms>();
        const auto own = slope.tail<limbFreedoms>();
        cost_.value += weight * weight * residual * residual;
        cost_.gradient.head<trunkFreedoms>() += residual * weighted.head<trunkFreedoms>();
        cost_.gradient.segment<limbFreedoms>(first) += residual * weighted.tail<limbFreedoms>();
        cost_.curvature.topLeftCorner<trunkFreedoms, trunkFreedoms>().noalias() +=
            weighted.head<trunkFreedoms>() * trunk.transpose();
        cost_.curvature.block<limbFreedoms, trunkFreedoms>(first, 0).noalias() +=
            weighted.tail<limbFreedoms>() * trunk.transpose();
        cost_.curvature.block<limbFreedoms, limbFreedoms>(first, first).noalias() +=
            weighted.tail<limbFreedoms>() * own.transpose();
    }

    void add(double weight, const Violation& violation) {
        const auto& [metres, direction, to, share] = violation;
        Slope slope = share * frame_.slope(to, direction);
        if (share < 1) {
            slope += (1 - share) * frame_.slope(parentOf(to), direction);
        }
        add(weight, metres, limbOf(to), slope);
    }

    void followStyle() {
        const Correction weights = byFreedom(styleLevers, demands_.size).cwiseAbs2();
        cost_.value = correction_.cwiseAbs2().dot(weights);
        cost_.gradient = weights.cwiseProduct(correction_);
        cost_.curvature.diagonal() = weights;
        for (std::size_t limb = 0; limb < limbCount; ++limb) {
            const auto [root, middle, end] = limbs[limb];
            const Vector3 span = frame_[end] - frame_[root];
            const double reach = reachOf(frame_.joints(), limbs[limb]);
            Slope slope = Slope::Zero();
            if (span.norm() > 0) {
                slope.tail<1>() = frame_.slope(end, reach * span / span.squaredNorm()).tail<1>();
            }
            add(reachLever * demands_.size, reach - demands_.reach[limb], limb, slope);
        }
    }

    void keepContacts() {
        for (const ActiveHold& active : demands_.holds) {
            const double share = active.frame->bearsWeight ? 1 : idleContactShare;
            for (const Violation& violation : Violations(active, frame_.joints())) {
                add(share * stiffness_, violation);
            }
            if (active.hold->type == contacts::ContactType::PoleGrip) {
                drawToPath(*active.hold, active.frame->goal + active.hold->shift);
            }
        }
    }

    void drawToPath(const Hold& hold, const Vector3& goal) {
        const double openPull = hold.latitude == Latitude::Band ? bandPull : nearestPull;
        const Vector3& axis = hold.rod->axis;
        const Vector3 across = axis.unitOrthogonal();
        const Vector3 error = frame_[hold.joint] - goal;
        add(hold.isOpen ? openPull : pathPull, {error.dot(axis), axis, hold.joint});
        for (const Vector3& direction : {across, axis.cross(across)}) {
            add(pathPull, {error.dot(direction), direction, hold.joint});
        }
    }

    void avoidObstacles() {
        for (const Clearance& clearance : demands_.obstacles.clearances) {
            const auto [distance, normal, share] = separationOf(clearance, frame_.joints());
            if (distance < clearance.least) {
                add(stiffness_, {distance - clearance.least, normal, clearance.to, share});
            }
        }
        for (const Joint joint : contacts::allJoints) {
            const double above = frame_[joint].y() - demands_.obstacles.lowest[indexOf(joint)];
            if (above < 0) {
                add(stiffness_, {above, Vector3::UnitY(), joint});
            }
        }
    }

    /// `local` is where the turn's three freedoms are in a Slope.
    void limitTurn(const Vector3& turn, double limit, std::size_t limb, int local) {
        if (turn.norm() > limit) {
            Slope slope = Slope::Zero();
            slope.segment<3>(local) = turn.normalized();
            add(limitLever * stiffness_, turn.norm() - limit, limb, slope);
        }
    }

    void respectLimits() {
        limitTurn(correction_.segment<3>(3), trunkTurnLimit, 0, 3);
        for (std::size_t limb = 0; limb < limbCount; ++limb) {
            const int first = firstFreedomOf(limb);
            limitTurn(correction_.segment<3>(first), limbTurnLimit, limb, trunkFreedoms);
            if (const double past = excessOver(demands_.bend[limb], correction_[first + 3]);
                past != 0) {
                add(limitLever * stiffness_, past, limb, Slope::Unit(trunkFreedoms + 3));
            }
        }
    }

    const FrameDemands& demands_;
    const Correction& correction_;
    CorrectedFrame frame_;
    double stiffness_;
    FrameCost cost_;
};

}  // namespace

FrameCost costOf(const FrameDemands& demands, const Correction& correction, double stiffness) {
    return CostBuilder(demands, correction, stiffness).build();
}

Correction smoothnessLevers(double size) {
    return byFreedom(changeLevers, size);
}

}  // namespace tactus::retarget

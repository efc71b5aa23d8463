#include "analysis/dynamics/replay/ball_model.h"

#include <algorithm>
#include <optional>

#include "analysis/dynamics/rigid_body.h"

namespace tactus::dynamics {
namespace {

/// A ball wedged in a corner never runs out of contacts; after this many it stays there.
constexpr std::size_t mostEvents = 5000;
/// A hop shorter than this share of a step ends the bouncing.
constexpr double shortestHop = 0.05;
/// Rounding leaves a ball this far behind a surface, for each unit of its distance from the origin.
constexpr double behindRounding = 1e-9;

/// What stays constant until the next event.
struct Forces {
    Vec2 acceleration;
    double rimAcceleration = 0;
    double untilGrip = Range().to;
};

class Ball {
public:
    Ball(const BallModel& model, double step)
        : model_(model),
          step_(step),
          position_(model.position),
          velocity_(model.velocity),
          rimSpeed_(model.rimSpeed) {
        for (const Surface& surface : model.surfaces) {
            normals_.push_back(surface.normal());
        }
    }

    BallPath play(std::span<const double> times) {
        path_.positions.reserve(times.size());
        while (path_.positions.size() < times.size() && events_ < mostEvents) {
            const Forces forces = presentForces();
            double duration = std::min(step_, forces.untilGrip);
            const std::optional<std::size_t> struck = nextSurface(forces.acceleration, duration);
            for (std::size_t i = path_.positions.size();
                 i < times.size() && times[i] <= t_ + duration; ++i) {
                path_.positions.push_back(positionAfter(times[i] - t_, forces.acceleration));
            }
            coast(forces, duration);
            if (struck && path_.positions.size() < times.size()) {
                bounceOff(*struck);
            }
            events_ += duration == step_ ? 0 : 1;
        }
        path_.positions.resize(times.size(), position_);
        return std::move(path_);
    }

private:
    [[nodiscard]] Vec2 positionAfter(double elapsed, Vec2 acceleration) const {
        return position_ + elapsed * (velocity_ + elapsed / 2 * acceleration);
    }

    [[nodiscard]] bool isOver(std::size_t index, Vec2 point) const {
        const Surface& surface = model_.surfaces[index];
        return surface.extent.contains(cross(normals_[index], point - surface.anchor));
    }

    Forces presentForces() {
        const Vec2 unhindered =
            (velocityAfterFlight(velocity_, model_.gravity, model_.drag, step_) - velocity_) /
            step_;
        if (support_ &&
            (dot(unhindered, normals_[*support_]) >= 0 || !isOver(*support_, position_))) {
            support_.reset();
        }
        if (!support_) {
            return {unhindered};
        }
        const Vec2 tangent = perpendicular(normals_[*support_]);
        const double limit = -std::abs(model_.friction) * dot(unhindered, normals_[*support_]);
        const double pull = dot(unhindered, tangent);
        const double slip = dot(velocity_, tangent) - rimSpeed_;
        const double friction = rolls_ ? std::clamp(-model_.gripLoss * pull, -limit, limit)
                                       : -std::copysign(limit, slip);
        const double slipRate = pull + friction / model_.gripLoss;
        return {
            .acceleration = (pull + friction) * tangent,
            .rimAcceleration = friction * (1 - 1 / model_.gripLoss),
            .untilGrip = !rolls_ && std::signbit(slip) != std::signbit(slipRate) && slipRate != 0
                             ? -slip / slipRate
                             : Range().to};
    }

    /// Shortens `duration` to the first surface that the ball meets within it.
    std::optional<std::size_t> nextSurface(Vec2 acceleration, double& duration) const {
        std::optional<std::size_t> first;
        for (std::size_t i = 0; i < normals_.size(); ++i) {
            const Surface& surface = model_.surfaces[i];
            const double gap = dot(position_ - surface.anchor, normals_[i]) - surface.offset;
            const double speed = dot(velocity_, normals_[i]);
            if (i == support_ || (gap < -behindRounding * (1 + norm(position_)) && speed <= 0)) {
                continue;
            }
            const double time =
                std::max(0.0, timeToClose(gap, speed, dot(acceleration, normals_[i])));
            if (time < duration && isOver(i, positionAfter(time, acceleration))) {
                duration = time;
                first = i;
            }
        }
        return first;
    }

    void coast(const Forces& forces, double duration) {
        t_ += duration;
        position_ = positionAfter(duration, forces.acceleration);
        velocity_ += duration * forces.acceleration;
        rimSpeed_ += duration * forces.rimAcceleration;
        rolls_ = rolls_ || duration == forces.untilGrip;
    }

    [[nodiscard]] double restitutionAt(double approach, const Surface& surface) const {
        constexpr double liveliest = 0.98;  // so that slow bounces still come to an end
        const double full = std::abs(surface.restitution);
        return std::clamp(full + (model_.restitutionRise * (1 - (approach / model_.fullApproach))),
                          0.0, std::max(full, liveliest));
    }

    void bounceOff(std::size_t index) {
        const Vec2 normal = normals_[index];
        const Vec2 tangent = perpendicular(normal);
        const double approach = std::max(0.0, -dot(velocity_, normal));
        double departure = restitutionAt(approach, model_.surfaces[index]) * approach;
        const bool rests = 2 * departure <= -dot(model_.gravity, normal) * shortestHop * step_;
        departure = rests ? 0 : departure;
        const double push = approach + departure;
        const double slip = dot(velocity_, tangent) - rimSpeed_;
        const double needed = -model_.gripLoss * slip;
        const double limit = std::abs(model_.friction) * push;
        const double grip = std::clamp(needed, -limit, limit);
        velocity_ += push * normal + grip * tangent;
        rimSpeed_ += grip * (1 - 1 / model_.gripLoss);
        rolls_ = rests && grip == needed;
        support_ = rests ? std::optional(index) : std::nullopt;
        path_.restsAt = rests ? t_ : missing;
        path_.bounces.push_back({t_, index, position_, approach, departure, slip,
                                 std::abs(grip) / push, grip != needed});
    }

    const BallModel& model_;
    double step_;
    std::vector<Vec2> normals_;
    double t_ = 0;
    Vec2 position_;
    Vec2 velocity_;
    double rimSpeed_;
    std::optional<std::size_t> support_;
    bool rolls_ = false;
    std::size_t events_ = 0;
    BallPath path_;
};

}  // namespace

BallPath play(const BallModel& model, std::span<const double> times, double step) {
    return Ball(model, step).play(times);
}

}  // namespace tactus::dynamics

#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "analysis/dynamics/broad_phase.h"
#include "analysis/dynamics/collision.h"
#include "analysis/dynamics/velocity_solver.h"

namespace tactus::dynamics {

struct ContactPoint {
    Vec2 armA;  ///< from each body's centre of mass
    Vec2 armB;
    double gap = 0;
    double speed = 0;  ///< along the normal; negative while closing
    /// A bound on the part of the gap's acceleration that comes from turning and curved outlines.
    double bend = 0;
    double push = 0;  ///< the impulses of the latest step, from which the next one starts
    double grip = 0;
    bool held = false;  ///< by the step's forces; else the step is cut short when it arrives
};

/// Two bodies that touch or can within a step, or a string's pivot and its body.
struct Contact {
    std::size_t a = 0;
    std::size_t b = 0;  ///< always moves
    double stringLength = 0;
    double restitution = 0;
    double friction = 0;
    double size = 0;  ///< the smaller inner radius, which sets the tolerances
    Vec2 normal;
    double curvature = 0;
    bool beside = false;  ///< see Manifold
    std::size_t count = 0;
    std::array<ContactPoint, 2> storage;

    [[nodiscard]] std::span<ContactPoint> points() { return {storage.data(), count}; }
    [[nodiscard]] std::span<const ContactPoint> points() const { return {storage.data(), count}; }
    [[nodiscard]] bool isString() const { return stringLength > 0; }
    /// A gap below this has closed.
    [[nodiscard]] double tolerance() const { return 1e-7 * size; }
    /// Overlap that is left alone, and a gap across which an impact is passed on.
    [[nodiscard]] double slop() const { return 1e-3 * size; }
    /// How much the gap grows when two round outlines slide this far past each other. Without it
    /// a ball would trip over a corner that it only grazes.
    [[nodiscard]] double roundOff(double slide) const {
        constexpr double widestArc = 0.5;  // radians; a longer slide could jump the other body
        return curvature > 0
                   ? square(std::min(std::abs(slide) * curvature, widestArc)) / (2 * curvature)
                   : 0;
    }
    /// Of the second body against the first, at one point.
    [[nodiscard]] Vec2 relative(const ContactPoint& point, std::span<const Motion> motions) const {
        return motions[b].at(point.armB) - motions[a].at(point.armA);
    }
};

/// The impulse that one contact passed, at an instant or over a stretch of time.
struct Exchange {
    std::size_t body = 0;
    std::size_t other = 0;  ///< past the scene's bodies come its strings
    Vec2 point;
    Vec2 normal;  ///< the way that `body` is pushed
    double normalImpulse = 0;
    double frictionImpulse = 0;  ///< along perpendicular(normal)
    double approach = 0;         ///< normal speed before
    double departure = 0;        ///< and after
    bool slipping = false;       ///< afterwards
    bool moving = false;         ///< the two bodies, against each other
    bool bounced = false;
};

/// The contacts of a scene, kept from step to step with their impulses.
class Contacts {
public:
    explicit Contacts(const Scene& scene);

    /// Finds the points that can close within the bodies' `reach`, and measures their speeds.
    void find(const std::vector<RigidBody>& bodies, std::span<const Motion> velocities,
              const std::vector<double>& reach);
    void measure(const std::vector<RigidBody>& bodies, std::span<const Motion> velocities);

    /// Those with points. Contacts with fixed bodies come last, so that the solver ends on them.
    [[nodiscard]] const std::vector<Contact*>& near() const { return near_; }

private:
    void adoptPairs(const std::vector<RigidBody>& bodies);

    BroadPhase broadPhase_;
    std::vector<Contact> pairs_;
    std::vector<Contact> strings_;
    std::vector<Contact*> near_;
};

/// What a solved constraint did. `point` is where it pushed hardest.
Exchange exchangeOf(const Contact& contact, const ContactPoint& point, const Constraint& solved,
                    const std::vector<RigidBody>& bodies, std::span<const Motion> after);

}  // namespace tactus::dynamics

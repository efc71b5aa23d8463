#include "analysis/dynamics/contacts.h"

#include <algorithm>
#include <tuple>

namespace tactus::dynamics {
namespace {

Contact contactBetween(const std::vector<RigidBody>& bodies, BodyPair pair) {
    const RigidBody& a = bodies[pair.first];
    const RigidBody& b = bodies[pair.second];
    return {.a = pair.first,
            .b = pair.second,
            .restitution = std::max(a.restitution, b.restitution),
            .friction = std::min(a.friction, b.friction),
            .size = a.moves() ? std::min(a.innerRadius, b.innerRadius) : b.innerRadius};
}

/// Takes on new points. Each old point hands its impulses to the nearest new one.
void refresh(Contact& contact, const Manifold& manifold, const RigidBody& a, const RigidBody& b) {
    std::array<ContactPoint, 2> fresh;
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const auto& [position, gap] = manifold.points[i];
        fresh[i] = {.armA = position - a.centre, .armB = position - b.centre, .gap = gap};
    }
    for (const ContactPoint& old : contact.points()) {
        const auto offset = [&](const ContactPoint& point) {
            return std::abs(cross(point.armB - old.armB, manifold.normal));
        };
        ContactPoint& heir = fresh[manifold.count == 2 && offset(fresh[1]) < offset(fresh[0])];
        const double alignment = std::max(0.0, dot(contact.normal, manifold.normal));
        heir.push += alignment * old.push;
        heir.grip += alignment * old.grip;
    }
    contact.storage = fresh;
    contact.count = manifold.count;
    contact.normal = manifold.normal;
    contact.curvature = manifold.curvature;
    contact.beside = manifold.beside;
}

}  // namespace

Contacts::Contacts(const Scene& scene) {
    for (const String& string : scene.strings) {
        strings_.push_back(
            {.a = scene.bodies.size() + strings_.size(),
             .b = string.body,
             .stringLength = string.length,
             .restitution = string.restitution,
             .size = std::min(string.length, RigidBody(scene.bodies[string.body]).innerRadius)});
    }
}

void Contacts::adoptPairs(const std::vector<RigidBody>& bodies) {
    const auto rank = [&](const BodyPair& pair) {
        return std::tuple(!bodies[pair.first].moves(), pair.first, pair.second);
    };
    std::vector<BodyPair> wanted = broadPhase_.pairs();
    std::ranges::sort(wanted, {}, rank);
    std::vector<Contact> adopted;
    adopted.reserve(wanted.size());
    auto old = pairs_.begin();
    for (const BodyPair& pair : wanted) {
        while (old != pairs_.end() && rank({old->a, old->b}) < rank(pair)) {
            ++old;
        }
        const bool known = old != pairs_.end() && BodyPair(old->a, old->b) == pair;
        adopted.push_back(known ? *old : contactBetween(bodies, pair));
    }
    pairs_ = std::move(adopted);
}

void Contacts::find(const std::vector<RigidBody>& bodies, std::span<const Motion> velocities,
                    const std::vector<double>& reach) {
    if (broadPhase_.update(bodies, reach)) {
        adoptPairs(bodies);
    }
    near_.clear();
    for (std::vector<Contact>* list : {&pairs_, &strings_}) {
        for (Contact& contact : *list) {
            const RigidBody& a = bodies[contact.a];
            const RigidBody& b = bodies[contact.b];
            refresh(contact,
                    contact.isString() ? tether(a.centre, contact.stringLength, b, reach[contact.b])
                                       : collide(a, b, reach[contact.a] + reach[contact.b]),
                    a, b);
            if (contact.count > 0) {
                near_.push_back(&contact);
            }
        }
    }
    measure(bodies, velocities);
}

void Contacts::measure(const std::vector<RigidBody>& bodies, std::span<const Motion> velocities) {
    for (Contact* contact : near_) {
        const auto turning = [&](std::size_t body) {
            const bool shows = !bodies[body].isCircle() && !contact->isString();
            return shows ? std::abs(velocities[body].angular) : 0.0;
        };
        const double turnA = turning(contact->a);
        const double turnB = turning(contact->b);
        const Vec2 drift = velocities[contact->b].linear - velocities[contact->a].linear;
        const double swing =
            turnA * bodies[contact->a].outerRadius + turnB * bodies[contact->b].outerRadius;
        const double sliding = std::abs(cross(contact->normal, drift)) + swing;
        // Centripetal and Coriolis terms, and that of sliding round a curve.
        const double bend =
            (turnA + turnB) * (swing + 2 * sliding) + contact->curvature * square(sliding);
        for (ContactPoint& point : contact->points()) {
            point.speed = dot(contact->normal, contact->relative(point, velocities));
            point.bend = bend;
        }
    }
}

Exchange exchangeOf(const Contact& contact, const ContactPoint& point, const Constraint& solved,
                    const std::vector<RigidBody>& bodies, std::span<const Motion> after) {
    constexpr double stillSizesPerSecond = 0.02;  // 1 mm/s for a ball of 5 cm
    const double still = stillSizesPerSecond * contact.size;
    const Vec2 relative = contact.relative(point, after);
    const Vec2 atCentre = contact.relative({.armA = point.armA - point.armB}, after);
    Vec2 arm = point.armB;
    if (solved.count == 2) {  // the centre of pressure
        const double share = solved.pushes[1].impulse / solved.normalImpulse();
        arm = (1 - share) * contact.storage[0].armB + share * contact.storage[1].armB;
    }
    return {.body = contact.b,
            .other = contact.a,
            .point = bodies[contact.b].centre + arm,
            .normal = solved.normal,
            .normalImpulse = solved.normalImpulse(),
            .frictionImpulse = solved.frictionImpulse(),
            .approach = -point.speed,
            .departure = dot(relative, contact.normal),
            .slipping = !contact.isString() && std::abs(cross(contact.normal, relative)) > still,
            .moving = dot(atCentre, atCentre) > square(still)};
}

}  // namespace tactus::dynamics

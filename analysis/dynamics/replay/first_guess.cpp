#include "analysis/dynamics/replay/first_guess.h"

#include <algorithm>
#include <array>
#include <span>

namespace tactus::dynamics {
namespace {

using Group = std::vector<SeenContact>;

/// A weaker contact, in standard deviations, is too vague to stand for a surface of its own.
constexpr double foundingStatistic = 6;
/// The cosine of the angle by which friction may turn a jump from the normal: μ up to 1.
constexpr double frictionCone = 0.7;

/// How far a detected contact may lie off its surface.
double placeTolerance(const Recording& recording) {
    constexpr double sigmas = 8;
    constexpr double ofSize = 0.01;
    return std::max(sigmas * recording.noise, ofSize);
}

Vec2 jumpOf(const SeenContact& contact) {
    return contact.after - contact.before;
}

/// The contact farthest from the group's strongest, if that is far enough to show a direction.
std::optional<Vec2> chordOf(const Group& group, double tolerance) {
    constexpr double shortestTolerances = 5;
    Vec2 chord;
    for (const SeenContact& contact : group) {
        const Vec2 offset = contact.position - group.front().position;
        chord = norm(offset) > norm(chord) ? offset : chord;
    }
    return norm(chord) > shortestTolerances * tolerance ? std::optional(chord) : std::nullopt;
}

Vec2 normalOf(const Group& group, double tolerance) {
    const Vec2 jump = unit(jumpOf(group.front()));
    const auto chord = chordOf(group, tolerance);
    return chord ? std::copysign(1.0, cross(*chord, jump)) * perpendicular(unit(*chord)) : jump;
}

bool belongs(const SeenContact& contact, const Group& group, Grouping grouping, double tolerance) {
    const Vec2 normal = normalOf(group, tolerance);
    const Vec2 offset = contact.position - group.front().position;
    const bool open = grouping != Grouping::Strict && !chordOf(group, tolerance);
    return dot(unit(jumpOf(contact)), normal) > frictionCone &&
           std::abs(dot(offset, normal)) < tolerance + (open ? frictionCone * norm(offset) : 0);
}

/// Each group starts with its strongest contact.
std::vector<Group> groupContacts(const Recording& recording, Grouping grouping) {
    constexpr std::size_t mostContacts = 200;
    std::vector<SeenContact> contacts = recording.contacts;
    std::ranges::stable_sort(contacts, std::greater(), &SeenContact::statistic);
    contacts.resize(std::min(contacts.size(), mostContacts));
    std::vector<Group> groups;
    for (const SeenContact& contact : contacts) {
        const auto home = std::ranges::find_if(groups, [&](const Group& group) {
            return belongs(contact, group, grouping, placeTolerance(recording));
        });
        if (home != groups.end()) {
            home->push_back(contact);
        } else if (groups.empty() ||
                   (contact.statistic > foundingStatistic && groups.size() < mostSurfaces)) {
            groups.push_back({contact});
        }
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::size);
    if (grouping == Grouping::Single && groups.size() > 1) {
        groups.resize(1);
    }
    return groups;
}

/// A surface ends halfway between its contacts and any place where the ball crosses its line.
Range extentOf(const Surface& surface, const Group& group, const Recording& recording) {
    const auto along = [&](const SeenContact& contact) { return surface.along(contact.position); };
    const auto [first, last] = std::ranges::minmax(group, {}, along);
    Range extent;
    std::optional<Vec2> inFront;
    for (const Sample& sample : recording.samples) {
        const double gap = surface.gap(sample.position);
        if (gap > 0) {
            inFront = sample.position;
        } else if (inFront && gap < -2 * placeTolerance(recording)) {
            const double crossing = surface.along(*inFront);
            if (crossing > along(last) + placeTolerance(recording)) {
                extent.to = std::min(extent.to, (crossing + along(last)) / 2);
            } else if (crossing < along(first) - placeTolerance(recording)) {
                extent.from = std::max(extent.from, (crossing + along(first)) / 2);
            }
            inFront.reset();
        }
    }
    return extent;
}

Surface surfaceOf(const Group& group, Vec2 normal, const Recording& recording) {
    constexpr Range plausible{0.01, 1.5};
    const SeenContact& strongest = group.front();
    const double ratio = -dot(strongest.after, normal) / dot(strongest.before, normal);
    Surface surface{.anchor = strongest.position,
                    .angle = std::atan2(normal.y, normal.x),
                    .restitution = std::fmin(std::fmax(ratio, plausible.from), plausible.to)};
    surface.extent = extentOf(surface, group, recording);
    return surface;
}

/// The parabola through the means of three equal parts of a flight, as a model from time 0.
BallModel flightThrough(std::span<const Sample> flight) {
    std::array<Vec2, 3> position;
    std::array<double, 3> t{};
    std::array<double, 3> halfSquare{};
    for (std::size_t part = 0; part < 3; ++part) {
        const std::size_t from = part * flight.size() / 3;
        const auto third = flight.subspan(from, (part + 1) * flight.size() / 3 - from);
        const auto count = static_cast<double>(third.size());
        for (const Sample& sample : third) {
            position[part] += sample.position / count;
            t[part] += sample.t / count;
            halfSquare[part] += square(sample.t) / 2 / count;
        }
    }
    const auto slope = [&](const auto& values, std::size_t i) {
        return (values[i + 1] - values[i]) / (t[i + 1] - t[i]);
    };
    const Vec2 gravity =
        (slope(position, 1) - slope(position, 0)) / (slope(halfSquare, 1) - slope(halfSquare, 0));
    const Vec2 velocity = slope(position, 0) - slope(halfSquare, 0) * gravity;
    return {.position = position[0] - t[0] * velocity - halfSquare[0] * gravity,
            .velocity = velocity,
            .gravity = gravity};
}

/// The samples between two times, or all of them if those are too few for a parabola.
std::span<const Sample> flightBetween(const Recording& recording, double from, double to) {
    const std::span<const Sample> flight(
        std::ranges::lower_bound(recording.samples, from, {}, &Sample::t),
        std::ranges::upper_bound(recording.samples, to, {}, &Sample::t));
    return flight.size() < 3 ? std::span(recording.samples) : flight;
}

/// Flies back from the first contact, under the gravity of the longer flight beside it.
void launch(const Recording& recording, FirstGuess& guess) {
    std::vector<std::pair<SeenContact, std::size_t>> contacts;
    for (std::size_t surface = 0; surface < guess.contacts.size(); ++surface) {
        for (const SeenContact& contact : guess.contacts[surface]) {
            contacts.emplace_back(contact, surface);
        }
    }
    std::ranges::sort(contacts, {}, [](const auto& entry) { return entry.first.t; });
    const auto& [first, surface] = contacts.front();
    // With no second contact, the ball may well have stayed down after the first.
    const bool secondIsLonger = contacts.size() > 1 && contacts[1].first.t > 2 * first.t;
    const auto flight = secondIsLonger ? flightBetween(recording, first.t, contacts[1].first.t)
                                       : flightBetween(recording, 0, first.t);
    BallModel& model = guess.model;
    model.gravity = flightThrough(flight).gravity;
    const auto positionAt = [&, contact = first](double t) {
        return contact.position +
               (t - contact.t) * (contact.before + (t - contact.t) / 2 * model.gravity);
    };
    model.position = positionAt(0);
    model.velocity = first.before - first.t * model.gravity;
    const Surface& struck = model.surfaces[surface];
    for (const Sample& sample : recording.samples) {
        const bool bouncedUnseen = struck.gap(positionAt(sample.t)) < 0 &&
                                   struck.gap(sample.position) > -placeTolerance(recording);
        if (!bouncedUnseen || 2 * sample.t > first.t) {
            guess.start = bouncedUnseen ? 0 : sample.t;
            break;
        }
    }
}

}  // namespace

FirstGuess firstGuess(const Recording& recording, Grouping grouping, std::optional<Vec2> normal) {
    FirstGuess guess{.contacts = groupContacts(recording, grouping)};
    if (guess.contacts.empty()) {
        guess.model = flightThrough(recording.samples);
        return guess;
    }
    if (normal) {
        // The clearest contact that the normal could explain, or else the nearest in direction.
        const auto agreement = [&](const Group& group) {
            const double cosine = std::abs(dot(unit(jumpOf(group.front())), *normal));
            return cosine > frictionCone ? cosine * group.front().statistic : cosine;
        };
        guess.givenSurface =
            std::ranges::max_element(guess.contacts, {}, agreement) - guess.contacts.begin();
    }
    for (const Group& group : guess.contacts) {
        const Vec2 own = normalOf(group, placeTolerance(recording));
        const bool given = guess.givenSurface == guess.model.surfaces.size();
        guess.model.surfaces.push_back(surfaceOf(
            group, given ? std::copysign(1.0, dot(own, *normal)) * *normal : own, recording));
    }
    const Vec2 across = guess.model.surfaces.front().normal();
    guess.model.fullApproach = 0;
    for (const SeenContact& contact : guess.contacts.front()) {
        guess.model.fullApproach =
            std::max(guess.model.fullApproach, std::abs(dot(contact.before, across)));
    }
    launch(recording, guess);
    return guess;
}

}  // namespace tactus::dynamics

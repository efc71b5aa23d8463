#include "analysis/contacts/timelines.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/signals.h"

namespace tactus::contacts {
namespace {

struct ContactChange {
    double t;
    std::size_t pairing;
    int count;  ///< +1 at a start, -1 at an end
};

std::vector<Pairing> bearersAmong(const std::vector<Pairing>& pairings,
                                  const std::vector<int>& active) {
    std::vector<Pairing> bearers;
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        if (active[index] > 0) {
            bearers.push_back(pairings[index]);
        }
    }
    if (std::ranges::count(bearers, Surface::Floor, &Pairing::surface) > 0) {
        std::erase_if(bearers, [](const Pairing& one) { return one.surface != Surface::Floor; });
    }
    std::ranges::sort(bearers, {}, &Pairing::effector);
    return bearers;
}

}  // namespace

std::vector<WeightInterval> weightOf(const std::vector<Span>& spans, Range time) {
    std::vector<Pairing> pairings;
    std::vector<ContactChange> changes;
    for (const Span& span : spans) {
        if (span.pairing.surface == Surface::Other) {
            continue;
        }
        const std::size_t index = std::ranges::find(pairings, span.pairing) - pairings.begin();
        if (index == pairings.size()) {
            pairings.push_back(span.pairing);
        }
        for (const Range& stretch : span.stretches(time)) {
            changes.push_back({std::clamp(stretch.from, time.from, time.to), index, 1});
            changes.push_back({std::clamp(stretch.to, time.from, time.to), index, -1});
        }
    }
    std::ranges::sort(changes, {}, &ContactChange::t);

    std::vector<WeightInterval> weight;
    std::vector<int> active(pairings.size());
    double since = time.from;
    const auto advanceTo = [&](double t) {
        if (t <= since) {
            return;
        }
        auto bearers = bearersAmong(pairings, active);
        if (weight.empty() || weight.back().bearers != bearers) {
            weight.push_back({{since, t}, std::move(bearers)});
        }
        since = weight.back().time.to = t;
    };
    for (const ContactChange& change : changes) {
        advanceTo(change.t);
        active[change.pairing] += change.count;
    }
    advanceTo(time.to);
    return weight;
}

std::vector<Range> groundedIn(const std::vector<WeightInterval>& weight) {
    std::vector<Range> grounded;
    for (const auto& [time, bearers] : weight) {
        if (bearers.empty() || bearers.front().surface != Surface::Floor) {
            continue;
        }
        if (grounded.empty() || grounded.back().to < time.from) {
            grounded.push_back(time);
        }
        grounded.back().to = time.to;
    }
    return grounded;
}

std::optional<Joint> topOfTrunk(const Take& take) {
    for (const Joint joint : {Joint::Neck, Joint::Head, Joint::Chest}) {
        if (take.has(Joint::Hips) && take.has(joint)) {
            return joint;
        }
    }
    return std::nullopt;
}

std::vector<Range> invertedIn(const Take& take, const std::vector<Span>& spans) {
    const auto top = topOfTrunk(take);
    if (!top) {
        return {};
    }
    std::vector<char> standing(take.size());
    for (const Span& span : spans) {
        if (span.pairing.surface == Surface::Floor && span.pairing.effector.ends_with("Foot")) {
            for (const Range& stretch : span.stretches({take.t.front(), take.t.back()})) {
                const Rows rows = rowsWithin(take.t, stretch);
                std::fill_n(standing.begin() + rows.begin, rows.empty() ? 0 : rows.size(), 1);
            }
        }
    }
    const auto trunkAt = [&](std::size_t row) -> Vector3 {
        return take.at(*top, row) - take.at(Joint::Hips, row);
    };
    const auto pointsDown = [&](std::size_t row) { return !standing[row] && trunkAt(row).y() < 0; };
    // The trunk must dip 20 degrees below level, so that lying down does not count.
    const auto dips = [&](std::size_t row) { return trunkAt(row).normalized().y() < -0.34; };
    constexpr double longestWobble = 0.2;  // s
    std::vector<Range> inverted;
    for (const Rows& run :
         withGapsClosed(runsWhere({0, take.size()}, pointsDown), take.t, longestWobble)) {
        if (run.size() > 1 && !runsWhere(run, dips).empty()) {
            inverted.push_back(run.timeOn(take.t));
        }
    }
    return inverted;
}

std::vector<TimedRodPoint> hipsRound(const Rod& upright, const Take& take) {
    constexpr double period = 0.25;  // s
    std::vector<TimedRodPoint> track;
    if (!take.has(Joint::Hips)) {
        return track;
    }
    // A fast spin covers half a turn between two points, so the azimuth is followed more closely.
    constexpr double followingStep = 0.03;  // s
    double azimuth = missing;
    double followed = -std::numeric_limits<double>::infinity();
    double due = take.t.front();
    for (std::size_t row = 0; row < take.size(); ++row) {
        const double t = take.t[row];
        const bool isDue = t + take.t[std::min(row + 1, take.size() - 1)] >= 2 * due;
        if ((!isDue && t - followed < followingStep) || !take[Joint::Hips].isSeen(row)) {
            continue;
        }
        RodPoint place = upright.coordinatesOf(take.at(Joint::Hips, row));
        place.azimuthDeg = azimuth = unwrappedDeg(place.azimuthDeg, azimuth);
        followed = t;
        if (isDue) {
            track.push_back({t, place});
            due += period * std::max(1.0, std::ceil((t - due) / period));
        }
    }
    return track;
}

double unwrappedDeg(double degrees, double near) {
    return std::isnan(near) ? degrees : near + std::remainder(degrees - near, 360.0);
}

}  // namespace tactus::contacts

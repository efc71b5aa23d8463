#include "analysis/contacts/audit.h"

#include <algorithm>
#include <map>

#include "analysis/contacts/detect.h"
#include "analysis/contacts/effectors.h"
#include "analysis/contacts/envelope.h"
#include "analysis/contacts/false_flights.h"
#include "analysis/contacts/holds.h"
#include "analysis/contacts/sliding.h"

namespace tactus::contacts {
namespace {

/// m at referenceStature. An ankle that pivots on the ball of the foot moves about 0.13 m.
constexpr double farthestPlantTravel = 0.2;

Text metresText(double metres) {
    return Text::fixed(metres, 3);
}

Text secondsText(double seconds) {
    return Text::fixed(seconds, 2);
}

/// One span beside the data that it makes a claim about.
struct Claim {
    const Span& span;
    const Probe& probe;
    const Probes& probes;
    std::vector<Rows> stretches;
    /// The wider of the script's band and the published one: no finding is a matter of taste.
    Hysteresis band;

    /// The row where `valueAt` is highest.
    template <class ValueAt>
    [[nodiscard]] std::size_t peakOf(const ValueAt& valueAt) const {
        std::size_t peak = stretches.front().begin;
        double highest = -std::numeric_limits<double>::infinity();
        for (const Rows& rows : stretches) {
            for (std::size_t row = rows.begin; row < rows.end; ++row) {
                if (const double value = valueAt(row); value > highest) {
                    highest = value;
                    peak = row;
                }
            }
        }
        return peak;
    }
};

Hysteresis lenientBand(const Probe& probe, const Trigger& trigger, double scale) {
    const Hysteresis published = publishedBandOf(probe.pairing);
    const double size = std::max(scale, 1.0);
    const double reach = probe.footing ? probe.footing->reach : 0;
    const double on = std::max({trigger.distance.on, published.on * size, reach});
    return {on, std::max(trigger.distance.off, on + (published.off - published.on) * size)};
}

std::optional<Finding> walkingPlant(const Claim& claim) {
    const double limit = farthestPlantTravel * claim.probes.scale();
    const double travel = claim.span.envelope.travel;
    if (claim.span.type != ContactType::FloorPlant || !claim.probe.footing || !(travel > limit)) {
        return std::nullopt;
    }
    const Series& t = claim.probes.t;
    const auto speedAt = [&](std::size_t row) {
        return slidingSpeedAt(*claim.probe.footing, t, row);
    };
    // The fastest moment of the middle half is where a split helps most.
    const double middle = (claim.span.t0 + claim.span.t1) / 2;
    const std::size_t fastest = claim.peakOf([&](std::size_t row) {
        const bool isCentral = std::abs(t[row] - middle) < (claim.span.t1 - claim.span.t0) / 4;
        return speedAt(row) * (isCentral ? 2 : 1);
    });
    return Finding{.kind = Finding::Kind::PlantWalks,
                   .time = {t[fastest], t[fastest]},
                   .measured = travel,
                   .limit = limit,
                   .unit = "m",
                   .evidence = tr("%1 travels %2 m while planted, at %3 m/s at %4 s. A plant may "
                                  "pivot, but not travel more than %5 m.")
                                   .arg(effectorLabel(claim.span.pairing.effector))
                                   .arg(metresText(travel))
                                   .arg(Text::fixed(speedAt(fastest), 2))
                                   .arg(secondsText(t[fastest]))
                                   .arg(metresText(limit))};
}

/// The rows of a span from its first to its last one that is nearer than `on`.
Claim withoutLooseEnds(Claim claim) {
    const auto isLoose = [&](std::size_t row) { return claim.probe.distance[row] > claim.band.on; };
    Rows& first = claim.stretches.front();
    while (first.size() > 1 && isLoose(first.begin)) {
        ++first.begin;
    }
    Rows& last = claim.stretches.back();
    while (last.size() > 1 && isLoose(last.last())) {
        --last.end;
    }
    return claim;
}

/// A contact that opens in its middle, or never closes.
std::optional<Finding> openedContact(const Claim& seated) {
    const bool isDrag = seated.span.type == ContactType::FloorDrag;
    const double limit = isDrag ? seated.band.on : seated.band.off;
    const Series& distances = seated.probe.distance;
    const auto opens = [&](Rows rows) {
        return std::any_of(distances.begin() + rows.begin, distances.begin() + rows.end,
                           [limit](double distance) { return distance > limit; });
    };
    if (std::ranges::none_of(seated.stretches, opens)) {
        return std::nullopt;
    }
    const std::size_t row = seated.peakOf([&](std::size_t at) { return distances[at]; });
    const double distance = distances[row];
    const double t = seated.probes.t[row];
    const Text evidence = isDrag ? tr("%1 lifts to %2 m at %3 s. A drag may travel, but not rise "
                                      "above %4 m.")
                                 : tr("%1 is %2 m away at %3 s. A contact ends at %4 m.");
    return Finding{.kind = isDrag ? Finding::Kind::DragLifts : Finding::Kind::NoContact,
                   .time = {t, t},
                   .measured = distance,
                   .limit = limit,
                   .unit = "m",
                   .evidence = evidence.arg(effectorLabel(seated.span.pairing.effector))
                                   .arg(metresText(distance))
                                   .arg(secondsText(t))
                                   .arg(metresText(limit))};
}

/// An end that lies in the departure or the arrival, where a solver would fight the source.
std::optional<Finding> staleEnd(const Claim& claim, std::size_t end, std::size_t seated) {
    const Series& distance = claim.probe.distance;
    const double limit = claim.band.on + (claim.band.off - claim.band.on) / 4;
    if (end == seated || !(distance[end] > limit) || distance[seated] > claim.band.on) {
        return std::nullopt;
    }
    const Series& t = claim.probes.t;
    const Range time{t[std::min(end, seated)], t[std::max(end, seated)]};
    const Text evidence =
        end > seated ? tr("%1 has been leaving for %2 s when its span ends: it is %3 m away, "
                          "after moving off at %4 m/s.")
                     : tr("%1 is still arriving for %2 s after its span starts: it is %3 m away, "
                          "and closes in at %4 m/s.");
    return Finding{
        .kind = Finding::Kind::StaleTail,
        .time = time,
        .measured = distance[end],
        .limit = limit,
        .unit = "m",
        .evidence = evidence.arg(effectorLabel(claim.span.pairing.effector))
                        .arg(secondsText(time.length()))
                        .arg(metresText(distance[end]))
                        .arg(Text::fixed((distance[end] - distance[seated]) / time.length(), 2))};
}

std::vector<std::optional<Finding>> findingsOn(const Span& span, const Script& script,
                                               const Probes& probes) {
    const Probe* probe = probes.find(span.pairing);
    const auto stretches = rowsOf(span, probes.t);
    const auto unfounded = [&](const Text& evidence) {
        return Finding{.kind = Finding::Kind::NoContact,
                       .time = span.stretches(script.time).front(),
                       .evidence = evidence.arg(span.pairing.name())};
    };
    if (span.t0 > script.time.to || span.t1 < script.time.from) {
        return {unfounded(tr("This span of %1 lies outside the recording."))};
    }
    if (probe == nullptr && span.pairing.surface != Surface::Hold) {
        return {
            unfounded(tr("The recording shows no contact %1: the effector or the surface is "
                         "lacking, or they never meet."))};
    }
    if (probe == nullptr || stretches.empty()) {
        return {};
    }
    const Trigger& trigger = script.triggers[probe - probes.all.data()];
    const Claim claim{span, *probe, probes, stretches,
                      lenientBand(*probe, trigger, probes.scale())};
    const Claim seated = withoutLooseEnds(claim);
    return {walkingPlant(claim), openedContact(seated),
            staleEnd(claim, stretches.front().begin, seated.stretches.front().begin),
            staleEnd(claim, stretches.back().last(), seated.stretches.back().last())};
}

/// Spans of one pairing that follow each other faster than a limb can, or one that is too brief.
void addChatter(std::vector<Finding>& findings, const Script& script,
                const std::vector<std::size_t>& lane, double step) {
    const auto spanAt = [&](std::size_t place) -> const Span& { return script.spans[lane[place]]; };
    const auto chattersBefore = [&](std::size_t place) {
        const double gap = spanAt(place).t0 - spanAt(place - 1).t1;
        return gap > 1.5 * step && gap < shortestRelease - step;
    };
    for (std::size_t first = 0, end = 1; first < lane.size(); first = end++) {
        while (end < lane.size() && chattersBefore(end)) {
            ++end;
        }
        const Span& span = spanAt(first);
        const Text effector = effectorLabel(span.pairing.effector);
        if (end - first > 1) {
            const double gap = spanAt(first + 1).t0 - span.t1;
            findings.push_back({Finding::Kind::Chatter,
                                lane[first],
                                {span.t1, spanAt(end - 1).t0},
                                gap,
                                shortestRelease,
                                "s",
                                tr("%1 makes %2 contacts in a row, with releases as short as %3 s. "
                                   "They are probably one.")
                                    .arg(effector)
                                    .arg(end - first)
                                    .arg(Text::fixed(gap, 3))});
        } else if (const double duration = span.duration(script.time);
                   duration + step < shortestContact && span.t0 > script.time.from &&
                   span.t1 < script.time.to) {
            findings.push_back({Finding::Kind::Chatter,
                                lane[first],
                                {span.t0, span.t1},
                                duration,
                                shortestContact,
                                "s",
                                tr("%1 touches for only %2 s, which is too brief to bear anything.")
                                    .arg(effector)
                                    .arg(Text::fixed(duration, 3))});
        }
    }
}

std::optional<Finding> impossibleFlight(Range time, const Probes& probes) {
    if (time.length() > longestFlight) {
        return Finding{.kind = Finding::Kind::Unsupported,
                       .time = time,
                       .measured = time.length(),
                       .limit = longestFlight,
                       .unit = "s",
                       .evidence = tr("Nothing bears the weight for %1 s, longer than any jump. A "
                                      "contact or a prop is missing, or the floor is misplaced.")
                                       .arg(secondsText(time.length()))};
    }
    const FlightArch arch = archOver(time, probes);
    if (time.length() <= shortestJump || !arch.defiesGravity()) {
        return std::nullopt;
    }
    return Finding{
        .kind = Finding::Kind::Unsupported,
        .time = time,
        .measured = arch.height,
        .limit = arch.least,
        .unit = "m",
        .evidence = tr("The body floats: nothing bears its weight for %1 s, yet the hips "
                       "arch by only %2 m. A jump of that length needs at least %3 m.")
                        .arg(secondsText(time.length()))
                        .arg(metresText(arch.height))
                        .arg(metresText(arch.least))};
}

/// Only time in which both feet are seen can be known to lack support.
void addUnsupported(std::vector<Finding>& findings, const Script& script, const Probes& probes) {
    const Probe* left = probes.find({"leftFoot", Surface::Floor});
    const Probe* right = probes.find({"rightFoot", Surface::Floor});
    if (left == nullptr || right == nullptr) {
        return;
    }
    const auto areSeen = [&](std::size_t row) {
        return !std::isnan(left->distance[row] + right->distance[row]);
    };
    for (const WeightInterval& interval : script.weight) {
        if (!interval.bearers.empty()) {
            continue;
        }
        for (const Rows& run : runsWhere(rowsWithin(probes.t, interval.time), areSeen)) {
            if (const auto finding = impossibleFlight(run.timeOn(probes.t), probes)) {
                findings.push_back(*finding);
            }
        }
    }
}

}  // namespace

std::vector<Finding> audit(const Script& script, const Probes& probes, const Progress& progress) {
    std::vector<std::vector<Finding>> bySpan(script.spans.size());
    parallelFor(bySpan.size(), progress, [&](std::size_t index) {
        for (auto& finding : findingsOn(script.spans[index], script, probes)) {
            if (finding) {
                finding->span = index;
                bySpan[index].push_back(std::move(*finding));
            }
        }
    });
    std::vector<Finding> findings;
    std::map<std::string, std::vector<std::size_t>> lanes;
    for (std::size_t index = 0; index < script.spans.size(); ++index) {
        std::ranges::move(bySpan[index], std::back_inserter(findings));
        lanes[script.spans[index].pairing.name()].push_back(index);
    }
    for (auto& [name, lane] : lanes) {
        std::ranges::sort(lane, {}, [&](std::size_t index) { return script.spans[index].t0; });
        addChatter(findings, script, lane, probes.step);
    }
    addUnsupported(findings, script, probes);
    std::ranges::stable_sort(findings, {}, [](const Finding& one) { return one.time.from; });
    return findings;
}

}  // namespace tactus::contacts

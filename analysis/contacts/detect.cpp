#include "analysis/contacts/detect.h"

#include <algorithm>
#include <tuple>

#include "analysis/contacts/effectors.h"
#include "analysis/contacts/gait_events.h"
#include "analysis/contacts/signals.h"

namespace tactus::contacts {
namespace {

/// s. A contact is carried across a shorter gap in the data, and ends at a longer one.
constexpr double longestUnseen = 0.25;
/// s. A limb that is seated for less has merely turned round on its way past.
constexpr double shortestSeat = 0.05;
/// s. A limb that holds the pole for less has brushed it.
constexpr double shortestHold = 0.1;

/// The Schmitt trigger: from each row that `starts` a contact to the last before one that `ends`
/// it.
template <class Starts, class Ends>
std::vector<Rows> latchedRuns(const Probe& probe, const Probes& probes, const Starts& starts,
                              const Ends& ends) {
    const double longestGap = std::max(longestUnseen, 2.5 * probes.step);
    const Series& t = probes.t;
    const auto isSeen = [distance = probe.distance.data()](std::size_t row) {
        return !std::isnan(distance[row]);
    };
    std::vector<Rows> runs;
    for (std::size_t row = 0; row < t.size();) {
        if (!isSeen(row) || !starts(row)) {
            ++row;
            continue;
        }
        Rows run{row, row + 1};
        for (++row; row < t.size(); ++row) {
            if (isSeen(row)) {
                if (ends(row) || t[row] - t[run.last()] > longestGap) {
                    break;
                }
                run.end = row + 1;
            }
        }
        runs.push_back(run);
    }
    return runs;
}

/// Each run is trimmed to its last frame nearer than `on`.
std::vector<Rows> distanceRuns(const Probe& probe, const Probes& probes, Hysteresis band) {
    const auto isNear = [&](std::size_t row) { return probe.distance[row] < band.on; };
    auto runs = latchedRuns(probe, probes, isNear,
                            [&](std::size_t row) { return probe.distance[row] > band.off; });
    for (Rows& run : runs) {
        while (!isNear(run.last())) {
            --run.end;
        }
    }
    return runs;
}

/// Leaves out the arrival and the departure. Empty when the effector is never seated.
template <class IsSeated>
Rows seatedPartOf(Rows run, const Probes& probes, const IsSeated& isSeated) {
    const auto needed = std::max<std::size_t>(
        2, std::lround(std::min(shortestSeat / probes.step, static_cast<double>(probes.t.size()))));
    std::size_t streak = 0;
    std::size_t end = run.begin;
    for (; end < run.end && streak < needed; ++end) {
        streak = isSeated(end) ? streak + 1 : 0;
    }
    if (streak < needed) {
        return {};
    }
    std::size_t begin = run.end;
    for (streak = 0; streak < needed;) {
        streak = isSeated(--begin) ? streak + 1 : 0;
    }
    return {end - needed, begin + needed};
}

/// A boundary lies anywhere within `blur` of its frame.
Span spanOver(Rows rows, const Probe& probe, const Probes& probes, double blur) {
    const double sigma = blur / std::sqrt(3.0);
    return {.pairing = probe.pairing,
            .type = usualTypeOf(probe.pairing),
            .t0 = probes.t[rows.begin],
            .t1 = probes.t[rows.last()],
            .t0Sigma = sigma,
            .t1Sigma = sigma};
}

/// An end that the recording cuts has no arrival or departure to leave out.
Rows keepingCutEnds(Rows seated, Rows run, const Probe& probe, const Probes& probes) {
    const auto isCut = [&](std::size_t row) { return !isSeenAround(probe, probes, probes.t[row]); };
    return {isCut(run.begin) ? run.begin : seated.begin, isCut(run.last()) ? run.end : seated.end};
}

std::vector<Span> seatedSpans(const Probe& probe, const Probes& probes, Hysteresis band,
                              const Progress& progress) {
    const RateMeter rate(probes.t, probe.distance, probes.step);
    const auto isSeated = [&](std::size_t row) {
        return probe.distance[row] < band.on && rate.isSeated(row);
    };
    const bool isGeneric = probe.pairing.surface == Surface::Other;
    const double shortest =
        probe.pairing.surface == Surface::Floor ? shortestContact : shortestHold;
    const std::vector<Rows> runs = withGapsClosed(distanceRuns(probe, probes, band), probes.t,
                                                  isGeneric ? 0 : shortestRelease);
    std::vector<Span> spans(runs.size(), {.t0 = missing});
    parallelFor(runs.size(), progress, [&](std::size_t index) {
        const Rows run = runs[index];
        const Rows seated = seatedPartOf(run, probes, isSeated);
        if (seated.empty() && isGeneric) {
            spans[index] = spanOver(run, probe, probes, probes.step);
        } else if (!seated.empty() && (isGeneric || seated.timeOn(probes.t).length() >= shortest)) {
            spans[index] =
                spanOver(keepingCutEnds(seated, run, probe, probes), probe, probes, rate.blur());
        }
    });
    std::erase_if(spans, [](const Span& span) { return std::isnan(span.t0); });
    return spans;
}

/// In gait a foot is judged by its speed, since it swings low and rolls high. Otherwise it is
/// judged by its height, since it shuffles slowly and drags fast.
std::vector<Span> footSpans(const Probe& probe, const Probes& probes, Hysteresis band) {
    const GaitEvents gait(probe, probes, band.off);
    const auto runs = latchedRuns(
        probe, probes, [&](std::size_t row) { return gait.landingExcess(row, band.on) < 0; },
        [&](std::size_t row) { return gait.leavingExcess(row, band.off) > 0; });
    const RateMeter rate(probes.t, probe.distance, probes.step);
    const auto isSeated = [&](std::size_t row) {
        return probe.distance[row] <= 0 || (probe.distance[row] < band.on && rate.isSeated(row));
    };

    std::vector<Span> spans;
    for (const Rows& run : withGapsClosed(runs, probes.t, shortestRelease)) {
        const Rows seated = seatedPartOf(run, probes, isSeated);
        Span span = spanOver(seated.empty() ? run : keepingCutEnds(seated, run, probe, probes),
                             probe, probes, rate.blur());
        if (gait.appliesAt(run.begin)) {
            std::tie(span.t0, span.t0Sigma) = gait.touchDownAt(run.begin);
        }
        if (gait.appliesAt(run.last())) {
            std::tie(span.t1, span.t1Sigma) = gait.liftOffAfter(run.last());
        }
        if (span.t1 - span.t0 >= shortestContact) {
            spans.push_back(span);
        }
    }
    return spans;
}

std::vector<Span> untypedSpans(const Probe& probe, const Probes& probes, Hysteresis band,
                               Method method, const Progress& progress) {
    if (method == Method::Adaptive) {
        return probe.isFootOfTake() ? footSpans(probe, probes, band)
                                    : seatedSpans(probe, probes, band, progress);
    }
    std::vector<Span> spans;
    for (const Rows& run : distanceRuns(probe, probes, band)) {
        spans.push_back(spanOver(run, probe, probes, probes.step));
    }
    return spans;
}

}  // namespace

std::vector<Span> detectSpans(const Probe& probe, const Probes& probes, const Trigger& trigger,
                              Method method, const Progress& progress) {
    std::vector<Span> spans = untypedSpans(probe, probes, trigger.distance, method, progress);
    for (Span& span : spans) {
        span.t0Sigma = isSeenAround(probe, probes, span.t0) ? span.t0Sigma : missing;
        span.t1Sigma = isSeenAround(probe, probes, span.t1) ? span.t1Sigma : missing;
    }
    return spans;
}

bool isSeenAround(const Probe& probe, const Probes& probes, double t) {
    const Rows at = rowsWithin(probes.t, {t, t});
    return at.begin > 0 && at.end < probes.t.size() &&
           !std::isnan(probe.distance[at.begin - 1] + probe.distance[at.end]) &&
           probes.t[at.end] - probes.t[at.begin - 1] <= std::max(longestUnseen, 3.5 * probes.step);
}

}  // namespace tactus::contacts

#include "analysis/contacts/gait.h"

#include <algorithm>
#include <functional>

#include "analysis/contacts/detect.h"
#include "analysis/contacts/effectors.h"
#include "analysis/contacts/signals.h"

namespace tactus::contacts {
namespace {

// Even a very slow walker's stance and swing are shorter, in seconds.
constexpr double longestStance = 2.5;
constexpr double longestSwing = 1.5;

/// A plant and a drag that adjoin are one stance.
std::vector<Range> timesOnFloor(const Script& script, const Pairing& foot, double step) {
    std::vector<Range> pieces;
    for (const Span& span : script.spans) {
        if (span.pairing == foot && !span.wraps) {
            pieces.push_back({span.t0, span.t1});
        }
    }
    std::ranges::sort(pieces, {}, &Range::from);
    std::vector<Range> times;
    for (const Range& piece : pieces) {
        if (times.empty() || piece.from - times.back().to > 1.5 * step) {
            times.push_back(piece);
        }
        times.back().to = std::max(times.back().to, piece.to);
    }
    return times;
}

/// A step could hide in a gap of the data.
bool isSeenThroughout(const Probe& foot, const Probes& probes, Range time) {
    const Rows rows = rowsWithin(probes.t, time);
    return std::all_of(foot.distance.begin() + rows.begin, foot.distance.begin() + rows.end,
                       [](double distance) { return !std::isnan(distance); });
}

std::vector<Stance> stancesOf(Side side, const Probe& foot, const Script& script,
                              const Probes& probes) {
    const std::vector<Range> times = timesOnFloor(script, foot.pairing, probes.step);
    std::vector<Stance> stances;
    for (std::size_t index = 0; index < times.size(); ++index) {
        const Range time = times[index];
        if (time.length() > longestStance || !isSeenAround(foot, probes, time.from) ||
            !isSeenAround(foot, probes, time.to)) {
            continue;
        }
        Stance& stance = stances.emplace_back(Stance{side, time});
        if (index + 1 < times.size()) {
            const Range swing{time.to, times[index + 1].from};
            if (swing.length() <= longestSwing && isSeenThroughout(foot, probes, swing)) {
                stance.swing = swing.length();
                stance.stride = swing.to - time.from;
            }
        }
    }
    return stances;
}

template <class ValueOf>
SampleMean meanOver(const std::vector<Stance>& stances, const ValueOf& valueOf) {
    double mean = 0;
    double squares = 0;
    std::size_t count = 0;
    for (const Stance& stance : stances) {
        if (const double value = std::invoke(valueOf, stance); !std::isnan(value)) {
            const double change = value - mean;
            mean += change / static_cast<double>(++count);
            squares += change * (value - mean);
        }
    }
    return {count > 0 ? mean : missing,
            count > 1 ? std::sqrt(squares / static_cast<double>(count - 1)) : missing, count};
}

FootGait summaryOf(Side side, const std::vector<Stance>& stances) {
    FootGait foot{.side = side,
                  .contact = meanOver(stances, [](const Stance& one) { return one.time.length(); }),
                  .swing = meanOver(stances, &Stance::swing),
                  .stride = meanOver(stances, &Stance::stride)};
    foot.cadence = 2 * 60 / foot.stride.mean;
    foot.cadenceSigma = foot.cadence * foot.stride.sigma() / foot.stride.mean;
    return foot;
}

}  // namespace

Gait gaitOf(const Script& script, const Probes& probes) {
    Gait gait;
    for (const Side side : sides) {
        const Probe* foot =
            probes.find({Effector{Effector::Part::Foot, side}.name(), Surface::Floor});
        if (foot == nullptr) {
            continue;
        }
        if (const auto stances = stancesOf(side, *foot, script, probes); !stances.empty()) {
            gait.feet.push_back(summaryOf(side, stances));
            gait.stances.insert(gait.stances.end(), stances.begin(), stances.end());
        }
    }
    std::ranges::stable_sort(gait.stances, {}, [](const Stance& one) { return one.time.from; });
    return gait;
}

}  // namespace tactus::contacts

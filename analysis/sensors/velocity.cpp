#include "analysis/sensors/velocity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/core/statistics.h"
#include "analysis/sensors/activity.h"
#include "analysis/sensors/pulse_fit.h"
#include "analysis/sensors/relaxation.h"
#include "analysis/sensors/search.h"
#include "analysis/sensors/voting.h"

namespace tactus::sensors {
namespace {

using Use = Arrival::Use;

/// A slowness within this many standard deviations of zero has no direction.
constexpr double directionSigmas = 3;
/// How much less certain than the whole pulse its first swing may be, and still be preferred.
constexpr double frontAllowance = 1.5;
/// What the sampling and the rounding of the fit leave uncertain when there is no noise at all.
constexpr double finestShare = 1e-5;
/// Pulses that are this alike on all sensors hold no echo to keep away from.
constexpr double sameShape = 0.995;
constexpr std::size_t mostRivals = 6;
constexpr std::size_t agreementPoints = 400;

std::vector<Arrival> untimedArrivals(const Recording& recording, const ArraySettings& settings) {
    std::vector<Arrival> arrivals;
    for (const Series& readings : recording.readings) {
        const bool changes =
            std::ranges::adjacent_find(readings, std::not_equal_to()) != readings.end();
        const bool isExcluded = std::ranges::count(settings.excluded, arrivals.size()) > 0;
        arrivals.push_back(
            {.use = isExcluded ? Use::Excluded : (changes ? Use::Silent : Use::Dead)});
    }
    if (std::ssize(arrivals) - std::ranges::count(arrivals, Use::Excluded, &Arrival::use) < 2) {
        throw UsageError(tr("A velocity needs at least two sensors that are not rejected."));
    }
    return arrivals;
}

DriveTraces drivesOf(const Traces& traces, const std::vector<Sensor>& sensors,
                     const Recording& recording) {
    DriveTraces drives{.start = recording.timeAt(traces.first),
                       .step = recording.step * static_cast<double>(traces.stride),
                       .values = std::vector<Series>(recording.readings.size())};
    for (std::size_t i = 0; i < sensors.size(); ++i) {
        const Trace& trace = traces.sensors[i];
        std::vector<double> values(trace.values.size());
        std::ranges::transform(
            trace.values, values.begin(),
            [scale = 1 / std::max(trace.peak, trace.noise)](float value) { return value * scale; });
        drives.values[sensors[i].column] = std::move(values);
    }
    return drives;
}

/// Turns a crossing into a pulse, in the recording's own units.
class PulseMeter {
public:
    PulseMeter(const Recording& recording, const std::vector<Sensor>& sensors, const Traces& traces,
               const ArraySettings& settings)
        : recording_(recording),
          sensors_(sensors),
          traces_(traces),
          settings_(settings),
          length_(lengthOf(positionsOf(sensors))),
          middle_(std::ranges::min(positionsOf(sensors)) + (length_ / 2)),
          valueSeconds_(recording.step * static_cast<double>(traces.stride)) {}

    [[nodiscard]] Range timesOf(Range values) const {
        return {recording_.timeAt(traces_.sampleAt(values.from)),
                recording_.timeAt(traces_.sampleAt(values.to))};
    }

    /// The status is NoPulse if the crossing does not stand up to a closer look.
    [[nodiscard]] Pulse measure(const Crossing& crossing, const std::vector<Arrival>& untimed,
                                bool mayFitTau, const Progress& progress) const {
        Pulse pulse{.span = timesOf(crossing.span()),
                    .height = heightOf(crossing),
                    .energy = crossing.energy,
                    .arrivals = untimed,
                    .agreement = agreementOf(crossing)};
        pulse.time = std::midpoint(pulse.span.from, pulse.span.to);
        for (std::size_t i = 0; i < sensors_.size(); ++i) {
            if (crossing.picks[i].isActive && crossing.rivals.empty()) {
                pulse.arrivals[sensors_[i].column].use = Use::Obscured;  // unless it can be timed
            }
        }

        if (!crossing.rivals.empty()) {
            pulse.status = Status::Ambiguous;
            pulse.confidence = 1 / static_cast<double>(crossing.rivals.size());
            for (const double moveout : crossing.rivals) {
                // Less than this is the same moment at every sensor, and no velocity.
                if (std::abs(moveout) > SlantStack::step && pulse.rivals.size() < mostRivals) {
                    pulse.rivals.push_back(1 / slownessOf(moveout));
                }
            }
        } else if (settings_.method == Method::Fit) {
            pulse = fitted(pulse, crossing, mayFitTau, progress);
        } else {
            drawLine(timingsOfPicks(crossing), crossing, pulse);
        }
        if (settings_.method == Method::Tctn) {
            vote(crossing, progress, pulse);
        }
        return pulse;
    }

private:
    [[nodiscard]] double slownessOf(double moveout) const {
        return moveout * valueSeconds_ / length_;
    }

    /// Later swings mix with echoes and slower waves, so where the first is not the largest, its
    /// leading edge is timed alone unless that costs much precision.
    [[nodiscard]] Pulse fitted(Pulse pulse, const Crossing& crossing, bool mayFitTau,
                               const Progress& progress) const {
        Pulse front = pulse;
        const std::vector<Timing> whole =
            fitPulse(sensors_, traces_, crossing, mayFitTau, progress);
        drawLine(whole, crossing, pulse);
        if (crossing.front.to > crossing.peakOffset - 1 || mayFitTau ||
            pulse.status != Status::Ok || pulse.confidence > sameShape) {
            return pulse;
        }
        std::vector<Timing> edges =
            fitPulse(sensors_, traces_, crossing.frontAlone(), false, progress);
        std::vector<double> toPeak(edges.size());
        std::ranges::transform(whole, edges, toPeak.begin(), std::minus(), &Timing::arrival,
                               &Timing::arrival);
        const double shift = median(std::move(toPeak));
        for (std::size_t i = 0; i < edges.size(); ++i) {
            edges[i].arrival = std::isnan(whole[i].arrival) ? missing : edges[i].arrival + shift;
            edges[i].gain = whole[i].gain;
        }
        drawLine(edges, crossing, front);
        const bool isPrecise =
            front.status == Status::Ok &&
            front.line->slownessSigma < frontAllowance * pulse.line->slownessSigma;
        return isPrecise ? front : pulse;
    }

    [[nodiscard]] double heightOf(const Crossing& crossing) const {
        std::vector<double> heights(sensors_.size());
        for (std::size_t i = 0; i < sensors_.size(); ++i) {
            heights[i] = std::abs(crossing.picks[i].amplitude) * traces_.sensors[i].unit;
        }
        return median(std::move(heights));
    }

    [[nodiscard]] Agreement agreementOf(const Crossing& crossing) const {
        const SlantStack& stack = crossing.stack;
        const double widest = crossing.rivals.empty() ? crossing.moveout : crossing.rivals.back();
        const double reach =
            std::min(-stack.firstMoveout, (2 * std::abs(widest)) + (4 * crossing.halfLength));
        const auto first =
            static_cast<std::size_t>((-reach - stack.firstMoveout) / SlantStack::step);
        const std::size_t count = stack.coherence.size() - (2 * first);
        const std::size_t group = (count / agreementPoints) + 1;
        Agreement agreement;
        for (std::size_t i = first; i + group <= first + count; i += group) {
            const auto best = std::max_element(&stack.coherence[i], &stack.coherence[i] + group);
            agreement.slowness.push_back(
                slownessOf(stack.moveoutAt(static_cast<double>(best - stack.coherence.data()))));
            agreement.coherence.push_back(*best);
        }
        return agreement;
    }

    [[nodiscard]] std::vector<Timing> timingsOfPicks(const Crossing& crossing) const {
        // Interpolation between values adds this much to what noise does.
        constexpr double pickValues = 0.05;
        std::vector<Timing> timings(sensors_.size());
        for (std::size_t i = 0; i < timings.size(); ++i) {
            const Pick& pick = crossing.picks[i];
            const double noiseShare = traces_.sensors[i].noise / std::abs(pick.amplitude);
            if (noiseShare < 0.5) {
                timings[i] = {.arrival = traces_.sampleAt(pick.centre + crossing.peakOffset),
                              .sigma = static_cast<double>(traces_.stride) *
                                       std::hypot(2 * noiseShare, pickValues),
                              .gain = pick.amplitude * traces_.sensors[i].unit,
                              .tau = sensors_[i].response.tau};
            }
        }
        return timings;
    }

    void drawLine(const std::vector<Timing>& timings, const Crossing& crossing,
                  Pulse& pulse) const {
        std::vector<std::size_t> seen;
        std::vector<TimedPosition> points;
        std::vector<double> gains;
        double upright = 0;
        for (std::size_t i = 0; i < timings.size(); ++i) {
            if (std::isfinite(timings[i].arrival)) {
                seen.push_back(i);
                points.push_back({sensors_[i].position, recording_.timeAt(timings[i].arrival),
                                  recording_.step * timings[i].sigma});
                gains.push_back(std::abs(timings[i].gain));
                upright += std::copysign(1, timings[i].gain) * (seen.size() == 1 ? 1.5 : 1);
            }
        }
        pulse.line =
            seen.size() < sensorsNeeded(sensors_.size()) ? std::nullopt : fitArrivalLine(points);
        if (!pulse.line) {
            pulse.status = Status::NoPulse;
            return;
        }
        const double usualGain = std::copysign(median(std::move(gains)), upright);
        for (std::size_t k = 0; k < seen.size(); ++k) {
            const Sensor& sensor = sensors_[seen[k]];
            const Timing& timing = timings[seen[k]];
            const TimedPosition& point = points[k];
            pulse.arrivals[sensor.column] = {
                .use = point.isOutlier ? Use::Outlier : Use::Used,
                .time = point.time,
                .sigma = point.sigma,
                .residual = point.time - pulse.line->timeAt(point.position),
                .gain = timing.gain / usualGain,
                .tau = timing.tau * recording_.step};
            pulse.confidence += crossing.picks[seen[k]].likeness / static_cast<double>(seen.size());
        }
        pulse.time = pulse.line->timeAt(middle_);
        const double slowness = std::abs(pulse.line->slowness);
        const double doubt = directionSigmas * pulse.line->slownessSigma;
        if (slowness > doubt) {
            pulse.velocity = 1 / pulse.line->slowness;
            pulse.velocitySigma =
                std::hypot(pulse.line->slownessSigma / slowness, finestShare) / slowness;
        } else {
            pulse.status = Status::Ambiguous;
            pulse.leastSpeed = 1 / (slowness + doubt);
        }
    }

    void vote(const Crossing& crossing, const Progress& progress, Pulse& pulse) const {
        Ballot ballot =
            voteOnCrossing(sensors_, traces_, crossing, recording_.step, settings_, progress);
        pulse.cells = std::move(ballot.cells);
        pulse.ladderSpeeds = ballot.speeds;
        if (pulse.status != Status::Ok) {
            return;
        }
        pulse.status = pulse.cells.empty() ? Status::NoPulse : Status::Ok;
        pulse.velocity = ballot.vote.velocity;
        pulse.velocitySigma = ballot.sigma;
        pulse.confidence = ballot.vote.confidence;
        pulse.line->slowness = 1 / pulse.velocity;
        for (const Sensor& sensor : sensors_) {
            Arrival& arrival = pulse.arrivals[sensor.column];
            arrival.residual = arrival.time - pulse.line->timeAt(sensor.position);
        }
    }

    const Recording& recording_;
    const std::vector<Sensor>& sensors_;
    const Traces& traces_;
    const ArraySettings& settings_;
    double length_;
    double middle_;
    double valueSeconds_;
};

SearchSettings searchSettingsOf(const ArraySettings& settings, double length, double step) {
    // The first estimate is rough, and a pulse right at a limit must not be lost.
    constexpr double slack = 1.05;
    if (settings.minSpeed && settings.maxSpeed && *settings.minSpeed >= *settings.maxSpeed) {
        throw UsageError(tr("--min-speed must be below --max-speed."));
    }
    return {.crossingSamples = {settings.maxSpeed ? length / *settings.maxSpeed / step / slack : 0,
                                settings.minSpeed ? length / *settings.minSpeed / step * slack
                                                  : Range().to},
            .leastHeight = settings.leastHeight,
            .plainPulsesOnly = settings.plainPulsesOnly};
}

}  // namespace

ArrayResult measureVelocity(const Recording& recording, const Substrate& substrate,
                            const ArraySettings& settings, const Progress& progress) {
    checkSubstrate(substrate, recording.readings.size());
    ArrayResult result{.untimed = untimedArrivals(recording, settings)};
    std::vector<Sensor> sensors;
    for (std::size_t i = 0; i < result.untimed.size(); ++i) {
        if (result.untimed[i].use == Use::Silent) {
            sensors.push_back({i, substrate.positions[i], recording.readings[i]});
        }
    }
    const double length = sensors.empty() ? 0 : lengthOf(positionsOf(sensors));
    const SearchSettings searchSettings = searchSettingsOf(settings, length, recording.step);
    result.mode =
        substrate.mode ? *substrate.mode : (readSteps(sensors) ? Mode::Step : Mode::Pulse);
    result.differentiated = substrate.differentiate.value_or(result.mode == Mode::Step);
    if (length == 0) {
        return result;
    }
    if (result.mode == Mode::Step && !result.differentiated) {
        result.plateauCells = voteOnReadings(sensors, recording.step, settings, progress).cells;
        return result;
    }
    const bool knowsTau = !substrate.responseTau.empty();
    for (Sensor& sensor : sensors) {
        sensor.response = {
            .tau = knowsTau ? substrate.responseTau[sensor.column] / recording.step : 0,
            .integrates = result.differentiated};
    }

    const bool fitsTau = result.mode == Mode::Step && !knowsTau;
    if (fitsTau) {
        guessRelaxation(sensors, progress);
    }
    const Search search = findCrossings(sensors, searchSettings, progress.part(0, 0.5));
    const PulseMeter meter(recording, sensors, search.traces, settings);
    result.pulses.resize(search.crossings.size());
    parallelFor(result.pulses.size(), progress.part(0.5, 1), [&](std::size_t i) {
        result.pulses[i] = meter.measure(search.crossings[i], result.untimed, fitsTau, progress);
    });
    std::erase_if(result.pulses,
                  [](const Pulse& pulse) { return pulse.status == Status::NoPulse; });
    std::ranges::stable_sort(result.pulses, {}, &Pulse::time);

    result.drives = drivesOf(search.traces, sensors, recording);
    result.stoppedEarly = search.stoppedEarly;
    if (search.period) {
        result.period = *search.period * result.drives.step;
    }
    if (search.active) {
        result.active = meter.timesOf(*search.active);
    }
    return result;
}

const Pulse* mainPulse(const std::vector<Pulse>& pulses) {
    const auto best = std::ranges::max_element(pulses, {}, [](const Pulse& pulse) {
        return std::pair(pulse.status == Status::Ok, pulse.energy);
    });
    return best == pulses.end() ? nullptr : &*best;
}

}  // namespace tactus::sensors

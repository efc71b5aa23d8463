#include <algorithm>
#include <cmath>

#include "analysis/sensors/search.h"
#include "app/analyses/array/study.h"

namespace tactus::app::array {
namespace {

using sensors::Arrival;
using sensors::Pulse;

/// Below this the sensors do not see one and the same pulse.
constexpr double steadyShape = 0.85;

Text ambiguityOf(const Pulse& pulse, const Study& study) {
    if (pulse.rivals.empty()) {
        return tr("The pulse reaches all sensors at once, as far as can be told: its speed is at "
                  "least %1 %2.")
            .arg(pulse.leastSpeed, 2)
            .arg(study.line.velocityUnit());
    }
    std::vector<Text> rivals;
    rivals.reserve(pulse.rivals.size());
    for (const double velocity : pulse.rivals) {
        rivals.push_back(Text::number(velocity, 3));
    }
    const Text sentence =
        study.result->period
            ? tr("The velocity is ambiguous, because the drive repeats: %1 %2 fit equally well.")
            : tr("The velocity is ambiguous: %1 %2 fit equally well.");
    return sentence.arg(Text::joined(rivals, "; ")).arg(study.line.velocityUnit());
}

void noteSensors(const std::vector<Arrival>& arrivals, const SensorLine& line,
                 const std::function<bool(const Arrival&)>& matches, const Text& sentence,
                 std::vector<Text>& notes) {
    constexpr std::size_t mostNamed = 6;
    std::vector<Text> names;
    for (std::size_t column = 0; column < arrivals.size() && names.size() <= mostNamed; ++column) {
        if (matches(arrivals[column])) {
            names.push_back(Text::verbatim(names.size() < mostNamed ? line.names[column] : "…"));
        }
    }
    if (!names.empty()) {
        notes.push_back(sentence.arg(Text::joined(names, "; ")));
    }
}

auto isUsedAs(Arrival::Use use) {
    return [use](const Arrival& arrival) { return arrival.use == use; };
}

void noteMeasured(const Pulse& pulse, const Study& study, std::vector<Text>& notes) {
    noteSensors(pulse.arrivals, study.line, isUsedAs(Arrival::Use::Silent),
                tr("These sensors do not show the pulse, and are left out: %1."), notes);
    noteSensors(pulse.arrivals, study.line, isUsedAs(Arrival::Use::Obscured),
                tr("At these sensors the pulse has another shape or overlaps another, so they are "
                   "left out: %1."),
                notes);
    noteSensors(
        pulse.arrivals, study.line, isUsedAs(Arrival::Use::Outlier),
        tr("These sensors lie far off the line, and are left out. Check their positions: %1."),
        notes);
    noteSensors(
        pulse.arrivals, study.line, [](const Arrival& arrival) { return arrival.gain < 0; },
        tr("These sensors are reversed, which is allowed for: %1."), notes);
    if (study.method == sensors::Method::Fit && pulse.confidence < steadyShape) {
        notes.push_back(
            tr("The sensors see the pulse differently, through noise or because it "
               "changes shape. A wave that spreads as it goes has no single velocity."));
    }
    if (study.method == sensors::Method::Tctn) {
        notes.push_back(tr("The ladder of delays is made for speeds from %1 to %2 %3.")
                            .arg(pulse.ladderSpeeds.from)
                            .arg(pulse.ladderSpeeds.to)
                            .arg(study.line.velocityUnit()));
    }
}

}  // namespace

Text answerOf(const Study& study) {
    if (study.hasPlateaus()) {
        return tr(
            "No pulse: the sensors read steps, and a plateau fits every delay alike. Switch "
            "differentiation on.");
    }
    const std::optional<std::size_t> main = study.mainPulse();
    if (!main) {
        return study.pulses.rejected.empty()
                   ? tr("No pulse that stands out from the noise crosses the sensors.")
                   : tr("Every pulse is rejected.");
    }
    const Pulse& pulse = study.pulses.kept[*main];
    if (pulse.status != sensors::Status::Ok) {
        return ambiguityOf(pulse, study);
    }
    const std::size_t count = study.pulses.kept.size();
    const Text sentence = count == 1
                              ? tr("The pulse travels at %1 %2, towards %3.")
                              : tr("The strongest of %4 pulses travels at %1 %2, towards %3.");
    return sentence.arg(Text::measured(pulse.velocity, pulse.velocitySigma))
        .arg(study.line.velocityUnit())
        .arg(pulse.velocity > 0 ? tr("higher positions") : tr("lower positions"))
        .arg(count);
}

std::vector<Text> notesOf(const Study& study) {
    const sensors::ArrayResult& result = *study.result;
    std::vector<Text> notes;
    if (result.mode == sensors::Mode::Step && result.differentiated && !study.line.substrate.mode) {
        notes.push_back(tr("The sensors read steps, so their readings are differentiated."));
    }
    noteSensors(result.untimed, study.line, isUsedAs(Arrival::Use::Dead),
                tr("These sensors never change, and are left out: %1."), notes);
    if (const std::optional<std::size_t> main = study.mainPulse()) {
        const Pulse& pulse = study.pulses.kept[*main];
        if (pulse.status == sensors::Status::Ok) {
            noteMeasured(pulse, study, notes);
        }
        if (!pulse.rivals.empty()) {
            notes.push_back(
                tr("Send a single pulse, space the sensors unevenly, or rule out the "
                   "rivals with a lowest and a highest speed."));
        } else if (result.period) {
            notes.push_back(
                tr("The pulses repeat every %1 %2, and the fastest velocity that fits is taken.")
                    .arg(*result.period)
                    .arg(study.line.timeUnit()));
        }
    }
    if (result.stoppedEarly) {
        notes.push_back(tr("At most %1 pulses are measured in a stretch in which the array never "
                           "rests. Choose a time range to measure others.")
                            .arg(sensors::mostOverlappingPulses));
    }
    if (study.line.inFrames) {
        notes.push_back(
            tr("The file has no clock, so times count its rows. Give --fps for seconds."));
    }
    return notes;
}

}  // namespace tactus::app::array

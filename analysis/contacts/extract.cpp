#include "analysis/contacts/extract.h"

#include <algorithm>

#include "analysis/contacts/audit.h"
#include "analysis/contacts/detect.h"
#include "analysis/contacts/envelope.h"
#include "analysis/contacts/false_flights.h"
#include "analysis/contacts/holds.h"
#include "analysis/contacts/pole_finder.h"
#include "analysis/contacts/sliding.h"
#include "analysis/contacts/timelines.h"

namespace tactus::contacts {
namespace {

/// Corrections work on plain stretches of time, so a span that wraps is cut at the seam first.
std::vector<Span> cutAtSeam(const std::vector<Span>& spans, Range time) {
    std::vector<Span> pieces;
    for (const Span& span : spans) {
        for (const Range& stretch : span.stretches(time)) {
            Span& piece = pieces.emplace_back(span);
            piece.t0 = stretch.from;
            piece.t1 = stretch.to;
            piece.wraps = false;
        }
    }
    return pieces;
}

/// Joins each contact that lasts to the end with its like at the start.
void joinAcrossSeam(std::vector<Span>& spans, Range time, double step) {
    const auto isAtStart = [&](const Span& span) { return span.t0 < time.from + step / 2; };
    const auto isAtEnd = [&](const Span& span) { return span.t1 > time.to - step / 2; };
    std::vector<std::size_t> joined;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span& head = spans[index];
        if (!isAtStart(head) || isAtEnd(head)) {
            continue;
        }
        const auto tail = std::ranges::find_if(spans, [&](const Span& span) {
            return isAtEnd(span) && span.pairing == head.pairing && span.type == head.type;
        });
        if (tail != spans.end() && tail->t0 > head.t1) {
            tail->wraps = true;
            tail->t1 = head.t1;
            tail->t1Sigma = head.t1Sigma;
            tail->manual = tail->manual || head.manual;
            tail->note = tail->note.empty() ? head.note : tail->note;
            joined.push_back(index);
        }
    }
    std::ranges::reverse(joined);
    for (const std::size_t index : joined) {
        spans.erase(spans.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

double meanDistanceOver(const Span& span, const Probe& probe, const Series& t) {
    double sum = 0;
    double count = 0;
    for (const Rows& rows : rowsOf(span, t)) {
        for (std::size_t row = rows.begin; row < rows.end; ++row) {
            if (!std::isnan(probe.distance[row])) {
                sum += probe.distance[row];
                ++count;
            }
        }
    }
    return sum / count;
}

/// The span of `measured`, which is sorted, with the same pairing and ends; or null.
const Span* twinOf(const Span& span, const std::vector<Span>& measured) {
    for (const Span& other : std::ranges::equal_range(measured, span.t0, {}, &Span::t0)) {
        if (other.t1 == span.t1 && other.wraps == span.wraps && other.pairing == span.pairing) {
            return &other;
        }
    }
    return nullptr;
}

}  // namespace

Extractor::Extractor(Probes probes, const Take* take) : probes_(std::move(probes)) {
    if (take != nullptr) {
        take_ = *take;
        hips_ = hipsRound(probes_.props.pole.value_or(Rod()), *take);
    }
}

std::vector<Trigger> Extractor::triggersFor(const TriggerSettings& settings,
                                            const Progress& progress) {
    if (method_ != settings.method) {
        std::vector<Lane> lanes(probes_.all.size());
        parallelFor(lanes.size(), progress, [&](std::size_t index) {
            lanes[index].suggested = suggestedTrigger(probes_.all[index], probes_, settings.method);
        });
        lanes_ = std::move(lanes);
        method_ = settings.method;
    }
    std::vector<Trigger> triggers;
    triggers.reserve(lanes_.size());
    for (const Lane& lane : lanes_) {
        triggers.push_back(withGivenBand(lane.suggested, settings));
    }
    return triggers;
}

std::vector<Span> Extractor::foundSpans(const std::vector<Trigger>& triggers,
                                        const TriggerSettings& settings, const Progress& progress) {
    std::vector<std::vector<Span>> lanes(lanes_.size());
    parallelFor(lanes.size(), progress.part(0, 0.7), [&](std::size_t index) {
        Lane& lane = lanes_[index];
        if (lane.band != triggers[index].distance) {
            lane.spans = detectSpans(probes_.all[index], probes_, triggers[index], settings.method,
                                     progress.part(0, 0));
            lane.band = triggers[index].distance;
        }
        lanes[index] = lane.spans;
    });
    const bool readsTheBody = take_ && settings.method == Method::Adaptive;
    if (readsTheBody) {
        closeFalseFlights(lanes, probes_);
    }
    parallelFor(lanes.size(), progress.part(0.7, 1), [&](std::size_t index) {
        if (const auto& footing = probes_.all[index].footing) {
            lanes[index] = withDragsMarked(lanes[index], *footing, probes_, settings);
        }
    });
    std::vector<Span> spans;
    for (std::vector<Span>& lane : lanes) {
        spans.insert(spans.end(), std::move_iterator(lane.begin()), std::move_iterator(lane.end()));
    }
    if (readsTheBody) {
        const auto holds = findHolds(*take_, spans, probes_.step, progress);
        spans.insert(spans.end(), holds.begin(), holds.end());
    }
    return spans;
}

void Extractor::measureSpans(Script& script, const Progress& progress) {
    parallelFor(script.spans.size(), progress, [&](std::size_t index) {
        Span& span = script.spans[index];
        if (const Span* twin = twinOf(span, measured_)) {
            span.meanDistance = twin->meanDistance;
            span.envelope = twin->envelope;
            return;
        }
        const Probe* probe = probes_.find(span.pairing);
        span.meanDistance = probe != nullptr ? meanDistanceOver(span, *probe, probes_.t) : missing;
        if (take_) {
            span.envelope = envelopeOf(span, *take_, probes_, script.rodOf(span.pairing.surface));
        }
    });
    measured_ = script.spans;
    if (!std::ranges::is_sorted(measured_, {}, &Span::t0)) {
        std::ranges::sort(measured_, {}, &Span::t0);
    }
}

void Extractor::addTimelines(Script& script) const {
    const auto bears = [](const Probe& probe) { return probe.pairing.surface != Surface::Other; };
    if (std::ranges::any_of(probes_.all, bears)) {
        script.weight = weightOf(script.spans, script.time);
        script.grounded = groundedIn(script.weight);
    }
    if (take_) {
        script.inverted = invertedIn(*take_, script.spans);
        script.hips = hips_;
    }
}

Extraction Extractor::extract(const ScriptSettings& settings, const Progress& progress) {
    Extraction result{.script = {.time = probes_.time(),
                                 .loops = settings.loop,
                                 .stature = probes_.stature,
                                 .props = probes_.props,
                                 .beltVelocity = probes_.beltVelocity,
                                 .triggers = triggersFor(settings.trigger, progress.part(0, 0.1))}};
    Script& script = result.script;
    if (settings.givenSpans) {
        script.spans = *settings.givenSpans;
        script.loops = script.loops || std::ranges::any_of(script.spans, &Span::wraps);
    } else {
        script.spans = foundSpans(script.triggers, settings.trigger, progress.part(0.1, 0.5));
    }
    // A given script keeps its order, so that findings point into that file.
    if (!settings.givenSpans || !settings.corrections.empty()) {
        script.spans = corrected(cutAtSeam(script.spans, script.time), settings.corrections,
                                 script.time, result.unmatched);
        if (script.loops) {
            joinAcrossSeam(script.spans, script.time, probes_.step);
        }
        std::ranges::stable_sort(script.spans, {}, &Span::t0);
    }
    measureSpans(script, progress.part(0.5, 0.8));
    addTimelines(script);
    script.audit = audit(script, probes_, progress.part(0.8, 1));
    return result;
}

Script scriptOf(const Take& take, const Progress& progress) {
    const Probes probes =
        probesOf(take, {.pole = findPole(take, progress)}, progress.part(0.1, 0.7));
    return Extractor(probes, &take).extract({}, progress.part(0.7, 1)).script;
}

}  // namespace tactus::contacts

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

std::vector<Span> foundSpans(const Probes& probes, const Take* take,
                             const std::vector<Trigger>& triggers, const TriggerSettings& settings,
                             const Progress& progress) {
    std::vector<std::vector<Span>> lanes(probes.all.size());
    parallelFor(lanes.size(), progress, [&](std::size_t index) {
        lanes[index] = detectSpans(probes.all[index], probes, triggers[index], settings.method);
    });
    const bool readsTheBody = take != nullptr && settings.method == Method::Adaptive;
    if (readsTheBody) {
        closeFalseFlights(lanes, probes, *take);
    }
    std::vector<Span> spans;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        if (const auto& footing = probes.all[index].footing) {
            lanes[index] = withDragsMarked(lanes[index], *footing, probes, settings);
        }
        spans.insert(spans.end(), lanes[index].begin(), lanes[index].end());
    }
    if (readsTheBody) {
        const auto holds = findHolds(*take, spans, probes.step, progress);
        spans.insert(spans.end(), holds.begin(), holds.end());
    }
    return spans;
}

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

void measureSpans(Script& script, const Probes& probes, const Take* take,
                  const Progress& progress) {
    parallelFor(script.spans.size(), progress, [&](std::size_t index) {
        Span& span = script.spans[index];
        const Probe* probe = probes.find(span.pairing);
        span.meanDistance = probe != nullptr ? meanDistanceOver(span, *probe, probes.t) : missing;
        if (take != nullptr) {
            span.envelope = envelopeOf(span, *take, probes, script.rodOf(span.pairing.surface));
        }
    });
}

void addTimelines(Script& script, const Probes& probes, const Take* take) {
    const auto bears = [](const Probe& probe) { return probe.pairing.surface != Surface::Other; };
    if (std::ranges::any_of(probes.all, bears)) {
        script.weight = weightOf(script.spans, script.time);
        script.grounded = groundedIn(script.weight);
    }
    if (take != nullptr) {
        script.inverted = invertedIn(*take, script.spans);
        script.hips = hipsRound(script.props.pole.value_or(Rod()), *take);
    }
}

}  // namespace

Extraction extractScript(const Probes& probes, const Take* take, const ScriptSettings& settings,
                         const Progress& progress) {
    Extraction result{.script = {.time = probes.time(),
                                 .loops = settings.loop,
                                 .stature = probes.stature,
                                 .props = probes.props,
                                 .beltVelocity = probes.beltVelocity,
                                 .triggers = triggersFor(probes, settings.trigger, progress)}};
    Script& script = result.script;
    if (settings.givenSpans) {
        script.spans = *settings.givenSpans;
        script.loops = script.loops || std::ranges::any_of(script.spans, &Span::wraps);
    } else {
        script.spans =
            foundSpans(probes, take, script.triggers, settings.trigger, progress.part(0, 0.5));
    }
    // A given script keeps its order, so that findings point into that file.
    if (!settings.givenSpans || !settings.corrections.empty()) {
        script.spans = corrected(cutAtSeam(script.spans, script.time), settings.corrections,
                                 script.time, result.unmatched);
        if (script.loops) {
            joinAcrossSeam(script.spans, script.time, probes.step);
        }
        std::ranges::stable_sort(script.spans, {}, &Span::t0);
    }
    measureSpans(script, probes, take, progress.part(0.5, 0.8));
    addTimelines(script, probes, take);
    script.audit = audit(script, probes, progress);
    return result;
}

Script scriptOf(const Take& take, const Progress& progress) {
    const Probes probes =
        probesOf(take, {.pole = findPole(take, progress)}, progress.part(0.1, 0.7));
    return extractScript(probes, &take, {}, progress.part(0.7, 1)).script;
}

}  // namespace tactus::contacts

#include "analysis/contacts/corrections.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/contacts/effectors.h"
#include "analysis/core/error.h"
#include "analysis/layout/settings.h"

namespace tactus::contacts {
namespace {

using Verb = Correction::Verb;

constexpr std::array<std::string_view, 8> verbWords{"add",   "move-start", "move-end", "split",
                                                    "merge", "retype",     "reject",   "annotate"};

/// s. Another threshold moves a span's ends by less, so the anchor may lie this far outside.
constexpr double anchorTolerance = 0.15;
/// s. Moving one end past the other leaves this much.
constexpr double shortestManualSpan = 0.01;

double timeValueOf(const Correction& correction) {
    return parseSettingNumber(correction.value, "correct");
}

/// The spans of one pairing, in time order.
using SpanLane = std::vector<Span>;

SpanLane::iterator anchoredSpan(SpanLane& lane, double at) {
    const auto distanceTo = [&](const Span& span) {
        return std::max({0.0, span.t0 - at, at - span.t1});
    };
    const auto nearest = std::ranges::min_element(lane, {}, distanceTo);
    return nearest != lane.end() && distanceTo(*nearest) <= anchorTolerance ? nearest : lane.end();
}

void setStart(Span& span, double t) {
    span.t0 = t;
    span.t0Sigma = missing;
    span.manual = true;
}

void setEnd(Span& span, double t) {
    span.t1 = t;
    span.t1Sigma = missing;
    span.manual = true;
}

/// Puts a span into its lane, and cuts what it covers out of the others.
void overlay(SpanLane& lane, const Span& span) {
    SpanLane result{span};
    for (const Span& other : lane) {
        if (other.t1 <= span.t0 || other.t0 >= span.t1) {
            result.push_back(other);
            continue;
        }
        if (other.t0 < span.t0) {
            setEnd(result.emplace_back(other), span.t0);
        }
        if (other.t1 > span.t1) {
            setStart(result.emplace_back(other), span.t1);
        }
    }
    std::ranges::sort(result, {}, &Span::t0);
    lane = std::move(result);
}

bool addSpan(SpanLane& lane, const Correction& correction, Range time) {
    Span span{.pairing = correction.pairing, .type = usualTypeOf(correction.pairing)};
    setStart(span, std::max(correction.at, time.from));
    setEnd(span, std::min(timeValueOf(correction), time.to));
    if (span.t0 < span.t1) {
        overlay(lane, span);
    }
    return span.t0 < span.t1;
}

/// False when there is nothing to apply it to.
bool applyTo(SpanLane& lane, const Correction& correction, Range time) {
    if (correction.verb == Verb::Add) {
        return addSpan(lane, correction, time);
    }
    const auto found = anchoredSpan(lane, correction.at);
    if (found == lane.end()) {
        return false;
    }
    Span span = *found;
    span.manual = true;
    switch (correction.verb) {
        case Verb::MoveStart:
            setStart(span, std::max(time.from, std::min(timeValueOf(correction),
                                                        span.t1 - shortestManualSpan)));
            break;
        case Verb::MoveEnd:
            setEnd(span, std::min(time.to,
                                  std::max(timeValueOf(correction), span.t0 + shortestManualSpan)));
            break;
        case Verb::Split:
            if (correction.at <= span.t0 || correction.at >= span.t1) {
                return false;
            }
            setEnd(span, correction.at);
            overlay(lane, span);
            return true;
        case Verb::Merge:
            if (found + 1 == lane.end()) {
                return false;
            }
            span.t1 = found[1].t1;
            span.t1Sigma = found[1].t1Sigma;
            span.note = span.note.empty() ? found[1].note : span.note;
            break;
        case Verb::Retype:
            span.type = *contactTypeNamed(correction.value);
            break;
        case Verb::Annotate:
            found->note = correction.value;
            return true;
        case Verb::Reject:
        case Verb::Add:
            lane.erase(found);
            return true;
    }
    lane.erase(found);
    overlay(lane, span);
    return true;
}

void checkValueOf(const Correction& correction) {
    if (correction.verb == Verb::Retype) {
        const auto type = contactTypeNamed(correction.value);
        if (!type || !isPossibleOn(correction.pairing.surface, *type)) {
            throw UsageError(tr("A contact %1 cannot have the type \"%2\".")
                                 .arg(correction.pairing.name())
                                 .arg(correction.value));
        }
    } else if (correction.verb == Verb::MoveStart || correction.verb == Verb::MoveEnd) {
        timeValueOf(correction);
    } else if (correction.verb == Verb::Add && timeValueOf(correction) <= correction.at) {
        throw UsageError(tr("An added span must end after it starts, at %1 s.").arg(correction.at));
    }
}

}  // namespace

std::string writtenTime(double t) {
    constexpr double ticksPerSecond = 1e4;
    return fmt::format("{}", std::round(t * ticksPerSecond) / ticksPerSecond);
}

std::string Correction::written() const {
    return fmt::format("{} {} at {}{}{}", verbWords.at(static_cast<std::size_t>(verb)),
                       pairing.name(), writtenTime(at), value.empty() ? "" : ": ", value);
}

Correction Correction::parsed(const std::string& entry) {
    const std::size_t nameStart = entry.find(' ');
    const auto verb = std::ranges::find(verbWords, entry.substr(0, nameStart));
    // A track's name may itself hold " at " or ": ", so look for the one that a number follows.
    std::size_t at = entry.find(" at ", nameStart);
    while (at != std::string::npos && entry.find_first_of("-.0123456789", at) != at + 4) {
        at = entry.find(" at ", at + 1);
    }
    if (verb == verbWords.end() || at == std::string::npos || at == nameStart) {
        throw UsageError(tr("The correction \"%1\" should read like \"split leftFoot@floor at "
                            "3.2\", and start with one of: %2.")
                             .arg(entry)
                             .arg(fmt::format("{}", fmt::join(verbWords, ", "))));
    }
    const std::size_t colon = std::min(entry.find(": ", at), entry.size());
    Correction correction{
        .verb = static_cast<Verb>(verb - verbWords.begin()),
        .pairing = Pairing::named(entry.substr(nameStart + 1, at - nameStart - 1)),
        .at = parseSettingNumber(entry.substr(at + 4, colon - at - 4), "correct"),
        .value = entry.substr(std::min(colon + 2, entry.size()))};
    checkValueOf(correction);
    return correction;
}

std::vector<Span> corrected(std::vector<Span> spans, const std::vector<Correction>& corrections,
                            Range time, std::vector<Correction>& unmatched) {
    for (const Correction& correction : corrections) {
        const auto own = std::ranges::stable_partition(
            spans, [&](const Span& span) { return span.pairing != correction.pairing; });
        SpanLane lane(own.begin(), own.end());
        spans.erase(own.begin(), own.end());
        std::ranges::stable_sort(lane, {}, &Span::t0);
        if (!applyTo(lane, correction, time)) {
            unmatched.push_back(correction);
        }
        spans.insert(spans.end(), lane.begin(), lane.end());
    }
    return spans;
}

}  // namespace tactus::contacts

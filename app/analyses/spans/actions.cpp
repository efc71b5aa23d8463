#include <algorithm>

#include "analysis/contacts/corrections.h"
#include "analysis/contacts/pole_finder.h"
#include "app/analyses/spans/lay_out.h"
#include "app/analyses/spans/settings.h"
#include "app/analyses/spans/wording.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using contacts::ContactType;
using contacts::Correction;
using contacts::Span;
using layout::Action;
using layout::ActionInput;
using Verb = Correction::Verb;

void record(Settings& settings, const Correction& correction) {
    settings.append("correct", correction.written());
}

/// A span that wraps is corrected on both sides of the seam.
std::function<void(Settings&, const ActionInput&)> correcting(const Span& span, Range whole,
                                                              Verb verb, const std::string& value) {
    return [pairing = span.pairing, stretches = span.stretches(whole), verb, value](
               Settings& settings, const ActionInput& input) {
        for (const Range& stretch : stretches) {
            record(settings, {verb, pairing, (stretch.from + stretch.to) / 2,
                              verb == Verb::Annotate ? input.text : value});
        }
    };
}

Action addAction(const contacts::Pairing& pairing) {
    return {.id = "add",
            .label = tr("Add"),
            .shortcut = "Ins",
            .apply = [pairing](Settings& settings, const ActionInput& input) {
                constexpr double usualLength = 0.5;  // s, when there is no second cursor
                const double other = input.secondCursor.value_or(input.cursor);
                const double from = std::min(input.cursor, other);
                const double to = std::max(input.cursor, other);
                const bool isPoint = contacts::writtenTime(from) == contacts::writtenTime(to);
                record(settings, {Verb::Add, pairing, from,
                                  contacts::writtenTime(isPoint ? from + usualLength : to)});
            }};
}

void addSpanActions(std::vector<Action>& actions, const Span& span, Range whole, bool hasNext) {
    actions.push_back(
        {.id = "split",
         .label = tr("Split"),
         .shortcut = "S",
         .apply = [pairing = span.pairing](Settings& settings, const ActionInput& input) {
             record(settings, {Verb::Split, pairing, input.cursor});
         }});
    if (hasNext && !span.wraps) {
        actions.push_back({.id = "merge",
                           .label = tr("Merge next"),
                           .shortcut = "M",
                           .apply = correcting(span, whole, Verb::Merge, "")});
    }
    for (const ContactType type : {ContactType::PoleGrip, ContactType::PoleHook,
                                   ContactType::FloorPlant, ContactType::FloorDrag}) {
        if (type != span.type && isPossibleOn(span.pairing.surface, type)) {
            const std::string word(wordFor(type));
            actions.push_back({.id = "retype-" + word,
                               .label = tr("As %1").arg(labelOf(type)),
                               .apply = correcting(span, whole, Verb::Retype, word)});
        }
    }
    actions.push_back({.id = "reject",
                       .label = tr("Reject"),
                       .shortcut = "Del",
                       .apply = correcting(span, whole, Verb::Reject, "")});
    actions.push_back({.id = "annotate",
                       .label = tr("Note…"),
                       .needs = Action::Needs::Text,
                       .prompt = tr("A note on this span"),
                       .apply = correcting(span, whole, Verb::Annotate, "")});
}

Action placeBarAction(const std::shared_ptr<const contacts::Take>& take) {
    return {.id = "place-bar",
            .label = tr("Bar at hands"),
            .apply = [take](Settings& settings, const ActionInput& input) {
                if (const auto bar = barThroughHands(*take, frameAt(*take, input.cursor))) {
                    setBar(settings, *bar, take->placement);
                }
            }};
}

}  // namespace

std::vector<Action> spanActions(const SpansResult& result, const SpanSelection& selection) {
    std::vector<Action> actions;
    if (selection.span) {
        const bool hasNext =
            std::find(selection.spanLanes.begin() + *selection.span + 1, selection.spanLanes.end(),
                      selection.lane) != selection.spanLanes.end();
        addSpanActions(actions, result.script.spans[*selection.span], result.script.time, hasNext);
    }
    if (!selection.lanes.empty()) {
        actions.push_back(addAction(selection.lanes[selection.lane]));
    }
    if (result.take && result.take->has(contacts::Joint::LeftHand) &&
        result.take->has(contacts::Joint::RightHand)) {
        actions.push_back(placeBarAction(result.take));
    }
    return actions;
}

std::vector<layout::Handle> endHandles(const Span& span, Range whole) {
    // Each correction is anchored near the end that stays, so it finds the span wherever the
    // other end goes.
    const auto insetOf = [](Range stretch) { return std::min(0.1, stretch.length() / 2); };
    const auto handle = [&](Verb verb, double value, const Text& label, double anchor) {
        return layout::Handle{
            .axis = layout::Along::X,
            .value = value,
            .label = label,
            .drag = [verb, pairing = span.pairing, anchor](Settings& settings, double t) {
                record(settings, {verb, pairing, anchor, contacts::writtenTime(t)});
            }};
    };
    const Range first = span.stretches(whole).front();
    const Range last = span.stretches(whole).back();
    return {handle(Verb::MoveStart, span.t0, tr("start"), first.to - insetOf(first)),
            handle(Verb::MoveEnd, span.t1, tr("end"), last.from + insetOf(last))};
}

}  // namespace tactus::app

#include "app/analyses/spans/lay_out.h"

#include <algorithm>

#include "app/analyses/spans/wording.h"

namespace tactus::app {
namespace {

Text inputSummaryOf(const SpansResult& result) {
    const contacts::Probes& probes = *result.probes;
    const Text rate = Text::number(1 / probes.step);
    if (result.take) {
        return tr("%1 frames, %2 Hz, stature %3 m")
            .arg(probes.t.size())
            .arg(rate)
            .arg(Text::fixed(probes.stature, 2));
    }
    return Text::joined({counted(probes.all.size(), tr("%1 track"), tr("%1 tracks")),
                         tr("%1 samples, %2 Hz").arg(probes.t.size()).arg(rate)});
}

/// The cursor goes to the middle of `place`. A long recording zooms in on it.
layout::Focus focusOn(Range place, Range whole) {
    constexpr double longestShownWhole = 30;  // s: beyond this, a step is too thin to see
    const double margin = std::max(3.0, place.length() / 2);
    layout::Focus focus{.cursor = std::clamp((place.from + place.to) / 2, whole.from, whole.to)};
    if (whole.length() > longestShownWhole && place.from < whole.to && place.to > whole.from) {
        focus.zoom =
            Range{std::max(whole.from, place.from - margin), std::min(whole.to, place.to + margin)};
    }
    return focus;
}

std::optional<layout::Focus> focusOf(const contacts::Script& script,
                                     const SpanSelection& selection) {
    if (selection.finding) {
        return focusOn(script.audit[*selection.finding].time, script.time);
    }
    if (selection.span) {
        return focusOn(script.spans[*selection.span].stretches(script.time).front(), script.time);
    }
    return std::nullopt;
}

std::vector<layout::Key> relatedKeys(const contacts::Script& script,
                                     const SpanSelection& selection) {
    if (!selection.span) {
        return {};
    }
    std::vector<layout::Key> keys{selection.spanKeys[*selection.span]};
    for (std::size_t index = 0; index < script.audit.size(); ++index) {
        if (script.audit[index].span == selection.span) {
            keys.push_back(findingKey(index));
        }
    }
    return keys;
}

}  // namespace

layout::Layout layOutSpans(const std::shared_ptr<const SpansResult>& result,
                           const layout::View& view, const Progress& progress) {
    const contacts::Script& script = result->script;
    const SpanSelection selection(*result, view.selection);
    layout::Layout layout{.answer = answerOf(script),
                          .notes = notesOn(*result),
                          .input = inputSummaryOf(*result),
                          .tables = spanTables(result, selection),
                          .actions = spanActions(*result, selection),
                          .related = relatedKeys(script, selection),
                          .focus = focusOf(script, selection),
                          .time = script.time,
                          .timeStep = result->probes->step};
    progress.check();
    if (view.figures && result->take) {
        layout.figures = takeSceneFigures(result, selection);
        std::ranges::move(takeTimeFigures(*result, selection), std::back_inserter(layout.figures));
    } else if (view.figures) {
        layout.figures = distanceTrackFigures(*result, selection);
    }
    return layout;
}

}  // namespace tactus::app

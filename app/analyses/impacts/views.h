#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/analyses/analysis.h"
#include "app/analyses/impacts/study.h"

// The parts of the document and the layout, each in a file of its own.
namespace tactus::app::impact {

Json documentOf(const Study& study);
std::vector<LongList> longListsOf(const Study& study);
layout::Layout layoutOf(const std::shared_ptr<const Study>& study, const layout::View& view);
std::vector<Text> warningsOf(const Study& study);

Text answerOf(const Study& study);
std::vector<Text> notesOf(const Study& study);
std::vector<layout::Table> tablesOf(const std::shared_ptr<const Study>& shared);
std::vector<layout::Action> actionsOf(const Study& study, const Selection& selection);

/// What a figure is drawn for.
struct Viewing {
    const Study& study;
    Selection selection;
    Range time;  ///< the visible part
};

std::vector<layout::Figure> sceneFigures(const Viewing& viewing);
std::vector<layout::Figure> timeFigures(const Viewing& viewing);
/// The count of events against the threshold, and restitution against speed.
std::vector<layout::Figure> summaryFigures(const Study& study);
/// Empty unless the detection is a wavelet's.
std::optional<layout::Figure> scalogramFigure(const Viewing& viewing, const Detection& detection);
std::optional<layout::Video> videoOf(const std::shared_ptr<const Study>& study);

/// Throws where the video's settings make no sense for these tracks.
void checkVideoSettings(const Settings& settings, const Provenance& source);

/// Dragging it moves the event in time.
layout::Handle moveHandle(const Study& study, const impacts::Event& event);

}  // namespace tactus::app::impact

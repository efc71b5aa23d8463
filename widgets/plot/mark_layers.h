#pragma once

#include "widgets/plot/canvas.h"
#include "widgets/plot/viewport.h"

// The layers that mark events and places. Where marks crowd, only as many are drawn as can be
// told apart, and always the selected ones.
namespace tactus::widgets {

void drawBands(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Band>& bands);
void drawIntervals(Canvas& canvas, const Viewport& viewport,
                   const std::vector<layout::Interval>& intervals);
void drawRules(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Rule>& rules);
void drawShapes(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Shape>& shapes);
/// Last, so that no line runs through the words.
void labelRules(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Rule>& rules);

/// With a grip that invites dragging, or as a plain rule on paper.
void drawHandle(Canvas& canvas, const Viewport& viewport, const layout::Handle& handle,
                bool withGrip);

/// An interval's bar, as the legend shows it too.
void drawBar(Canvas& canvas, const QRectF& rect, const layout::Style& style);

}  // namespace tactus::widgets

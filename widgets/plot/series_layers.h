#pragma once

#include "widgets/plot/canvas.h"
#include "widgets/plot/viewport.h"

// The layers that may hold millions of samples. Their cost follows the pixels, not the samples.
namespace tactus::widgets {

void drawTrace(Canvas& canvas, const Viewport& viewport, const layout::Trace& trace,
               const MinMaxPyramid& summary);

/// Strong within `time`, and faint outside it.
void drawPath(Canvas& canvas, const Viewport& viewport, const layout::Path& path, Range time);

/// A ring where the path is at one time.
void drawPathMarker(Canvas& canvas, const Viewport& viewport, const layout::Path& path,
                    double time);

void drawImage(Canvas& canvas, const Viewport& viewport, const layout::Image& image);

}  // namespace tactus::widgets

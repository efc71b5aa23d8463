#pragma once

#include "widgets/plot/canvas.h"

namespace tactus::widgets {

/// Writes a figure's title and legend along the top of the canvas. Returns the height used.
double drawHeading(Canvas& canvas, const layout::Figure& figure);

}  // namespace tactus::widgets

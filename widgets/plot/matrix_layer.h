#pragma once

#include "widgets/plot/canvas.h"

namespace tactus::widgets {

/// Fills the canvas with the heat map and the names of its rows and columns.
void drawMatrix(Canvas& canvas, const layout::Matrix& matrix);

}  // namespace tactus::widgets

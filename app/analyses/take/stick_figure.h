#pragma once

#include <cstddef>
#include <vector>

#include "analysis/contacts/take/take.h"
#include "analysis/layout/layout.h"
#include "app/analyses/conversions.h"

// A take drawn in its own space: metres, y up, floor at 0.
namespace tactus::app {

/// The frame nearest to a time.
std::size_t frameAt(const contacts::Take& take, double t);

/// The bones, feet and head that the take has. The left side is blue and solid, the right orange
/// and dashed.
std::vector<layout::Shape> stickFigure(const contacts::Take& take, double t);

/// A plot in three dimensions with the floor's grid, which follows the body and whose animation
/// is the stick figure. Wrap `animation` to draw more.
layout::Plot takeScene(const contacts::Take& take);

/// Each of the 16 joints with the names in the file that it was made from.
layout::Table jointTable(const contacts::Take& take);

}  // namespace tactus::app

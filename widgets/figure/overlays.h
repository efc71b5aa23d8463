#pragma once

#include "widgets/figure/shared_view.h"

// What a figure shows only on screen.
namespace tactus::widgets {

/// Both time cursors, and the stretch between them.
void drawCursors(Canvas& canvas, const Viewport& viewport, const SharedView& view);

/// The coordinates under the pointer, and the value of each trace there; one entry a line.
QStringList readoutAt(QPointF pixel, const layout::Plot& plot, const Viewport& viewport);

/// In a box beside the pointer.
void drawReadout(Canvas& canvas, QPointF pixel, const QStringList& lines);

}  // namespace tactus::widgets

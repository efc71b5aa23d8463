#pragma once

#include <memory>

#include "widgets/plot/viewport.h"
#include "widgets/theme.h"

class QPainter;

namespace tactus::widgets {

/// The grid, ticks and numbers round a plot. This is the only user of Qt Charts. The data is not
/// given to it, since a QLineSeries takes a second to repaint a million points.
class ChartAxes {
public:
    struct Numbers {
        bool onX = true;
        bool onY = true;
    };

    ChartAxes();
    ~ChartAxes();

    /// `frame` is the whole figure, round the viewport's area.
    void paint(QPainter& painter, const QRectF& frame, const Viewport& viewport, Numbers numbers,
               const Theme& theme);

private:
    struct Chart;
    std::unique_ptr<Chart> chart_;
};

}  // namespace tactus::widgets

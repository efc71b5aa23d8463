#pragma once

#include <memory>

#include "widgets/plot/arrangement.h"
#include "widgets/plot/canvas.h"
#include "widgets/plot/chart_axes.h"

namespace tactus::widgets {

/// All that decides how a figure looks, beside its data.
struct Look {
    Theme theme = Theme::light();
    Zoom zoom;
    Keys lit;
    Range time;  ///< the visible range of the shared time axis
    double cursor = 0;
};

/// Draws one figure, on screen or on paper, and remembers where things went.
class FigurePainter {
public:
    void setFigure(std::shared_ptr<const Presentation> presentation, const Placement& placement);

    [[nodiscard]] const Presentation& presentation() const { return *presentation_; }
    [[nodiscard]] const Placement& placement() const { return placement_; }
    [[nodiscard]] const layout::Figure& figure() const;
    /// Null for a matrix.
    [[nodiscard]] const layout::Plot* plot() const;
    /// Of the latest paintStill().
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }

    /// What stays as the time cursor moves.
    void paintStill(QPainter& painter, const QRectF& frame, const Look& look);
    /// What is at the time cursor.
    void paintMoving(QPainter& painter, const Look& look);
    /// Both, and the handles as plain rules.
    void paintOnPaper(QPainter& painter, const QRectF& frame, const Look& look);

    /// Everything selectable that was last drawn.
    [[nodiscard]] std::vector<Hit> hits() const;

private:
    [[nodiscard]] QRectF plotAreaWithin(const QRectF& rect, const QFontMetricsF& metrics) const;
    void paintAxes(QPainter& painter, const QRectF& frame, const Theme& theme);
    void paintLayers(Canvas& canvas, const Look& look) const;

    std::shared_ptr<const Presentation> presentation_;
    Placement placement_;
    Viewport viewport_;
    std::unique_ptr<ChartAxes> axes_;
    std::vector<Hit> stillHits_;
    std::vector<Hit> movingHits_;
};

/// The font of all figures: a little smaller than the application's, and sized in pixels so that
/// it is the same on screen, in SVG and in PDF.
QFont figureFont();

}  // namespace tactus::widgets

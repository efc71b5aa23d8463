#pragma once

#include <QPainter>
#include <set>
#include <vector>

#include "analysis/layout/figure.h"
#include "widgets/theme.h"

namespace tactus::widgets {

using Keys = std::set<layout::Key>;

/// Where something that can be selected was drawn.
struct Hit {
    QRectF rect;
    layout::Key key;
};

/// The key of the nearest hit within reach of a click, or none.
layout::Key keyNear(const std::vector<Hit>& hits, QPointF pixel);

/// Styled marks in pixels, kept inside one area. It clips them itself: Qt 6.4 writes no clip
/// paths to SVG, and its raster engine crawls along lines that run far off screen.
class Canvas {
public:
    Canvas(QPainter& painter, const QRectF& area, const Theme& theme, const Keys& lit);

    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] bool isLit(const layout::Key& key) const { return lit_.contains(key); }
    [[nodiscard]] bool isRaster() const;
    [[nodiscard]] QPen pen(const layout::Style& style, double alpha = 1) const;
    /// Whether a point lies in the area or on its edge.
    [[nodiscard]] bool shows(QPointF point) const;

    /// A point that is not a number breaks the line.
    void line(const QPolygonF& points, QPen pen);
    void polygon(const QPolygonF& corners, const QPen& pen, const QBrush& fill);
    void fill(const QRectF& rect, const QBrush& brush);
    void marker(QPointF centre, const layout::Style& style);
    /// Many samples, each a small square.
    void specks(const QPolygonF& points, const QColor& colour);
    void arrow(const QLineF& shaft, const QPen& pen);
    /// Beside a point, unless other labels have taken the room.
    void label(QPointF anchor, const QString& text, const QColor& colour);
    /// Reserves a square at `wanted`, or as many steps on as it takes to find room.
    QPointF freePlace(QPointF wanted, QPointF step, double side);
    /// The glow behind what is selected.
    [[nodiscard]] QPen halo() const;

    void addHit(const QRectF& rect, const layout::Key& key);
    [[nodiscard]] const std::vector<Hit>& hits() const { return hits_; }

private:
    QPainter& painter_;
    QRectF area_;
    const Theme& theme_;
    const Keys& lit_;
    std::vector<Hit> hits_;
    std::vector<QRectF> labelled_;
};

}  // namespace tactus::widgets

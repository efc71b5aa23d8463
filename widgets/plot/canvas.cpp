#include "widgets/plot/canvas.h"

#include <QPaintEngine>
#include <algorithm>
#include <array>
#include <cmath>

namespace tactus::widgets {
namespace {

using layout::Marker;

/// Liang and Barsky's clipping. False when nothing is left, or an end is not a number.
bool clipTo(const QRectF& area, QLineF& line) {
    if (!std::isfinite(line.dx() + line.dy())) {
        return false;
    }
    const std::array<std::pair<double, double>, 4> edges{{{-line.dx(), line.x1() - area.left()},
                                                          {line.dx(), area.right() - line.x1()},
                                                          {-line.dy(), line.y1() - area.top()},
                                                          {line.dy(), area.bottom() - line.y1()}}};
    double enters = 0;
    double leaves = 1;
    for (const auto& [approach, room] : edges) {
        if (approach < 0) {
            enters = std::max(enters, room / approach);
        } else if (approach > 0) {
            leaves = std::min(leaves, room / approach);
        } else if (room < 0) {
            return false;
        }
    }
    line = QLineF(line.pointAt(enters), line.pointAt(leaves));
    return enters <= leaves;
}

void drawJoined(QPainter& painter, const QList<QLineF>& segments) {
    QPolygonF run;
    for (const QLineF& segment : segments) {
        if (run.isEmpty() || run.back() != segment.p1()) {
            painter.drawPolyline(run);
            run = {segment.p1()};
        }
        run << segment.p2();
    }
    painter.drawPolyline(run);
}

QPolygonF cornersOf(Marker marker) {
    switch (marker) {
        case Marker::Square:
            return QRectF(-0.85, -0.85, 1.7, 1.7);
        case Marker::Diamond:
            return QList<QPointF>{{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}};
        default:
            return QList<QPointF>{{0, -1.3}, {1.2, 0.9}, {-1.2, 0.9}};
    }
}

}  // namespace

layout::Key keyNear(const std::vector<Hit>& hits, QPointF pixel) {
    double least = 8;
    layout::Key key;
    for (const Hit& hit : hits) {
        const double dx =
            std::max({hit.rect.left() - pixel.x(), 0.0, pixel.x() - hit.rect.right()});
        const double dy =
            std::max({hit.rect.top() - pixel.y(), 0.0, pixel.y() - hit.rect.bottom()});
        if (const double distance = std::hypot(dx, dy); distance <= least) {
            least = distance;
            key = hit.key;
        }
    }
    return key;
}

Canvas::Canvas(QPainter& painter, const QRectF& area, const Theme& theme, const Keys& lit)
    : painter_(painter), area_(area), theme_(theme), lit_(lit) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

bool Canvas::isRaster() const {
    return painter_.paintEngine()->type() == QPaintEngine::Raster;
}

QPen Canvas::pen(const layout::Style& style, double alpha) const {
    constexpr double usualWidth = 1.4;
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {withAlpha(theme_.colour(style.colour), alpha), usualWidth * style.weight,
            dashes.at(static_cast<std::size_t>(style.dash)), Qt::SquareCap, Qt::RoundJoin};
}

QPen Canvas::halo() const {
    return {withAlpha(theme_.colour(layout::Colour::Orange), 0.4), 8, Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

bool Canvas::shows(QPointF point) const {
    return std::abs(point.x() - area_.center().x()) <= (area_.width() / 2) + 0.5 &&
           std::abs(point.y() - area_.center().y()) <= (area_.height() / 2) + 0.5;
}

void Canvas::line(const QPolygonF& points, QPen pen) {
    const QRectF bounds = area_.adjusted(-0.5, -0.5, 0.5, 0.5);
    QList<QLineF> segments;
    double inkLength = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (QLineF segment(points[i - 1], points[i]); clipTo(bounds, segment)) {
            segments << segment;
            inkLength += std::abs(segment.dx()) + std::abs(segment.dy());
        }
    }
    // Joins and dashes cost the raster engine far more than separate strokes, and those more than
    // hairlines; so the more ink a line needs, the plainer it is drawn.
    constexpr double mostJoinedInk = 2500;
    constexpr double mostWideInk = 6000;
    constexpr double inkPerSegment = 6;
    constexpr qsizetype mostJoins = 60;
    const bool isJoined =
        !isRaster() || (segments.size() > 1 && inkLength < mostJoinedInk &&
                        (segments.size() < mostJoins || pen.style() != Qt::SolidLine));
    const double cost = inkLength + (inkPerSegment * static_cast<double>(segments.size()));
    if (isRaster() && cost > mostWideInk && pen.widthF() < 2) {
        pen.setWidth(0);
    }
    painter_.setPen(pen);
    if (isJoined) {
        drawJoined(painter_, segments);
    } else {
        painter_.drawLines(segments);
    }
    // On a dense screen one hairline is too faint, and three still cost less than a wide line.
    if (const double density = painter_.device()->devicePixelRatio();
        pen.isCosmetic() && density > 1.4) {
        for (const QPointF shift : {QPointF(1 / density, 0), QPointF(0, 1 / density)}) {
            painter_.translate(shift);
            painter_.drawLines(segments);
            painter_.translate(-shift);
        }
    }
}

void Canvas::polygon(const QPolygonF& corners, const QPen& pen, const QBrush& fill) {
    const QRectF bounds = corners.boundingRect();
    if (corners.isEmpty() || !std::isfinite(bounds.width() + bounds.height())) {
        return;
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(fill);
    painter_.drawPolygon(area_.contains(bounds) ? corners : corners.intersected(area_));
    line(QPolygonF(corners) << corners.front(), pen);
}

void Canvas::fill(const QRectF& rect, const QBrush& brush) {
    const QRectF inside = rect.normalized() & area_;
    if (!inside.isEmpty()) {
        painter_.fillRect(inside, brush);
    }
}

void Canvas::marker(QPointF centre, const layout::Style& style) {
    if (!shows(centre)) {
        return;
    }
    const double radius = 3 * style.weight;
    const QColor colour = theme_.colour(style.colour);
    const bool isOutline = style.marker == Marker::Ring || style.marker == Marker::Cross;
    painter_.setPen(isOutline ? QPen(colour, 1.4) : QPen(Qt::NoPen));
    painter_.setBrush(isOutline ? QBrush() : QBrush(colour));
    if (style.marker == Marker::Dot || style.marker == Marker::Ring) {
        painter_.drawEllipse(centre, radius, radius);
    } else if (style.marker == Marker::Cross) {
        for (const QPointF arm : {QPointF(radius, radius), QPointF(radius, -radius)}) {
            painter_.drawLine(centre - arm, centre + arm);
        }
    } else {
        const QTransform placed(radius, 0, 0, radius, centre.x(), centre.y());
        painter_.drawPolygon(placed.map(cornersOf(style.marker)));
    }
}

void Canvas::specks(const QPolygonF& points, const QColor& colour) {
    constexpr double side = 2;
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF& point : points) {
        if (shows(point)) {
            painter_.fillRect(QRectF(point.x() - (side / 2), point.y() - (side / 2), side, side),
                              colour);
        }
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Canvas::arrow(const QLineF& shaft, const QPen& pen) {
    const double length = shaft.length();
    if (!(length > 1)) {
        return;
    }
    const double headLength = std::min(5 + (2 * pen.widthF()), length * 0.6);
    const QPointF back = (shaft.p1() - shaft.p2()) * (headLength / length);
    const QPointF across(back.y() * 0.42, -back.x() * 0.42);
    const QPointF neck = shaft.p2() + back;
    line({shaft.p1(), neck}, pen);
    if (shows(shaft.p2())) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(pen.color());
        painter_.drawPolygon(QPolygonF({shaft.p2(), neck + across, neck - across}));
    }
}

void Canvas::label(QPointF anchor, const QString& text, const QColor& colour) {
    constexpr std::size_t mostLabels = 60;
    if (text.isEmpty() || labelled_.size() >= mostLabels || !shows(anchor)) {
        return;
    }
    constexpr double gap = 4;
    const QFontMetricsF metrics(painter_.font());
    const QSizeF size(metrics.horizontalAdvance(text) + 2, metrics.height());
    for (const double top : {anchor.y() - size.height() - 1, anchor.y() + 1}) {
        for (const double left : {anchor.x() + gap, anchor.x() - gap - size.width()}) {
            const QRectF rect(QPointF(left, top), size);
            const auto overlaps = [&](const QRectF& other) { return other.intersects(rect); };
            if (area_.contains(rect) && std::ranges::none_of(labelled_, overlaps)) {
                painter_.fillRect(rect, withAlpha(theme_.paper, 0.7));
                painter_.setPen(blend(colour, theme_.ink, 0.35));
                painter_.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
                labelled_.push_back(rect);
                return;
            }
        }
    }
}

QPointF Canvas::freePlace(QPointF wanted, QPointF step, double side) {
    QRectF square(wanted - (QPointF(side, side) / 2), QSizeF(side, side));
    const auto overlaps = [&](const QRectF& other) { return other.intersects(square); };
    while (std::ranges::any_of(labelled_, overlaps) && shows(square.center() + step)) {
        square.translate(step);
    }
    labelled_.push_back(square.adjusted(2, 2, -2, -2));
    return square.center();
}

void Canvas::addHit(const QRectF& rect, const layout::Key& key) {
    if (!key.empty()) {
        hits_.push_back({rect.normalized(), key});
    }
}

}  // namespace tactus::widgets

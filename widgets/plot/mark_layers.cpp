#include "widgets/plot/mark_layers.h"

#include <numbers>
#include <unordered_set>

#include "widgets/language.h"

namespace tactus::widgets {
namespace {

using layout::Along;
using layout::Shape;

/// Lets through one mark for each square of a grid.
class Thinning {
public:
    explicit Thinning(double cell) : cell_(cell) {}

    bool admits(QPointF point) {
        constexpr std::int64_t rowLength = 1 << 20;
        return cell_ <= 0 ||
               taken_
                   .insert((static_cast<std::int64_t>(point.y() / cell_) * rowLength) +
                           static_cast<std::int64_t>(point.x() / cell_))
                   .second;
    }

private:
    double cell_;
    std::unordered_set<std::int64_t> taken_;
};

/// Keeps an open end, or one far off screen, at a distance that pixels can hold.
Range pixelsOf(const Scale& scale, Range values) {
    constexpr double farOff = 1e6;
    return {std::clamp(scale.toPixel(values.from), -farOff, farOff),
            std::clamp(scale.toPixel(values.to), -farOff, farOff)};
}

void writeInside(Canvas& canvas, const QRectF& rect, const Text& label) {
    constexpr double narrowest = 24;
    if (label.empty() || rect.width() < narrowest) {
        return;
    }
    const QString text = shown(label);
    const QFontMetricsF metrics(canvas.painter().font());
    if (metrics.horizontalAdvance(text) + 4 < rect.width() &&
        metrics.height() <= rect.height() + 4) {
        canvas.painter().setPen(canvas.theme().ink);
        canvas.painter().drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

QPolygonF outlineOf(const Viewport& viewport, const Shape& shape) {
    constexpr double pointerLength = 30;
    const QPointF first = viewport.map(shape.points.front());
    QPolygonF outline;
    if (shape.kind == Shape::Kind::Pointer) {
        outline = {first, first + (pointerLength * viewport.direction(shape.points.back()))};
    } else if (shape.kind == Shape::Kind::Circle) {
        const double radius =
            std::max(1.5, viewport.x.toPixel(shape.radius) - viewport.x.toPixel(0));
        const int corners = radius < 12 ? 16 : 56;
        for (int i = 0; i < corners; ++i) {
            const double angle = 2 * std::numbers::pi * i / corners;
            outline << first + (radius * QPointF(std::cos(angle), std::sin(angle)));
        }
    } else {
        for (const layout::Point& point : shape.points) {
            outline << viewport.map(point);
        }
    }
    return outline;
}

void drawDotsOf(Canvas& canvas, const Shape& shape, const QPolygonF& points) {
    constexpr qsizetype mostMarkers = 600;
    if (points.size() > mostMarkers) {
        canvas.specks(points, canvas.theme().colour(shape.style.colour));
        return;
    }
    for (const QPointF& point : points) {
        if (canvas.isLit(shape.key) && canvas.shows(point)) {
            const double radius = 4 + (3 * shape.style.weight);
            canvas.painter().setPen(Qt::NoPen);
            canvas.painter().setBrush(canvas.halo().color());
            canvas.painter().drawEllipse(point, radius, radius);
        }
        canvas.marker(point, shape.style);
    }
}

void drawShape(Canvas& canvas, const Shape& shape, const QPolygonF& outline) {
    const QPen pen = canvas.pen(shape.style);
    if (shape.kind != Shape::Kind::Dots && canvas.isLit(shape.key)) {
        canvas.line(outline, canvas.halo());
    }
    switch (shape.kind) {
        case Shape::Kind::Line:
            canvas.line(outline, pen);
            break;
        case Shape::Kind::Polygon:
        case Shape::Kind::Circle:
            canvas.polygon(outline, pen, withAlpha(pen.color(), 0.18));
            break;
        case Shape::Kind::Dots:
            drawDotsOf(canvas, shape, outline);
            break;
        case Shape::Kind::Arrow:
        case Shape::Kind::Pointer:
            canvas.arrow({outline.front(), outline.back()}, pen);
            break;
    }
}

void addHitsOf(Canvas& canvas, const Shape& shape, const QPolygonF& outline) {
    const bool isFilled = shape.kind == Shape::Kind::Polygon || shape.kind == Shape::Kind::Circle;
    if (isFilled || (outline.size() == 2 && shape.kind != Shape::Kind::Dots)) {
        canvas.addHit(outline.boundingRect(), shape.key);
        return;
    }
    for (const QPointF& point : outline) {
        if (canvas.shows(point)) {
            canvas.addHit({point, point}, shape.key);
        }
    }
}

/// A single dot or pointer: the kind of shape that there may be one of for each event.
bool isEventMark(const Shape& shape) {
    return shape.kind == Shape::Kind::Pointer ||
           (shape.kind == Shape::Kind::Dots && shape.points.size() == 1);
}

}  // namespace

void drawBands(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Band>& bands) {
    const QRectF& area = canvas.area();
    Thinning thinning(1);
    for (const layout::Band& band : bands) {
        const Range pixels = pixelsOf(viewport.along(band.axis), band.range);
        if (std::abs(pixels.length()) < 1 && !thinning.admits({pixels.from, 0})) {
            continue;
        }
        canvas.fill(band.axis == Along::X
                        ? QRectF(pixels.from, area.top(), pixels.length(), area.height())
                        : QRectF(area.left(), pixels.from, area.width(), pixels.length()),
                    withAlpha(canvas.theme().colour(band.style.colour), 0.17));
    }
}

void drawBar(Canvas& canvas, const QRectF& rect, const layout::Style& style) {
    constexpr double hatchSpacing = 6;
    const QColor colour = canvas.theme().colour(style.colour);
    const bool isHatched = style.dash != layout::Dash::Solid;
    const QRectF inside = rect & canvas.area();
    if (inside.width() < hatchSpacing) {
        canvas.painter().setRenderHint(QPainter::Antialiasing, false);  // There may be thousands.
        canvas.fill(inside, colour);
        canvas.painter().setRenderHint(QPainter::Antialiasing);
        return;
    }
    canvas.fill(inside, blend(colour, canvas.theme().paper, isHatched ? 0.75 : 0.45));
    const Keys none;
    Canvas bar(canvas.painter(), inside, canvas.theme(), none);
    const double lean = style.dash == layout::Dash::Dashed ? inside.height() : 0;
    for (int i = 0; isHatched && i * hatchSpacing < inside.width() + lean; ++i) {
        const double x = inside.left() + (i * hatchSpacing);
        bar.line({{x - lean, inside.bottom()}, {x, inside.top()}},
                 QPen(withAlpha(colour, 0.55), 1));
    }
    canvas.painter().setPen(QPen(colour, 1));
    canvas.painter().setBrush(Qt::NoBrush);
    canvas.painter().drawRect(inside);
}

void drawIntervals(Canvas& canvas, const Viewport& viewport,
                   const std::vector<layout::Interval>& intervals) {
    constexpr double tallestBar = 26;
    const double laneHeight = std::abs(viewport.y.toPixel(1) - viewport.y.toPixel(0));
    const double height = std::min(0.72 * laneHeight, tallestBar);
    Thinning thinning(1);
    for (const layout::Interval& interval : intervals) {
        const Range x = pixelsOf(viewport.x, interval.x);
        const double middle = viewport.y.toPixel(static_cast<double>(interval.lane));
        const QRectF rect =
            QRectF(x.from, middle - (height / 2), std::max(x.length(), 1.0), height) &
            canvas.area();
        const bool isLit = canvas.isLit(interval.key);
        if (rect.isEmpty() || (x.length() < 1 && !thinning.admits(rect.topLeft()) && !isLit)) {
            continue;
        }
        if (isLit) {
            canvas.line(rect, canvas.halo());
        }
        drawBar(canvas, rect, interval.style);
        if (isLit) {
            canvas.line(rect, QPen(canvas.theme().ink, 1.6));
        }
        writeInside(canvas, rect, interval.label);
        canvas.addHit(rect, interval.key);
    }
}

void drawRules(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Rule>& rules) {
    constexpr double closestSpacing = 10;
    constexpr double tickLength = 6;
    const auto isInView = [&](const layout::Rule& rule) {
        return viewport.along(rule.axis).values().contains(rule.value);
    };
    const auto visible = static_cast<double>(std::ranges::count_if(rules, isInView));
    const bool isCrowded = visible * closestSpacing > canvas.area().width();
    Thinning thinning(isCrowded ? 2 : 0);
    for (const layout::Rule& rule : rules) {
        if (!isInView(rule)) {
            continue;
        }
        QLineF line = viewport.ruleAt(rule.axis, rule.value);
        if (canvas.isLit(rule.key)) {
            canvas.line({line.p1(), line.p2()}, canvas.halo());
        } else if (isCrowded && rule.axis == Along::X) {
            if (thinning.admits(line.p1())) {
                canvas.fill({line.p1(), QSizeF(1, tickLength)},
                            canvas.theme().colour(rule.style.colour));
            }
            continue;
        }
        QPen pen = canvas.pen(rule.style, 0.8);
        pen.setWidthF(rule.style.weight);
        canvas.line({line.p1(), line.p2()}, pen);
        canvas.addHit({line.p1(), line.p2()}, rule.key);
    }
}

void labelRules(Canvas& canvas, const Viewport& viewport, const std::vector<layout::Rule>& rules) {
    for (const layout::Rule& rule : rules) {
        if (!rule.label.empty()) {
            canvas.label(viewport.ruleAt(rule.axis, rule.value).p1(), shown(rule.label),
                         canvas.theme().colour(rule.style.colour));
        }
    }
}

void drawShapes(Canvas& canvas, const Viewport& viewport,
                const std::vector<layout::Shape>& shapes) {
    constexpr double mostEventMarks = 200;
    const auto isVisibleMark = [&](const Shape& shape) {
        return isEventMark(shape) && !shape.points.empty() &&
               canvas.shows(viewport.map(shape.points.front()));
    };
    const auto marks = static_cast<double>(std::ranges::count_if(shapes, isVisibleMark));
    const double room = canvas.area().width() * canvas.area().height();
    Thinning thinning(marks > mostEventMarks ? std::sqrt(room / mostEventMarks) / 2 : 0);

    std::vector<std::pair<const Shape*, QPointF>> labelled;
    for (const Shape& shape : shapes) {
        if (shape.points.empty() ||
            (isEventMark(shape) &&
             (!isVisibleMark(shape) || (!thinning.admits(viewport.map(shape.points.front())) &&
                                        !canvas.isLit(shape.key))))) {
            continue;
        }
        const QPolygonF outline = outlineOf(viewport, shape);
        drawShape(canvas, shape, outline);
        addHitsOf(canvas, shape, outline);
        if (!shape.label.empty()) {
            labelled.emplace_back(&shape, outline.back());
        }
    }
    for (const auto& [shape, anchor] : labelled) {
        canvas.label(anchor, shown(shape->label), canvas.theme().colour(shape->style.colour));
    }
}

void drawHandle(Canvas& canvas, const Viewport& viewport, const layout::Handle& handle,
                bool withGrip) {
    const QLineF line = viewport.ruleAt(handle.axis, handle.value);
    if (!canvas.shows(line.p1())) {
        return;
    }
    QPen pen = canvas.pen(handle.style);
    pen.setStyle(Qt::DashLine);
    canvas.line({line.p1(), line.p2()}, pen);

    constexpr double gripLength = 20;
    constexpr double gripWidth = 9;
    const QPointF back = (line.p1() - line.p2()) / line.length();
    const QPointF grip = canvas.freePlace(line.p2() + (back * gripLength * 0.6),
                                          back * 2.6 * gripLength, gripLength);
    if (withGrip) {
        QPainter& painter = canvas.painter();
        const QPointF half = back * (gripLength - gripWidth) / 2;
        painter.setPen(QPen(pen.color(), gripWidth, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(grip - half, grip + half);
        painter.setPen(QPen(canvas.theme().paper, 1.5));
        painter.drawLine(grip - (half * 0.8), grip + (half * 0.8));
    }
    canvas.label(grip + (back * gripLength * 0.4), shown(handle.label), pen.color());
}

}  // namespace tactus::widgets

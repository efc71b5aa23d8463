#include "widgets/plot/figure_painter.h"

#include <QFontInfo>
#include <QGuiApplication>

#include "analysis/layout/cells.h"
#include "widgets/language.h"
#include "widgets/plot/heading.h"
#include "widgets/plot/mark_layers.h"
#include "widgets/plot/matrix_layer.h"
#include "widgets/plot/series_layers.h"

namespace tactus::widgets {
namespace {

void writeAxisTitle(QPainter& painter, const layout::Axis& axis, QPointF centre, double angle,
                    double room) {
    const QFontMetricsF metrics(painter.font());
    QString title = shown(layout::withUnit(axis.title, axis.unit));
    if (metrics.horizontalAdvance(title) > room && !axis.unit.empty()) {
        title = QString::fromStdString(axis.unit);
    }
    painter.save();
    painter.translate(centre);
    painter.rotate(angle);
    painter.drawText(QRectF(-room / 2, -metrics.height() / 2, room, metrics.height()),
                     Qt::AlignCenter | Qt::TextDontClip,
                     metrics.elidedText(title, Qt::ElideRight, room));
    painter.restore();
}

void writeLaneNames(QPainter& painter, const Viewport& viewport, const std::vector<Text>& lanes,
                    double left) {
    const QFontMetricsF metrics(painter.font());
    const double room = viewport.area.left() - left - 6;
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        if (viewport.y.values().contains(static_cast<double>(lane))) {
            const double middle = viewport.y.toPixel(static_cast<double>(lane));
            painter.drawText(QRectF(left, middle - (metrics.height() / 2), room, metrics.height()),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(shown(lanes[lane]), Qt::ElideMiddle, room));
        }
    }
}

/// Three small arrows that show how the scene is turned.
void drawCompass(Canvas& canvas, const Viewport& viewport) {
    constexpr double length = 20;
    const QPointF origin = canvas.area().bottomLeft() + (QPointF(1.7, -1.7) * length);
    const std::array<std::pair<const char*, layout::Point>, 3> axes{
        {{"x", {1, 0, 0}}, {"y", {0, 1, 0}}, {"z", {0, 0, 1}}}};
    for (const auto& [name, axis] : axes) {
        const QPointF direction = viewport.direction(axis);
        const QPointF place = origin + (direction * (length + 7));
        canvas.arrow({origin, origin + (direction * length)}, QPen(canvas.theme().faintInk, 1));
        canvas.painter().setPen(canvas.theme().faintInk);
        canvas.painter().drawText(QRectF(place, place), Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

}  // namespace

void FigurePainter::setFigure(std::shared_ptr<const Presentation> presentation,
                              const Placement& placement) {
    presentation_ = std::move(presentation);
    placement_ = placement;
}

const layout::Figure& FigurePainter::figure() const {
    return presentation_->layout().figures[placement_.figure];
}

const layout::Plot* FigurePainter::plot() const {
    return std::get_if<layout::Plot>(&figure().content);
}

void FigurePainter::paintStill(QPainter& painter, const QRectF& frame, const Look& look) {
    painter.setFont(figureFont());
    QRectF body = frame.adjusted(8, 4, -15, -4);
    Canvas heading(painter, body, look.theme, look.lit);
    body.setTop(body.top() + drawHeading(heading, figure()) + 3);

    if (plot()) {
        body = plotAreaWithin(body, QFontMetricsF(painter.font()));
        viewport_ = viewportOf(*presentation_, placement_.figure, body, look.zoom, look.cursor);
        paintAxes(painter, frame, look.theme);
    }
    Canvas canvas(painter, body, look.theme, look.lit);
    if (plot()) {
        paintLayers(canvas, look);
    } else {
        drawMatrix(canvas, std::get<layout::Matrix>(figure().content));
    }
    stillHits_ = canvas.hits();
}

void FigurePainter::paintMoving(QPainter& painter, const Look& look) {
    painter.setFont(figureFont());
    Canvas canvas(painter, viewport_.area, look.theme, look.lit);
    if (plot()) {
        for (const layout::Path& path : plot()->paths) {
            drawPathMarker(canvas, viewport_, path, look.cursor);
        }
        if (plot()->animation) {
            drawShapes(canvas, viewport_, plot()->animation(look.cursor));
        }
    }
    movingHits_ = canvas.hits();
}

void FigurePainter::paintOnPaper(QPainter& painter, const QRectF& frame, const Look& look) {
    paintStill(painter, frame, look);
    if (!plot()) {
        return;
    }
    if (plot()->animation) {
        paintMoving(painter, look);
    }
    Canvas canvas(painter, viewport_.area, look.theme, look.lit);
    for (const layout::Handle& handle : plot()->handles) {
        drawHandle(canvas, viewport_, handle, false);
    }
}

std::vector<Hit> FigurePainter::hits() const {
    std::vector<Hit> all = stillHits_;
    all.insert(all.end(), movingHits_.begin(), movingHits_.end());
    return all;
}

QRectF FigurePainter::plotAreaWithin(const QRectF& rect, const QFontMetricsF& metrics) const {
    constexpr QSizeF smallestArea(8, 8);
    QRectF area = rect;
    if (!isTurnable(*plot())) {
        area.adjust(placement_.leftMargin - 8, 0, 0,
                    placement_.showsXNumbers ? -(2 * metrics.height()) - 5 : -2);
    }
    return QRectF(area.topLeft(), area.size().expandedTo(smallestArea)).toRect();
}

void FigurePainter::paintAxes(QPainter& painter, const QRectF& frame, const Theme& theme) {
    if (isTurnable(*plot())) {
        return;
    }
    if (!axes_) {
        axes_ = std::make_unique<ChartAxes>();
    }
    const layout::Plot& drawn = *plot();
    painter.setRenderHint(QPainter::Antialiasing, false);
    axes_->paint(painter, frame, viewport_,
                 {.onX = placement_.showsXNumbers, .onY = drawn.y.lanes.empty()}, theme);

    const double half = (QFontMetricsF(painter.font()).height() / 2) + 2;
    const QPointF middle = viewport_.area.center();
    painter.setPen(theme.faintInk);
    if (placement_.showsXNumbers) {
        writeAxisTitle(painter, drawn.x, {middle.x(), frame.bottom() - half}, 0,
                       viewport_.area.width());
    }
    if (drawn.y.lanes.empty()) {
        writeAxisTitle(painter, drawn.y, {frame.left() + half, middle.y()}, -90,
                       viewport_.area.height() + half);
    } else {
        writeLaneNames(painter, viewport_, drawn.y.lanes, frame.left() + 2);
    }
}

void FigurePainter::paintLayers(Canvas& canvas, const Look& look) const {
    const layout::Plot& drawn = *plot();
    if (drawn.image) {
        drawImage(canvas, viewport_, *drawn.image);
    }
    drawBands(canvas, viewport_, drawn.bands);
    drawIntervals(canvas, viewport_, drawn.intervals);
    for (const layout::Trace& trace : drawn.traces) {
        drawTrace(canvas, viewport_, trace, presentation_->summary(trace.y));
    }
    for (const layout::Path& path : drawn.paths) {
        drawPath(canvas, viewport_, path, look.time);
    }
    drawRules(canvas, viewport_, drawn.rules);
    drawShapes(canvas, viewport_, drawn.shapes);
    labelRules(canvas, viewport_, drawn.rules);
    if (isTurnable(drawn)) {
        drawCompass(canvas, viewport_);
    }
}

QFont figureFont() {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(11, QFontInfo(font).pixelSize() - 1));
    return font;
}

}  // namespace tactus::widgets

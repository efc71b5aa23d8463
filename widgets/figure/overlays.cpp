#include "widgets/figure/overlays.h"

#include "widgets/language.h"
#include "widgets/plot/trace_samples.h"

namespace tactus::widgets {
namespace {

QString quantity(const Text& name, const Text& value, const std::string& unit) {
    return shown(Text::joined({name, value, Text::verbatim(unit)}, " ")).trimmed();
}

QString coordinate(const layout::Axis& axis, const Scale& scale, double pixel) {
    return quantity(axis.title, Text::fixed(scale.toValue(pixel), scale.decimalsAt(pixel)),
                    axis.unit);
}

}  // namespace

void drawCursors(Canvas& canvas, const Viewport& viewport, const SharedView& view) {
    const QLineF first = viewport.ruleAt(layout::Along::X, view.cursor());
    const QColor ink = withAlpha(canvas.theme().ink, 0.85);
    if (const auto time = view.secondCursor()) {
        const QLineF second = viewport.ruleAt(layout::Along::X, *time);
        canvas.fill({first.p1(), second.p2()}, withAlpha(canvas.theme().accent, 0.08));
        canvas.line({second.p1(), second.p2()}, QPen(ink, 1, Qt::DashLine));
        canvas.label(second.p2(), "Δ " + view.timeText(std::abs(*time - view.cursor())), ink);
    }
    if (view.placedCursor()) {
        canvas.line({first.p1(), first.p2()}, QPen(ink, 1));
        canvas.marker(first.p2(),
                      {.colour = layout::Colour::Ink, .marker = layout::Marker::Triangle});
    }
}

QStringList readoutAt(QPointF pixel, const layout::Plot& plot, const Viewport& viewport) {
    constexpr qsizetype mostLines = 6;
    QStringList lines{coordinate(plot.x, viewport.x, pixel.x())};
    const double x = viewport.x.toValue(pixel.x());
    for (const layout::Trace& trace : plot.traces) {
        const bool reachesHere =
            !trace.y.empty() && xAt(trace, 0) <= x && x <= xAt(trace, trace.y.size() - 1);
        const double value = reachesHere ? trace.y[nearestIndex(trace, x)] : missing;
        if (plot.y.lanes.empty() && lines.size() < mostLines && !std::isnan(value)) {
            const double drawn = trace.offset == 0 ? drawnY(trace, value) : value;
            lines << quantity(trace.name.empty() ? plot.y.title : trace.name, Text::number(drawn),
                              plot.y.unit);
        }
    }
    if (lines.size() == 1 && plot.y.lanes.empty()) {
        lines << coordinate(plot.y, viewport.y, pixel.y());
    }
    return lines;
}

void drawReadout(Canvas& canvas, QPointF pixel, const QStringList& lines) {
    constexpr double distance = 14;
    QPainter& painter = canvas.painter();
    const QString text = lines.join('\n');
    QRectF box(pixel + QPointF(distance, distance),
               QFontMetricsF(painter.font()).size(0, text) + QSizeF(10, 6));
    if (box.right() > canvas.area().right()) {
        box.moveRight(pixel.x() - distance);
    }
    box.moveTop(std::max(0.0, std::min(box.top(), canvas.area().bottom() - box.height())));
    painter.setPen(blend(canvas.theme().faintInk, canvas.theme().paper, 0.5));
    painter.setBrush(withAlpha(canvas.theme().paper, 0.92));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(canvas.theme().ink);
    painter.drawText(box.adjusted(5, 3, 0, 0), text);
}

}  // namespace tactus::widgets

#include "widgets/plot/series_layers.h"

#include <QImage>

#include "widgets/plot/trace_samples.h"

namespace tactus::widgets {
namespace {

using Form = layout::Trace::Form;

struct Rows {
    std::size_t first;
    std::size_t last;  ///< exclusive

    [[nodiscard]] std::size_t count() const { return last - first; }
};

/// One upright bar for each column of pixels, from the least value in it to the greatest.
void drawEnvelope(Canvas& canvas, const Viewport& viewport, const layout::Trace& trace,
                  const MinMaxPyramid& summary) {
    const QRectF& area = canvas.area();
    const double width =
        1 / (canvas.isRaster() ? canvas.painter().device()->devicePixelRatio() : 1);
    const QColor colour = canvas.theme().colour(trace.style.colour);
    const auto columns = static_cast<int>(area.width() / width);
    QPolygonF barEnds;
    std::size_t first = firstIndexFrom(trace, viewport.x.values().from);
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    for (int column = 0; column < columns; ++column) {
        const double left = area.left() + (column * width);
        const std::size_t last = firstIndexFrom(trace, viewport.x.toValue(left + width));
        // The sample before joins the column to its neighbour.
        const std::size_t joined = first - (trace.form == Form::Line && first > 0 ? 1 : 0);
        Range y = last > first ? drawnY(trace, summary.extremes(joined, last)) : noRange;
        first = last;
        if (isEmpty(y)) {
            continue;
        }
        if (trace.form == Form::Bars) {
            widen(y, {trace.offset, trace.offset});
        }
        const auto pixelOf = [&](double value) {
            return std::clamp(viewport.y.toPixel(value), area.top() - 2, area.bottom() + 2);
        };
        const QRectF bar =
            QRectF(QPointF(left, pixelOf(y.to)), QPointF(left + width, pixelOf(y.from)));
        const QRectF inked = bar.normalized().adjusted(0, -0.6, 0, 0.6) & area;
        if (canvas.isRaster()) {
            canvas.fill(inked, colour);
        } else if (!inked.isEmpty()) {
            barEnds << inked.topLeft() << inked.bottomLeft();
        }
    }
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    if (!barEnds.isEmpty()) {
        canvas.painter().setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        canvas.painter().drawLines(barEnds);
    }
}

void drawBars(Canvas& canvas, const Viewport& viewport, const layout::Trace& trace,
              const QPolygonF& tops) {
    const double base = viewport.y.toPixel(trace.offset);
    double spacing = canvas.area().width() / 8;
    for (qsizetype i = 1; i < tops.size(); ++i) {
        spacing = std::min(spacing, tops[i].x() - tops[i - 1].x());
    }
    const double half = std::max(spacing * 0.45, 0.6);
    const QColor colour = withAlpha(canvas.theme().colour(trace.style.colour), 0.8);
    for (const QPointF& top : tops) {
        if (std::isfinite(top.y())) {
            canvas.fill({QPointF(top.x() - half, top.y()), QPointF(top.x() + half, base)}, colour);
        }
    }
}

void drawDots(Canvas& canvas, layout::Style style, const QPolygonF& points) {
    constexpr qsizetype mostMarkers = 600;
    if (points.size() > mostMarkers) {
        canvas.specks(points, canvas.theme().colour(style.colour));
        return;
    }
    style.weight *= 0.7;
    for (const QPointF& point : points) {
        canvas.marker(point, style);
    }
}

/// A sample between two gaps has no line to show it.
QPolygonF loneSamples(const QPolygonF& points) {
    const auto isGap = [&](qsizetype i) {
        return i < 0 || i >= points.size() || std::isnan(points[i].y());
    };
    QPolygonF lone;
    for (qsizetype i = 0; i < points.size(); ++i) {
        if (!isGap(i) && isGap(i - 1) && isGap(i + 1)) {
            lone << points[i];
        }
    }
    return lone;
}

layout::Point pointOf(const Track& track, std::size_t row) {
    return {track.axes[0][row], track.axes[1][row],
            track.dimensions() > 2 ? track.axes[2][row] : 0};
}

void drawStretch(Canvas& canvas, const Viewport& viewport, const layout::Path& path, Rows rows,
                 double alpha) {
    constexpr std::size_t mostJoinedSamples = 30'000;
    constexpr std::size_t mostSpecks = 6'000;
    const bool isJoined = rows.count() <= mostJoinedSamples;
    const std::size_t stride = isJoined ? 1 : (rows.count() / mostSpecks) | 1U;
    QPolygonF points;
    for (std::size_t row = rows.first; row < rows.last; row += stride) {
        const QPointF point = viewport.map(pointOf(path.track, row));
        if (points.isEmpty() || !((point - points.back()).manhattanLength() < 1)) {
            points << point;
        }
    }
    const QPen pen = canvas.pen(path.style, alpha);
    if (isJoined) {
        canvas.line(points, pen);
    }
    canvas.specks(isJoined ? loneSamples(points) : points, pen.color());
}

/// From dark violet through orange to pale yellow, so that lightness alone carries the value.
QList<QRgb> imageShades() {
    const std::array<QColor, 5> stops{0x0b0724, 0x54177a, 0xb63679, 0xfa8657, 0xfcf6bd};
    QList<QRgb> shades;
    for (int level = 0; level < 256; ++level) {
        const auto below = static_cast<std::size_t>(level / 64);
        shades << blend(stops.at(below), stops.at(below + 1), (level % 64) / 63.0).rgb();
    }
    return shades;
}

/// The cell under each pixel of one side, or -1.
std::vector<std::ptrdiff_t> cellsAlong(const Scale& scale, double firstPixel, int pixels,
                                       Range covered, std::size_t cells) {
    std::vector<std::ptrdiff_t> found;
    for (int i = 0; i < pixels; ++i) {
        const double value = scale.toValue(firstPixel + i + 0.5);
        const double share = scale.isLogarithmic() ? std::log(value / covered.from) /
                                                         std::log(covered.to / covered.from)
                                                   : (value - covered.from) / covered.length();
        found.push_back(share >= 0 && share < 1 ? static_cast<std::ptrdiff_t>(share * double(cells))
                                                : -1);
    }
    return found;
}

}  // namespace

void drawTrace(Canvas& canvas, const Viewport& viewport, const layout::Trace& trace,
               const MinMaxPyramid& summary) {
    const Range x = viewport.x.values();
    const Rows rows{std::max<std::size_t>(firstIndexFrom(trace, x.from), 1) - 1,
                    std::min(firstIndexFrom(trace, x.to) + 1, trace.y.size())};
    const double mostPerPixel = trace.form == Form::Dots ? 12 : 2;
    if (static_cast<double>(rows.count()) > mostPerPixel * canvas.area().width()) {
        drawEnvelope(canvas, viewport, trace, summary);
        return;
    }
    QPolygonF points;
    for (std::size_t i = rows.first; i < rows.last; ++i) {
        points << viewport.map({xAt(trace, i), drawnY(trace, trace.y[i])});
    }
    if (trace.form == Form::Bars) {
        drawBars(canvas, viewport, trace, points);
    } else if (trace.form == Form::Dots) {
        drawDots(canvas, trace.style, points);
    } else {
        canvas.line(points, canvas.pen(trace.style));
        canvas.specks(loneSamples(points), canvas.theme().colour(trace.style.colour));
    }
}

void drawPath(Canvas& canvas, const Viewport& viewport, const layout::Path& path, Range time) {
    constexpr double faint = 0.2;
    const std::size_t count = path.track.size();
    const Rows strong{firstIndexFrom(path.track.t, time.from),
                      std::min(firstIndexFrom(path.track.t, time.to) + 1, count)};
    if (strong.count() < count) {
        drawStretch(canvas, viewport, path, {0, count}, faint);
    }
    drawStretch(canvas, viewport, path, strong, 1);
}

void drawPathMarker(Canvas& canvas, const Viewport& viewport, const layout::Path& path,
                    double time) {
    const Track& track = path.track;
    if (track.size() == 0 || time < track.t.front() || time > track.t.back()) {
        return;
    }
    const std::size_t row = nearestIndex({.x = track.t, .y = track.t}, time);
    canvas.marker(viewport.map(pointOf(track, row)),
                  {.colour = layout::Colour::Ink, .marker = layout::Marker::Ring, .weight = 1.7});
}

void drawImage(Canvas& canvas, const Viewport& viewport, const layout::Image& image) {
    if (image.columns == 0) {
        return;
    }
    static const QList<QRgb> shades = imageShades();
    const QRect area = canvas.area().toRect();
    const auto columns = cellsAlong(viewport.x, area.left(), area.width(), image.x, image.columns);
    const auto rows = cellsAlong(viewport.y, area.top(), area.height(), image.y,
                                 image.values.size() / image.columns);
    QImage pixels(area.size(), QImage::Format_RGB32);
    pixels.fill(canvas.theme().paper);
    for (int y = 0; y < area.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(pixels.scanLine(y));
        for (int x = 0; rows[y] >= 0 && x < area.width(); ++x) {
            const double value =
                columns[x] < 0 ? missing : image.values[(rows[y] * image.columns) + columns[x]];
            if (!std::isnan(value)) {
                line[x] = shades[static_cast<int>(std::clamp(value, 0.0, 1.0) * 255)];
            }
        }
    }
    canvas.painter().drawImage(area, pixels);
}

}  // namespace tactus::widgets

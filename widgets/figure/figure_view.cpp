#include "widgets/figure/figure_view.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include "widgets/figure/overlays.h"
#include "widgets/language.h"
#include "widgets/plot/mark_layers.h"

namespace tactus::widgets {
namespace {

using layout::Along;
using Space = layout::Plot::Space;

constexpr double grabReach = 6;
constexpr double zoomPerNotch = 1.25;

double pixelAlong(Along axis, QPointF pixel) {
    return axis == Along::X ? pixel.x() : pixel.y();
}

/// No more digits than the pointer can choose.
double roundedValueAt(const Scale& scale, double pixel) {
    const double unit = std::pow(10.0, scale.decimalsAt(pixel));
    return std::round(scale.toValue(pixel) * unit) / unit;
}

layout::Point pointAt(const Viewport& viewport, QPointF pixel) {
    return {viewport.x.toValue(pixel.x()), viewport.y.toValue(pixel.y())};
}

bool drawsTheSame(const Look& a, const Look& b, const layout::Plot* plot) {
    return a.zoom == b.zoom && a.lit == b.lit &&
           (!plot || plot->paths.empty() || a.time == b.time) &&
           (!plot || !plot->follow || a.cursor == b.cursor);
}

}  // namespace

FigureView::FigureView(SharedView& view, QWidget* parent) : QWidget(parent), view_(view) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleDescription(tr("Plus and minus zoom. Shift with an arrow key pans or turns."));
    for (const auto change :
         {&SharedView::cursorMoved, &SharedView::zoomChanged, &SharedView::selectionChanged}) {
        connect(&view_, change, this, qOverload<>(&QWidget::update));
    }
}

void FigureView::place(const Placement& placement) {
    painter_.setFigure(view_.presentation(), placement);
    setObjectName(QString::fromStdString(painter_.figure().id));
    const Text& title = painter_.figure().title;
    setAccessibleName(shown(title.empty() && painter_.plot() ? painter_.plot()->y.title : title));
    stillIsStale_ = true;
    update();
}

Look FigureView::look() const {
    Look look = view_.lookOf(painter_.figure(), Theme::current());
    if (press_.drag == Drag::Handle) {
        // The axes hold still, or the handle would run from the pointer.
        look.zoom.x = press_.viewport.x.values();
        look.zoom.y = press_.viewport.y.values();
    }
    return look;
}

bool FigureView::showsTime() const {
    return painter_.plot() && painter_.plot()->x.link == layout::timeLink;
}

void FigureView::refreshStill() {
    const Look now = look();
    const QSize pixels = size() * devicePixelRatio();
    if (!stillIsStale_ && still_.size() == pixels &&
        drawsTheSame(now, stillLook_, painter_.plot())) {
        return;
    }
    if (still_.size() != pixels) {
        still_ = QPixmap(pixels);
    }
    still_.setDevicePixelRatio(devicePixelRatio());
    still_.fill(now.theme.paper);
    QPainter painter(&still_);
    painter_.paintStill(painter, rect(), now);
    stillLook_ = now;
    stillIsStale_ = false;
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    refreshStill();
    const Look now = look();
    QPainter painter(this);
    painter.drawPixmap(0, 0, still_);
    if (painter_.plot()) {
        painter_.paintMoving(painter, now);
        paintOverlays(painter, now);
    }
    if (!isEnabled()) {
        painter.fillRect(rect(), withAlpha(now.theme.paper, 0.7));
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(now.theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void FigureView::paintOverlays(QPainter& painter, const Look& look) {
    const Viewport& viewport = painter_.viewport();
    Canvas canvas(painter, viewport.area, look.theme, look.lit);
    if (showsTime()) {
        drawCursors(canvas, viewport, view_);
    }
    for (layout::Handle handle : painter_.plot()->handles) {
        const bool isHeld = press_.drag == Drag::Handle && handle.axis == press_.handle.axis &&
                            handle.value == press_.handle.value;
        if (isHeld && pointer_) {
            handle.value = viewport.along(handle.axis).toValue(pixelAlong(handle.axis, *pointer_));
        }
        drawHandle(canvas, viewport, handle, true);
    }
    if (pointer_ && press_.drag == Drag::Line) {
        canvas.line({press_.pixel, *pointer_}, QPen(look.theme.accent, 2));
    } else if (pointer_ && press_.drag == Drag::None && !viewport.camera &&
               canvas.shows(*pointer_)) {
        drawReadout(canvas, *pointer_, readoutAt(*pointer_, *painter_.plot(), viewport));
    }
}

void FigureView::changeEvent(QEvent* event) {
    stillIsStale_ = stillIsStale_ || event->type() == QEvent::PaletteChange;
    QWidget::changeEvent(event);
}

FigureView::Press FigureView::pressAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    const layout::Plot* plot = painter_.plot();
    Press press{.pixel = pixel, .viewport = painter_.viewport(), .zoom = look().zoom};
    if (!plot) {
        return press;
    }
    const bool turns = isTurnable(*plot) && !modifiers.testFlag(Qt::ShiftModifier);
    const bool drawsLine = view_.actionAwaitingLine() && plot->space == Space::Plane;
    press.drag = drawsLine ? Drag::Line : turns ? Drag::Turn : Drag::Pan;
    double nearest = press.viewport.area.contains(pixel) && !drawsLine ? grabReach : -1;
    const auto grabs = [&](Drag drag, Along axis, double value) {
        const double distance =
            std::abs(press.viewport.along(axis).toPixel(value) - pixelAlong(axis, pixel));
        // Of two things in one place, the later wins: a handle over the cursor.
        const bool isNearest = distance <= nearest + 0.5;
        if (isNearest) {
            nearest = distance;
            press.drag = drag;
        }
        return isNearest;
    };
    if (showsTime()) {
        grabs(Drag::SecondCursor, Along::X, view_.secondCursor().value_or(missing));
        grabs(Drag::Cursor, Along::X, view_.placedCursor().value_or(missing));
    }
    for (const layout::Handle& handle : plot->handles) {
        if (grabs(Drag::Handle, handle.axis, handle.value)) {
            press.handle = handle;
        }
    }
    return press;
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    refreshStill();
    if (event->button() == Qt::LeftButton) {
        press_ = pressAt(event->position(), event->modifiers());
        press_.gesture = newGesture();
    } else if (const auto key = keyNear(painter_.hits(), event->position()); !key.empty()) {
        view_.select(key, false);
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (press_.drag == Drag::None) {
        showPointerShape(*pointer_);
    } else if (press_.hasMoved || (*pointer_ - press_.pixel).manhattanLength() > 2) {
        press_.hasMoved = true;
        dragTo(*pointer_);
    }
    update();
}

void FigureView::dragTo(QPointF pixel) {
    constexpr double radiansPerPixel = 0.01;
    constexpr double steepestPitch = 1.57;
    const QPointF moved = pixel - press_.pixel;
    Zoom zoom = press_.zoom;
    switch (press_.drag) {
        case Drag::Pan:
            zoom.x = press_.viewport.x.panned(moved.x());
            if (!showsTime() || zoom.y) {
                zoom.y = press_.viewport.y.panned(moved.y());
            }
            view_.setZoom(painter_.figure(), zoom);
            break;
        case Drag::Turn:
            zoom.yaw -= moved.x() * radiansPerPixel;
            zoom.pitch = std::clamp(zoom.pitch + (moved.y() * radiansPerPixel), -steepestPitch,
                                    steepestPitch);
            view_.setZoom(painter_.figure(), zoom);
            break;
        case Drag::Cursor:
            view_.setCursor(painter_.viewport().x.toValue(pixel.x()));
            break;
        case Drag::SecondCursor:
            view_.setSecondCursor(painter_.viewport().x.toValue(pixel.x()));
            break;
        case Drag::Handle: {
            const layout::Handle& handle = press_.handle;
            const double value =
                roundedValueAt(press_.viewport.along(handle.axis), pixelAlong(handle.axis, pixel));
            emit view_.edited({.label = tr("Drag %1").arg(shown(handle.label)),
                               .apply = [drag = handle.drag,
                                         value](Settings& settings) { drag(settings, value); },
                               .gesture = press_.gesture});
            break;
        }
        default:
            break;
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Press press = std::exchange(press_, {});
    if (press.gesture != 0 && !press.hasMoved) {
        click(event->position(), event->modifiers());
    } else if (press.drag == Drag::Handle) {
        emit view_.gestureEnded();
    } else if (const auto action = view_.actionAwaitingLine(); action && press.drag == Drag::Line) {
        view_.awaitLineFor(std::nullopt);
        view_.perform(*action, {.from = pointAt(press.viewport, press.pixel),
                                .to = pointAt(press.viewport, event->position())});
    }
    update();
}

void FigureView::click(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    const double time = roundedValueAt(painter_.viewport().x, pixel.x());
    if (showsTime() && modifiers.testFlag(Qt::ShiftModifier)) {
        view_.setSecondCursor(time);
        return;
    }
    if (showsTime()) {
        view_.setCursor(time);
    }
    const std::vector<Hit> hits = painter_.hits();
    if (const layout::Key key = keyNear(hits, pixel); !key.empty()) {
        // A click on a bar has chosen its own time, at which the user may want to split it.
        const auto isBarHere = [&](const Hit& hit) {
            return hit.key == key && hit.rect.contains(pixel);
        };
        view_.select(key, !showsTime() || std::ranges::none_of(hits, isBarHere));
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (painter_.plot()) {
        view_.setZoom(painter_.figure(), {});
    }
}

void FigureView::wheelEvent(QWheelEvent* event) {
    if (!painter_.plot() || !painter_.viewport().area.contains(event->position())) {
        event->ignore();  // Beside the plot, the wheel scrolls the page.
        return;
    }
    constexpr double eighthsPerNotch = 120;
    zoomAt(event->position(), std::pow(zoomPerNotch, event->angleDelta().y() / eighthsPerNotch),
           event->modifiers().testFlag(Qt::ControlModifier));
}

void FigureView::zoomAt(QPointF pixel, double factor, bool alongY) {
    refreshStill();
    const bool alongBoth = painter_.plot()->space != Space::Graph;
    Zoom zoom = look().zoom;
    if (alongBoth || !alongY) {
        zoom.x = painter_.viewport().x.zoomed(pixel.x(), factor);
    }
    if (alongBoth || alongY) {
        zoom.y = painter_.viewport().y.zoomed(pixel.y(), factor);
    }
    view_.setZoom(painter_.figure(), zoom);
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    constexpr double pixelsPerKey = 30;
    const std::map<int, QPointF> arrows{{Qt::Key_Left, {1, 0}},
                                        {Qt::Key_Right, {-1, 0}},
                                        {Qt::Key_Up, {0, 1}},
                                        {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (painter_.plot() && (key == Qt::Key_Plus || key == Qt::Key_Minus)) {
        zoomAt(painter_.viewport().area.center(),
               key == Qt::Key_Plus ? zoomPerNotch : 1 / zoomPerNotch, false);
    } else if (painter_.plot() && arrows.contains(key) && press_.drag == Drag::None) {
        refreshStill();
        press_ = {.drag = isTurnable(*painter_.plot()) ? Drag::Turn : Drag::Pan,
                  .viewport = painter_.viewport(),
                  .zoom = look().zoom};
        dragTo(arrows.at(key) * pixelsPerKey);
        press_ = {};
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void FigureView::showPointerShape(QPointF pixel) {
    const Press would = pressAt(pixel, {});
    if (would.drag == Drag::Line) {
        setCursor(Qt::CrossCursor);
    } else if (would.drag == Drag::Handle || would.drag == Drag::Cursor ||
               would.drag == Drag::SecondCursor) {
        const bool movesUp = would.drag == Drag::Handle && would.handle.axis == Along::Y;
        setCursor(movesUp ? Qt::SplitVCursor : Qt::SplitHCursor);
    } else if (!keyNear(painter_.hits(), pixel).empty()) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setCursor(would.drag == Drag::Turn ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
}

}  // namespace tactus::widgets

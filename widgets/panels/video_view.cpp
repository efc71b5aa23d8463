#include "widgets/panels/video_view.h"

#include "widgets/plot/figure_painter.h"
#include "widgets/plot/mark_layers.h"

namespace tactus::widgets {

VideoView::VideoView(QWidget* parent) : QWidget(parent) {
    setMinimumSize(64, 48);
}

void VideoView::showFrame(QImage frame, double pixelAspect, std::vector<layout::Shape> overlay) {
    frame_ = std::move(frame);
    pixelAspect_ = pixelAspect;
    overlay_ = std::move(overlay);
    update();
}

void VideoView::showMessage(const QString& message) {
    message_ = message;
    showFrame({}, 1, {});
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::dark();
    const Keys none;
    QPainter painter(this);
    painter.setFont(figureFont());
    painter.fillRect(rect(), theme.paper);
    if (frame_.isNull()) {
        painter.setPen(theme.faintInk);
        painter.drawText(rect().adjusted(6, 6, -6, -6), Qt::AlignCenter | Qt::TextWordWrap,
                         message_);
    } else {
        QRectF area(QPointF(), QSizeF(frame_.width() * pixelAspect_, frame_.height())
                                   .scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(QRectF(rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, frame_);
        const Viewport viewport{
            .area = area,
            .x = Scale({0, double(frame_.width())}, {area.left(), area.right()}, false),
            .y = Scale({0, double(frame_.height())}, {area.top(), area.bottom()}, false)};
        Canvas picture(painter, area, theme, none);
        drawShapes(picture, viewport, overlay_);
    }
    Canvas(painter, rect(), theme, none).label({0, 1}, accessibleName(), theme.ink);
}

}  // namespace tactus::widgets

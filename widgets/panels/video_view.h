#pragma once

#include <QImage>
#include <QWidget>

#include "analysis/layout/figure.h"

namespace tactus::widgets {

/// One frame of a video, with shapes drawn over it.
class VideoView : public QWidget {
    Q_OBJECT

public:
    explicit VideoView(QWidget* parent = nullptr);

    /// The overlay is in the pixels of `frame`, with y down.
    void showFrame(QImage frame, double pixelAspect, std::vector<layout::Shape> overlay);
    /// In place of a frame.
    void showMessage(const QString& message);
    [[nodiscard]] const QImage& frame() const { return frame_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage frame_;
    double pixelAspect_ = 1;
    std::vector<layout::Shape> overlay_;
    QString message_;
};

}  // namespace tactus::widgets

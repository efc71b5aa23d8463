#pragma once

#include <QPixmap>
#include <QWidget>

#include "widgets/figure/shared_view.h"

namespace tactus::widgets {

/// One figure on screen. It turns the mouse and keys into changes of the SharedView.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView(SharedView& view, QWidget* parent);

    void place(const Placement& placement);
    [[nodiscard]] const FigurePainter& figurePainter() const { return painter_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Drag : char { None, Pan, Turn, Cursor, SecondCursor, Handle, Line };

    /// What was pressed, and how things stood then.
    struct Press {
        Drag drag = Drag::None;
        QPointF pixel;
        Viewport viewport;
        Zoom zoom;
        layout::Handle handle;
        int gesture = 0;
        bool hasMoved = false;
    };

    [[nodiscard]] Look look() const;
    [[nodiscard]] bool showsTime() const;
    [[nodiscard]] Press pressAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    void refreshStill();
    void paintOverlays(QPainter& painter, const Look& look);
    void dragTo(QPointF pixel);
    void click(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void zoomAt(QPointF pixel, double factor, bool alongY);
    void showPointerShape(QPointF pixel);

    SharedView& view_;
    FigurePainter painter_;
    QPixmap still_;
    bool stillIsStale_ = true;
    Look stillLook_;
    Press press_;
    std::optional<QPointF> pointer_;
};

}  // namespace tactus::widgets

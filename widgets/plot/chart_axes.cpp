#include "widgets/plot/chart_axes.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLocale>
#include <QLogValueAxis>
#include <QPainter>
#include <QValueAxis>

namespace tactus::widgets {
namespace {

constexpr double pixelsPerTickOnX = 64;
constexpr double pixelsPerTickOnY = 28;

QString numberFormat(Range values, double step) {
    constexpr double longestPlain = 1e10;
    constexpr int mostDecimals = 7;
    const double largest = std::max(std::abs(values.from), std::abs(values.to));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    if (largest < longestPlain && (decimals <= mostDecimals || largest > 1e-3)) {
        return QString("%.%1f").arg(decimals);
    }
    return QString("%.%1g").arg(std::ceil(std::log10(largest / step)) + 1);
}

void setTicks(QValueAxis& axis, Range values, double tickCount) {
    const double step = roundStep(values.length() / std::max(tickCount, 4.0));
    // Qt Charts lays out each intermediate state, where a fine step on a wide range would hang it.
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(values.from, values.to);
    axis.setTickInterval(step);
    if (const QString format = numberFormat(values, step); format != axis.labelFormat()) {
        axis.setLabelFormat(format);
    }
}

QAbstractAxis* newAxis(bool logarithmic) {
    if (logarithmic) {
        auto* axis = new QLogValueAxis;
        axis->setLabelFormat("%.6g");
        return axis;
    }
    auto* axis = new QValueAxis;
    axis->setTickInterval(1);
    axis->setTickType(QValueAxis::TicksDynamic);
    return axis;
}

}  // namespace

struct ChartAxes::Chart {
    QGraphicsScene scene;
    QChart* chart = new QChart;
    QAbstractAxis* x = nullptr;
    QAbstractAxis* y = nullptr;
    QMarginsF roomForNumbers;

    /// QChart::setPlotArea() of Qt 6.4 leaves the axes where they were. So the chart is placed
    /// round the area instead, with the room that it turns out to need for its numbers.
    void fitPlotAreaTo(const QRectF& area) {
        constexpr int mostAttempts = 3;
        for (int attempt = 0; attempt < mostAttempts; ++attempt) {
            chart->setGeometry(area + roomForNumbers);
            chart->layout()->activate();
            const QRectF inner = chart->plotArea();
            if (chart->mapRectToScene(inner) == area) {
                return;
            }
            roomForNumbers = {inner.left(), inner.top(), chart->size().width() - inner.right(),
                              chart->size().height() - inner.bottom()};
        }
    }

    void update(QAbstractAxis*& axis, Qt::Alignment side, const Scale& scale,
                double tickCount) const {
        if (!axis || scale.isLogarithmic() != (axis->type() == QAbstractAxis::AxisTypeLogValue)) {
            if (axis) {
                chart->removeAxis(axis);
                delete axis;
            }
            axis = newAxis(scale.isLogarithmic());
            axis->setTruncateLabels(false);
            chart->addAxis(axis, side);
        }
        axis->setReverse(side == Qt::AlignLeft && !scale.isReversed());
        if (auto* linear = qobject_cast<QValueAxis*>(axis)) {
            setTicks(*linear, scale.values(), tickCount);
        } else {
            axis->setRange(scale.values().from, scale.values().to);
        }
    }
};

ChartAxes::ChartAxes() : chart_(std::make_unique<Chart>()) {
    chart_->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    chart_->scene.addItem(chart_->chart);
    chart_->chart->legend()->hide();
    chart_->chart->setMinimumSize(1, 1);
    chart_->chart->setBackgroundVisible(false);
    chart_->chart->setMargins({});
    chart_->chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->chart->setLocalizeNumbers(true);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    chart_->chart->setLocale(locale);
}

ChartAxes::~ChartAxes() = default;

void ChartAxes::paint(QPainter& painter, const QRectF& frame, const Viewport& viewport,
                      Numbers numbers, const Theme& theme) {
    const QRectF& area = viewport.area;
    chart_->update(chart_->x, Qt::AlignBottom, viewport.x, area.width() / pixelsPerTickOnX);
    chart_->update(chart_->y, Qt::AlignLeft, viewport.y, area.height() / pixelsPerTickOnY);
    chart_->x->setLabelsVisible(numbers.onX);
    chart_->y->setVisible(numbers.onY);
    for (QAbstractAxis* axis : {chart_->x, chart_->y}) {
        axis->setLabelsFont(painter.font());
        axis->setLabelsBrush(theme.faintInk);
        axis->setLinePen(QPen(blend(theme.faintInk, theme.paper, 0.5), 1));
        axis->setGridLinePen(QPen(theme.grid, 1));
    }
    chart_->fitPlotAreaTo(area);
    chart_->scene.render(&painter, frame, frame);
}

}  // namespace tactus::widgets

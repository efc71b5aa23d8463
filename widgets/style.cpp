#include "widgets/style.h"

#include <QHeaderView>
#include <QStyleOption>
#include <QTableView>

#include "widgets/theme.h"

namespace tactus::widgets {

int WorkbenchStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                                const QWidget* widget) const {
    // Keeps a number from running into the words of the next column.
    constexpr int cellMargin = 6;
    if (metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget)) {
        return cellMargin - 1;
    }
    const auto* header = qobject_cast<const QHeaderView*>(widget);
    return metric == PM_HeaderMargin && header && header->orientation() == Qt::Horizontal
               ? cellMargin - 1
               : QProxyStyle::pixelMetric(metric, option, widget);
}

void WorkbenchStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element != PE_IndicatorCheckBox || !button || !Theme::current().isDark) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    // Fusion outlines a box with a darker shade of the window, which cannot be seen on a dark one.
    QStyleOptionButton outlined = *button;
    outlined.palette.setColor(QPalette::Window, Theme::dark().faintInk);
    QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
}

QIcon WorkbenchStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                                   const QWidget* widget) const {
    // Looking for it among the desktop's icon themes holds up the first document by 10 ms.
    return icon == SP_LineEditClearButton ? themedIcon("close")
                                          : QProxyStyle::standardIcon(icon, option, widget);
}

}  // namespace tactus::widgets

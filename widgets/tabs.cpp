#include "widgets/tabs.h"

#include <QTabBar>

#include "widgets/plain_text.h"

namespace tactus::widgets {

QTabBar* newTabBar(const QString& accessibleName, QWidget* parent) {
    auto* bar = new QTabBar(parent);
    bar->setAutoHide(true);
    bar->setExpanding(false);
    bar->setDocumentMode(true);
    bar->setDrawBase(false);
    bar->setAccessibleName(accessibleName);
    return bar;
}

void setTabs(QTabBar& bar, const QStringList& titles, int current) {
    const QSignalBlocker quiet(bar);
    while (bar.count() > titles.size()) {
        bar.removeTab(bar.count() - 1);
    }
    for (int i = 0; i < titles.size(); ++i) {
        const QString title = withoutMnemonics(titles[i]);
        if (i == bar.count()) {
            bar.addTab(title);
        } else if (bar.tabText(i) != title) {
            bar.setTabText(i, title);
        }
    }
    bar.setCurrentIndex(current >= 0 && current < bar.count() ? current : 0);
}

}  // namespace tactus::widgets

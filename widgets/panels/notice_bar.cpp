#include "widgets/panels/notice_bar.h"

#include <QAccessible>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/plain_text.h"
#include "widgets/theme.h"

namespace tactus::widgets {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void NoticeBar::post(const Notice& notice) {
    dismiss(notice.id);
    auto* strip = new QWidget(this);
    strip->setObjectName(notice.id);
    strip->setAutoFillBackground(true);
    QPalette tinted;
    tinted.setColor(QPalette::Window,
                    withAlpha(Theme::current().colour(notice.isFailure ? layout::Colour::Red
                                                                       : layout::Colour::Sky),
                              0.2));
    strip->setPalette(tinted);

    auto* icon = new QLabel;
    icon->setPixmap(themedIcon(notice.isFailure ? "warning" : "info")
                        .pixmap(QSize(18, 18), devicePixelRatio()));
    QLabel* words = plainLabel(notice.text);
    words->setObjectName("notice");
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(icon);
    row->addWidget(words, 1);
    for (const Notice::Remedy& remedy : notice.remedies) {
        auto* button = new QPushButton(remedy.label);
        connect(
            button, &QPushButton::clicked, this,
            [this, id = notice.id, apply = remedy.apply] {
                dismiss(id);
                apply();
            },
            Qt::QueuedConnection);
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, id = notice.id] { dismiss(id); });
    row->addWidget(close);
    layout()->addWidget(strip);
    showNewest();

    strip->setAccessibleName(notice.text);
    QAccessibleEvent alert(strip, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::dismiss(const QString& id) {
    if (auto* strip = findChild<QWidget*>(id, Qt::FindDirectChildrenOnly)) {
        layout()->removeWidget(strip);
        strip->setParent(nullptr);
        strip->deleteLater();
        showNewest();
    }
}

void NoticeBar::showNewest() {
    constexpr int mostShown = 4;
    for (int i = 0; i < layout()->count(); ++i) {
        layout()->itemAt(i)->widget()->setVisible(i >= layout()->count() - mostShown);
    }
}

}  // namespace tactus::widgets

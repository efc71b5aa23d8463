#include "widgets/panels/start_page.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

#include "widgets/plain_text.h"
#include "widgets/theme.h"

namespace tactus::widgets {
namespace {

QLabel* headline(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* remark(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton* buttonFor(const StartPage::Link& link) {
    auto* button = new QToolButton;
    button->setObjectName(link.id);
    button->setText(withoutMnemonics(link.title));
    button->setIcon(themedIcon("go"));
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(plainToolTip(link.description));
    button->setAutoRaise(true);
    button->setCursor(Qt::PointingHandCursor);
    QObject::connect(button, &QToolButton::clicked, button, link.open, Qt::QueuedConnection);
    return button;
}

QWidget* cardFor(const StartPage::Card& card) {
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    auto* title = new QToolButton;
    title->setIcon(themedIcon(card.icon));
    title->setIconSize({26, 26});
    title->setAutoRaise(true);
    title->setFocusPolicy(Qt::NoFocus);
    title->setAttribute(Qt::WA_TransparentForMouseEvents);
    title->setAccessibleName(card.title);

    auto* top = new QHBoxLayout;
    top->addWidget(title);
    top->addWidget(headline(card.title, 1.15), 1);
    auto* column = new QVBoxLayout(frame);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(remark(card.summary));
    column->addSpacing(4);
    for (const StartPage::Link& link : card.links) {
        column->addWidget(buttonFor(link));
    }
    column->addStretch();
    return frame;
}

}  // namespace

StartPage::StartPage(QAction* open, const std::vector<Card>& examples, QWidget* parent)
    : QScrollArea(parent), recent_(new QWidget) {
    constexpr int cardsInRow = 4;
    constexpr int widestContent = 1200;
    auto* openButton = new QPushButton(themedIcon("open"), tr("Open files…"));
    connect(openButton, &QPushButton::clicked, open, &QAction::trigger);
    auto* welcome = new QVBoxLayout;
    welcome->addWidget(headline("Tactus", 2.2));
    welcome->addWidget(plainLabel(tr("When did things touch, and what does that tell us?")));
    welcome->addWidget(remark(
        tr("Drop trajectories, motion capture, or recordings of one event on this window.")));
    welcome->addWidget(openButton, 0, Qt::AlignLeft);
    welcome->addStretch();
    new QVBoxLayout(recent_);
    recent_->layout()->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->addLayout(welcome, 1);
    top->addWidget(recent_, 0, Qt::AlignTop);

    auto* cards = new QGridLayout;
    cards->setSpacing(10);
    for (int i = 0; i < std::ssize(examples); ++i) {
        cards->addWidget(cardFor(examples[i]), i / cardsInRow, i % cardsInRow);
        cards->setColumnStretch(i % cardsInRow, 1);
    }
    auto* content = new QWidget;
    content->setMaximumWidth(widestContent);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(28, 18, 28, 18);
    column->addLayout(top);
    column->addSpacing(8);
    column->addWidget(headline(tr("Synthetic examples"), 1.15));
    column->addLayout(cards);
    column->addStretch(1);

    setWidget(content);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void StartPage::setRecentFiles(const std::vector<Link>& files) {
    for (QWidget* earlier : recent_->findChildren<QWidget*>()) {
        earlier->hide();
        earlier->deleteLater();
    }
    if (!files.empty()) {
        recent_->layout()->addWidget(headline(tr("Recent"), 1.15));
    }
    for (const Link& file : files) {
        recent_->layout()->addWidget(buttonFor(file));
    }
}

}  // namespace tactus::widgets

#include "app/window/playback_controls.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>

#include "app/window/main_window.h"
#include "widgets/language.h"

namespace tactus::app {

PlaybackControls::PlaybackControls(MainWindow& window)
    : window_(window),
      scrubber_(new QSlider(Qt::Horizontal)),
      speed_(new QComboBox),
      sound_(new QComboBox) {
    constexpr int scrubberSteps = 10'000;
    scrubber_->setMaximum(scrubberSteps);
    scrubber_->setPageStep(scrubberSteps / 20);
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Time cursor"));
    speed_->setAccessibleName(tr("Playback speed"));
    sound_->setAccessibleName(tr("Listen to"));
    sound_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const double speed : {0.01, 0.1, 0.25, 0.5, 1.0, 2.0}) {
        speed_->addItem(widgets::shown(Text::number(speed)) + "×", speed);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{scrubber_, speed_, sound_}) {
        control->setToolTip(control->accessibleName());
        control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control);
    }
    connect(&window, &MainWindow::documentViewChanged, this, &PlaybackControls::followDocumentView);
}

void PlaybackControls::followDocumentView() {
    DocumentView* shownView = window_.documentView();
    showSounds();
    if (!shownView) {
        return;
    }
    widgets::SharedView& view = shownView->document().view();
    Player& player = shownView->player();
    player.setSpeed(speed_->currentData().toDouble());
    sound_->setCurrentIndex(0);
    connect(&view, &widgets::SharedView::presented, shownView, [this] { showSounds(); });
    connect(&view, &widgets::SharedView::cursorMoved, shownView, [this] { showCursor(); });
    connect(speed_, &QComboBox::activated, &player,
            [&] { player.setSpeed(speed_->currentData().toDouble()); });
    connect(sound_, &QComboBox::activated, &player, &Player::setSound);
    connect(scrubber_, &QSlider::valueChanged, shownView, [&](int position) {
        const Range time = view.presentation()->time();
        view.moveCursorInView(time.from + (time.length() * position / scrubber_->maximum()));
    });
    connect(&player, &Player::playingChanged, this, [this](bool isPlaying) {
        window_.findChild<QAction*>("play")->setIcon(
            widgets::themedIcon(isPlaying ? "pause" : "play"));
    });
}

void PlaybackControls::showSounds() {
    const widgets::SharedView* view =
        window_.documentView() ? &window_.documentView()->document().view() : nullptr;
    const bool hasTime = view && view->hasTime();
    const int chosen = qMax(0, sound_->currentIndex());
    sound_->clear();
    for (std::size_t i = 0; hasTime && i < view->presentation()->layout().sounds.size(); ++i) {
        sound_->addItem(widgets::shown(view->presentation()->layout().sounds[i].title));
    }
    sound_->setCurrentIndex(chosen < sound_->count() ? chosen : 0);
    sound_->setVisible(sound_->count() > 0);
    setEnabled(hasTime);
    showCursor();
}

void PlaybackControls::showCursor() {
    const QSignalBlocker quiet(scrubber_);
    double share = 0;
    if (isEnabled()) {
        const widgets::SharedView& view = window_.documentView()->document().view();
        const Range time = view.presentation()->time();
        share = time.length() > 0 ? (view.cursor() - time.from) / time.length() : 0;
    }
    scrubber_->setValue(qRound(share * scrubber_->maximum()));
}

}  // namespace tactus::app

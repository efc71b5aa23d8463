#include "app/window/player.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace tactus::app {

Player::Player(widgets::SharedView& view, Jobs& jobs) : view_(view), jobs_(jobs) {
    constexpr int frameMilliseconds = 16;
    ticks_.setInterval(frameMilliseconds);
    ticks_.setTimerType(Qt::PreciseTimer);
    connect(&ticks_, &QTimer::timeout, this, &Player::tick);
}

Player::~Player() = default;

void Player::play() {
    if (!view_.hasTime()) {
        return;
    }
    if (view_.cursor() >= view_.presentation()->time().to) {
        view_.moveCursorInView(view_.presentation()->time().from);
    }
    ticks_.start();
    restart();
    emit playingChanged(true);
}

void Player::stop() {
    ticks_.stop();
    sink_.reset();
    emit playingChanged(false);
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    restart();
}

void Player::setSound(int index) {
    soundIndex_ = index;
    restart();
}

void Player::restart() {
    sink_.reset();
    if (!isPlaying() || !view_.hasTime()) {
        return;
    }
    startTime_ = shownTime_ = view_.cursor();
    const auto& sounds = view_.presentation()->layout().sounds;
    if (speed_ == 1 && soundIndex_ >= 0 && soundIndex_ < std::ssize(sounds)) {
        sound_ = sounds[soundIndex_];
        startSound();
    }
    clock_.start();
}

void Player::startSound() {
    QAudioFormat format;
    format.setSampleRate(sound_.rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !device.isNull()) {
        sink_ = std::make_unique<QAudioSink>(device, format);
        speaker_ = sink_->start();
    }
    if (!sink_ || !speaker_) {
        sink_.reset();
        emit soundFailed(tr("No sound output could be opened, so this plays in silence."));
    }
    queued_.clear();
    secondsFetched_ = 0;
    isFetching_ = false;
}

void Player::feedSound() {
    constexpr qsizetype bytesPerSample = sizeof(float);
    const qsizetype room = sink_->bytesFree() / bytesPerSample * bytesPerSample;
    queued_.remove(0, std::max<qint64>(0, speaker_->write(queued_.left(room))));
    if (isFetching_ || queued_.size() > sound_.rate * bytesPerSample) {
        return;
    }
    isFetching_ = true;
    const double from = startTime_ + secondsFetched_++;
    const auto work = [this, sound = sound_, from](const Progress& progress) {
        return [this, samples = sound.samples({from, from + 1}, progress)] {
            queued_.append(reinterpret_cast<const char*>(samples.data()),
                           std::ssize(samples) * bytesPerSample);
            isFetching_ = false;
        };
    };
    jobs_.start(
        {.receiver = sink_.get(), .work = work, .failed = [this](const Failure&) { stop(); }});
}

void Player::tick() {
    if (!view_.hasTime() || view_.cursor() >= view_.presentation()->time().to) {
        stop();
        return;
    }
    if (view_.cursor() != shownTime_) {
        restart();  // The user has moved the cursor.
    }
    // This only paces the picture of a file that has no clock; no result depends on it.
    constexpr double framesShownPerSecond = 30;
    const double pace =
        speed_ * (view_.presentation()->layout().inFrames ? framesShownPerSecond : 1);
    const double seconds =
        1e-6 * static_cast<double>(sink_ ? sink_->processedUSecs() : clock_.nsecsElapsed() / 1000);
    if (sink_) {
        feedSound();
    }
    view_.moveCursorInView(startTime_ + (pace * seconds));
    shownTime_ = view_.cursor();
}

}  // namespace tactus::app

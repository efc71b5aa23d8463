#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <memory>

#include "app/workspace/jobs.h"
#include "widgets/figure/shared_view.h"

class QAudioSink;
class QIODevice;

namespace tactus::app {

/// Runs the time cursor, with one of the layout's sounds where there are any.
class Player : public QObject {
    Q_OBJECT

public:
    Player(widgets::SharedView& view, Jobs& jobs);
    ~Player() override;

    [[nodiscard]] bool isPlaying() const { return ticks_.isActive(); }
    void play();
    void stop();
    /// Sound plays only at speed 1.
    void setSpeed(double speed);
    void setSound(int index);

signals:
    void playingChanged(bool isPlaying);
    void soundFailed(const QString& reason);

private:
    void restart();
    void startSound();
    void feedSound();
    void tick();

    widgets::SharedView& view_;
    Jobs& jobs_;
    QTimer ticks_;
    QElapsedTimer clock_;
    double speed_ = 1;
    int soundIndex_ = 0;
    double startTime_ = 0;
    double shownTime_ = 0;

    layout::Sound sound_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* speaker_ = nullptr;
    QByteArray queued_;
    int secondsFetched_ = 0;
    bool isFetching_ = false;
};

}  // namespace tactus::app

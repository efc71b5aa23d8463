#pragma once

#include <QWidget>

class QComboBox;
class QSlider;

namespace tactus::app {

class MainWindow;

/// Beside Play in the toolbar: a slider that scrubs, the speed, and what to listen to.
class PlaybackControls : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackControls(MainWindow& window);

private:
    void followDocumentView();
    void showSounds();
    void showCursor();

    MainWindow& window_;
    QSlider* scrubber_;
    QComboBox* speed_;
    QComboBox* sound_;
};

}  // namespace tactus::app

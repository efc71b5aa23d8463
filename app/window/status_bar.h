#pragma once

#include <QStatusBar>

#include "app/workspace/workspace.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace tactus::app {

/// What the input is, where the cursors are, and what is running.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void followCurrent();
    void showView();
    void showJobs(bool hasLasted);

    Workspace& workspace_;
    QLabel* input_;
    QLabel* cursors_;
    QLabel* activity_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer polling_;
};

}  // namespace tactus::app

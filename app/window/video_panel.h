#pragma once

#include <QWidget>

#include "app/workspace/jobs.h"
#include "widgets/figure/shared_view.h"

namespace tactus::app {

/// The layout's videos, each at the time cursor. It hides itself when there are none.
class VideoPanel : public QWidget {
    Q_OBJECT

public:
    VideoPanel(widgets::SharedView& view, Jobs& jobs, QWidget* parent);

private:
    class Feed;

    void showVideos();

    widgets::SharedView& view_;
    Jobs& jobs_;
    std::vector<Feed*> feeds_;
};

}  // namespace tactus::app

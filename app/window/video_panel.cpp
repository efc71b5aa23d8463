#include "app/window/video_panel.h"

#include <QGridLayout>
#include <cmath>

#include "io/media/video_reader.h"
#include "widgets/language.h"
#include "widgets/panels/video_view.h"

namespace tactus::app {
namespace {

QImage uprightImageOf(const io::VideoFrame& frame) {
    const QImage borrowed(reinterpret_cast<const uchar*>(frame.pixels->data()), frame.width,
                          frame.height, QImage::Format_RGB32);
    return frame.rotation == 0 ? borrowed.copy()
                               : borrowed.transformed(QTransform().rotate(frame.rotation));
}

}  // namespace

/// One video. It decodes one frame at a time, and then the latest one asked for.
class VideoPanel::Feed : public widgets::VideoView {
public:
    Feed(widgets::SharedView& view, Jobs& jobs) : view_(view), jobs_(jobs) {
        connect(&view, &widgets::SharedView::cursorMoved, this, &Feed::follow);
    }

    void setVideo(const layout::Video& video) {
        if (video.file != video_.file) {
            reader_ = std::make_shared<std::optional<io::VideoReader>>();
        }
        video_ = video;
        setAccessibleName(widgets::shown(video.title));
        follow();
    }

private:
    void follow() {
        isBehind_ = std::exchange(isDecoding_, true);
        if (isBehind_) {
            return;
        }
        const auto work = [this, video = video_, reader = reader_,
                           cursor = view_.cursor()](const Progress& progress) -> Job::Landing {
            if (!*reader) {
                reader->emplace(video.file);
            }
            const double time = video.clock(cursor);
            constexpr double slackSeconds = 0.1;
            if (!(time > -slackSeconds) ||
                time > (*reader)->info().duration.value_or(time) + slackSeconds) {
                return [this] { fail(VideoPanel::tr("Not recording at this time")); };
            }
            const io::VideoFrame frame = (*reader)->frameAt(time, progress);
            const double aspect =
                frame.rotation % 180 == 0 ? frame.pixelAspect : 1 / frame.pixelAspect;
            return
                [this, image = uprightImageOf(frame), aspect,
                 overlay = video.overlay ? video.overlay(cursor) : std::vector<layout::Shape>()] {
                    showFrame(image, aspect, overlay);
                    goOn();
                };
        };
        jobs_.start({.receiver = this, .work = work, .failed = [this](const Failure& failure) {
                         fail(widgets::shown(failure.text));
                     }});
    }

    void fail(const QString& message) {
        showMessage(message);
        goOn();
    }

    void goOn() {
        isDecoding_ = false;
        if (isBehind_) {
            follow();
        }
    }

    widgets::SharedView& view_;
    Jobs& jobs_;
    layout::Video video_;
    std::shared_ptr<std::optional<io::VideoReader>> reader_;
    bool isDecoding_ = false;
    bool isBehind_ = false;
};

VideoPanel::VideoPanel(widgets::SharedView& view, Jobs& jobs, QWidget* parent)
    : QWidget(parent), view_(view), jobs_(jobs) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    connect(&view, &widgets::SharedView::presented, this, &VideoPanel::showVideos);
    showVideos();
}

void VideoPanel::showVideos() {
    const auto videos =
        view_.presentation() ? view_.presentation()->layout().videos : std::vector<layout::Video>();
    if (videos.size() != feeds_.size()) {
        qDeleteAll(std::exchange(feeds_, {}));
        const int columns = static_cast<int>(std::ceil(std::sqrt(videos.size())));
        for (int i = 0; i < std::ssize(videos); ++i) {
            qobject_cast<QGridLayout*>(layout())->addWidget(
                feeds_.emplace_back(new Feed(view_, jobs_)), i / columns, i % columns);
        }
    }
    for (std::size_t i = 0; i < videos.size(); ++i) {
        feeds_[i]->setVideo(videos[i]);
    }
    setHidden(videos.empty());
}

}  // namespace tactus::app

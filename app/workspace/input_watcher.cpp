#include "app/workspace/input_watcher.h"

#include <QFile>

#include "app/workspace/paths.h"

namespace tactus::app {

InputWatcher::InputWatcher(Document& document, Jobs& jobs)
    : QObject(&document), document_(document), jobs_(jobs) {
    constexpr int quietMilliseconds = 300;
    writingEnds_.setSingleShot(true);
    writingEnds_.setInterval(quietMilliseconds);
    connect(&document, &Document::finished, this, &InputWatcher::watch);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &writingEnds_,
            qOverload<>(&QTimer::start));
    connect(&writingEnds_, &QTimer::timeout, this, &InputWatcher::compare);
}

void InputWatcher::watch() {
    for (const io::FileRecord& input : document_.knownInputs()) {
        const QString file = qtPath(input.path);
        if (!watcher_.files().contains(file) && QFile::exists(file)) {
            watcher_.addPath(file);
        }
    }
}

void InputWatcher::compare() {
    watch();  // Saving by renaming ends the watch on a file.
    jobs_.start(
        {.receiver = this,
         .work = [this, known = document_.knownInputs()](const Progress& progress) -> Job::Landing {
             for (const io::FileRecord& input : known) {
                 if (io::recordOf(input.path, progress) != input) {
                     return [this, input] { emit changedOnDisk(qtPath(input.path.filename())); };
                 }
             }
             return {};
         }});
}

}  // namespace tactus::app

#include "app/workspace/recovery.h"

#include <QDir>
#include <QUuid>

#include "analysis/core/error.h"
#include "app/workspace/paths.h"

namespace tactus::app {

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      file_(userFolder("recovery") /
            (QUuid::createUuid().toString(QUuid::Id128).toStdString() + io::projectExtension)),
      lock_(qtPath(file_) + ".lock") {
    constexpr int delayMilliseconds = 200;
    lock_.tryLock();
    due_.setSingleShot(true);
    due_.setInterval(delayMilliseconds);
    connect(&workspace, &Workspace::savedStateChanged, &due_, qOverload<>(&QTimer::start));
    connect(&due_, &QTimer::timeout, this, &Recovery::keepCopy);
}

Recovery::~Recovery() {
    writing_ = {};
    QFile::remove(qtPath(file_));
}

Paths Recovery::abandonedCopies() {
    Paths copies;
    const QDir folder(qtPath(userFolder("recovery")), QString("*") + io::projectExtension,
                      QDir::Time);
    for (const QFileInfo& copy : folder.entryInfoList()) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);  // Only the death of its process frees it, not its age.
        if (lock.tryLock()) {
            copies.push_back(stdPath(copy.filePath()));
        }
    }
    return copies;
}

void Recovery::keepCopy() {
    writing_ = {};  // Waits for the copy before, which must not land on top of this one.
    if (!workspace_.hasUnsavedWork()) {
        QFile::remove(qtPath(file_));
        return;
    }
    io::Project project = workspace_.project();
    project.recoveryOf = workspace_.projectFile();
    writing_ = std::async(std::launch::async, [file = file_, project] {
        try {
            io::writeProject(file, project);
        } catch (const InputError& error) {
            qWarning("%s", error.what());
        }
    });
}

}  // namespace tactus::app

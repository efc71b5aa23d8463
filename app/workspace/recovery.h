#pragma once

#include <QLockFile>
#include <future>

#include "app/workspace/workspace.h"

namespace tactus::app {

/// Keeps a copy of unsaved work while Tactus runs, and removes it on an orderly exit.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);
    ~Recovery() override;

    /// Copies left by runs that have died, the newest first. Each is a project file.
    static Paths abandonedCopies();

private:
    void keepCopy();

    Workspace& workspace_;
    std::filesystem::path file_;
    QLockFile lock_;
    QTimer due_;
    std::future<void> writing_;
};

}  // namespace tactus::app

#pragma once

#include <QFileSystemWatcher>

#include "app/workspace/document.h"

namespace tactus::app {

/// Tells when the content of a document's input differs from what was analysed.
class InputWatcher : public QObject {
    Q_OBJECT

public:
    /// The document owns the watcher.
    InputWatcher(Document& document, Jobs& jobs);

signals:
    void changedOnDisk(const QString& file);

private:
    void watch();
    void compare();

    Document& document_;
    Jobs& jobs_;
    QFileSystemWatcher watcher_;
    QTimer writingEnds_;
};

}  // namespace tactus::app

#pragma once

#include <QTreeWidget>

#include "app/workspace/workspace.h"

namespace tactus::app {

/// The project's documents, each with its files.
class ProjectList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectList(Workspace& workspace);

private:
    void showDocuments();

    Workspace& workspace_;
    QStringList listed_;
};

}  // namespace tactus::app

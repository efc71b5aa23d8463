#include "app/window/project_list.h"

#include "app/workspace/paths.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"
#include "widgets/theme.h"

namespace tactus::app {
namespace {

QString descriptionOf(const Request& request) {
    QStringList lines{widgets::shown(request.analysis->title)};
    std::ranges::transform(request.files, std::back_inserter(lines), qtPath);
    return lines.join('\n');
}

QTreeWidgetItem* itemFor(const Request& request) {
    auto* item = new QTreeWidgetItem({widgets::shown(request.title())});
    item->setIcon(0, widgets::themedIcon(QString::fromStdString(request.analysis->command)));
    item->setToolTip(0, widgets::plainToolTip(descriptionOf(request)));
    for (const auto& file : request.files.size() > 1 ? request.files : Paths()) {
        (new QTreeWidgetItem(item, {qtPath(file.filename())}))->setFlags(Qt::ItemIsEnabled);
    }
    return item;
}

}  // namespace

ProjectList::ProjectList(Workspace& workspace) : workspace_(workspace) {
    setObjectName("project");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(22);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    connect(&workspace, &Workspace::documentsChanged, this, &ProjectList::showDocuments);
    connect(&workspace, &Workspace::currentChanged, this, &ProjectList::showDocuments);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item) {
            workspace_.setCurrent(workspace_.documents().at(
                indexOfTopLevelItem(item->parent() ? item->parent() : item)));
        }
    });
    showDocuments();
}

void ProjectList::showDocuments() {
    const QSignalBlocker quiet(this);
    const auto& documents = workspace_.documents();
    QStringList descriptions;
    for (const auto& document : documents) {
        descriptions << descriptionOf(document->request());
    }
    if (descriptions != std::exchange(listed_, descriptions)) {
        clear();
        for (const auto& document : documents) {
            addTopLevelItem(itemFor(document->request()));
        }
        expandAll();
    }
    setCurrentItem(topLevelItem(
        static_cast<int>(std::ranges::find(documents, workspace_.current()) - documents.begin())));
}

}  // namespace tactus::app

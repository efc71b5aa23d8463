#include "app/window/main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

#include "app/analyses/registry.h"
#include "app/window/menus.h"
#include "app/window/project_list.h"
#include "app/window/status_bar.h"
#include "app/workspace/paths.h"
#include "widgets/language.h"
#include "widgets/panels/start_page.h"

namespace tactus::app {
namespace {

Paths localFilesIn(const QMimeData& data) {
    Paths files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(stdPath(url.toLocalFile()));
        }
    }
    return files;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, Appearance& appearance)
    : context_{workspace, *new widgets::NoticeBar(this), *this},
      files_(context_),
      exports_(context_),
      documentNotices_(context_),
      pages_(new QStackedWidget),
      stage_(new QWidget) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/tactus.svg"));
    setStatusBar(new StatusBar(workspace));
    new Menus(*this, appearance);

    (new QVBoxLayout(stage_))->setContentsMargins({});
    auto* project = new QSplitter;
    project->addWidget(new ProjectList(workspace));
    project->addWidget(stage_);
    project->setStretchFactor(1, 1);
    project->setSizes({176, 1104});
    pages_->addWidget(newStartPage());
    pages_->addWidget(project);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&context_.notices);
    column->addWidget(pages_, 1);

    connect(&workspace, &Workspace::currentChanged, this, &MainWindow::showCurrent);
    connect(&workspace, &Workspace::savedStateChanged, this, &MainWindow::showTitle);
    connect(&exports_, &ExportCommands::done, this, [this](const QString& message) {
        constexpr int readingMilliseconds = 6000;
        statusBar()->showMessage(message, readingMilliseconds);
    });
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        // The frame's size is not known yet, and on a small screen it would push an edge off.
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    showCurrent();
}

MainWindow::~MainWindow() {
    // Children would otherwise outlive the members that they refer to.
    delete findChild<Menus*>();
    delete documentView_;
}

QWidget* MainWindow::newStartPage() {
    std::vector<widgets::StartPage::Card> cards;
    for (const Analysis& analysis : analyses()) {
        widgets::StartPage::Card card{QString::fromStdString(analysis.command),
                                      widgets::shown(analysis.title),
                                      widgets::shown(analysis.summary),
                                      {}};
        for (const Example& example : analysis.examples) {
            card.links.push_back(
                {QString::fromStdString("example-" + analysis.command + '-' + example.name),
                 widgets::shown(example.title), widgets::shown(example.description),
                 [this, &analysis, &example] { files_.openExample(analysis, example); }});
        }
        if (!card.links.empty()) {
            cards.push_back(std::move(card));
        }
    }
    auto* page = new widgets::StartPage(findChild<QAction*>("open"), cards);
    const auto showRecent = [this, page] {
        constexpr qsizetype mostShown = 4;
        std::vector<widgets::StartPage::Link> links;
        for (const QString& file : FileCommands::recentFiles().mid(0, mostShown)) {
            links.push_back({"recent", QFileInfo(file).fileName(), file,
                             [this, file] { files_.open({stdPath(file)}); }});
        }
        page->setRecentFiles(links);
    };
    connect(&files_, &FileCommands::recentFilesChanged, page, showRecent);
    showRecent();
    return page;
}

void MainWindow::showCurrent() {
    if (DocumentView* former = std::exchange(documentView_, nullptr)) {
        former->player().stop();
        former->document().view().awaitLineFor(std::nullopt);
        former->setParent(nullptr);
        delete former;
    }
    if (const auto& document = context_.workspace.current()) {
        documentView_ = new DocumentView(context_, document);
        stage_->layout()->addWidget(documentView_);
    }
    pages_->setCurrentIndex(documentView_ ? 1 : 0);
    showTitle();
    emit documentViewChanged();
}

void MainWindow::showTitle() {
    const Workspace& workspace = context_.workspace;
    QString name = qtPath(workspace.projectFile().filename());
    if (name.isEmpty() && workspace.current()) {
        name = widgets::shown(workspace.current()->request().title());
    }
    setWindowTitle(name.isEmpty() ? "Tactus[*]" : name + "[*] – Tactus");
    setWindowModified(workspace.hasUnsavedWork());
}

bool MainWindow::postponesForExports(const std::function<void()>& retry) {
    if (exports_.isUnderWay()) {
        connect(&context_.workspace.jobs(), &Jobs::changed, this, retry,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    }
    return exports_.isUnderWay();
}

void MainWindow::askForNewWindow() {
    if (!postponesForExports([this] { askForNewWindow(); })) {
        emit newWindowWanted();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!postponesForExports([this] { close(); }) && files_.mayDiscardWork());
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    files_.open(localFilesIn(*event->mimeData()));
}

}  // namespace tactus::app

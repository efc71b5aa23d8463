#include "app/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

#include "app/analyses/registry.h"
#include "app/window/help.h"
#include "app/window/main_window.h"
#include "app/window/playback_controls.h"
#include "app/workspace/paths.h"
#include "widgets/language.h"
#include "widgets/plain_text.h"

namespace tactus::app {
namespace {

using widgets::shown;

void stepCursor(DocumentView& shownView, int frames) {
    widgets::SharedView& view = shownView.document().view();
    if (view.hasTime()) {
        constexpr double stepsWithoutFrames = 200;
        const double step = view.presentation()->layout().timeStep;
        const double visible = view.visibleTime().value_or(view.presentation()->time()).length();
        view.moveCursorInView(view.cursor() +
                              (frames * (step > 0 ? step : visible / stepsWithoutFrames)));
    }
}

void analyseRange(DocumentView& shownView, const QString& label, std::optional<Range> range) {
    shownView.apply({label, [range](Settings& settings) {
                         settings.set("from", range ? Value(range->from) : Value());
                         settings.set("to", range ? Value(range->to) : Value());
                     }});
}

std::optional<Range> chosenRange(const widgets::SharedView& view) {
    if (const auto second = view.secondCursor()) {
        return Range{std::min(*second, view.cursor()), std::max(*second, view.cursor())};
    }
    return view.visibleTime();
}

/// Keys that are shortcuts, except in the controls that are worked with them.
bool focusNeeds(int key) {
    const auto focusIs = [](const char* kind) {
        return QApplication::focusWidget() && QApplication::focusWidget()->inherits(kind);
    };
    if (key == Qt::Key_Space) {
        return focusIs("QAbstractButton") || focusIs("QComboBox");
    }
    return (key == Qt::Key_Left || key == Qt::Key_Right) &&
           (focusIs("QAbstractSlider") || focusIs("QTabBar"));
}

/// A submenu whose entries are made each time that it opens.
QMenu* addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = parent.addMenu(title);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return menu;
}

void addChoices(QMenu& menu, const QList<std::pair<QString, QString>>& choices,
                const QString& current, const std::function<void(const QString&)>& choose) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [value, label] : choices) {
        QAction* action =
            group->addAction(menu.addAction(label, [choose, chosen = value] { choose(chosen); }));
        action->setObjectName("choose-" + value);
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

}  // namespace

Menus::Menus(MainWindow& window, Appearance& appearance) : QObject(&window), window_(window) {
    addFileMenu();
    addEditMenu();
    addTimeMenu();
    addViewMenu(appearance);
    addHelpMenu();
    addToolBar();
    connect(&window, &MainWindow::documentViewChanged, this, &Menus::followDocumentView);
    window.installEventFilter(this);
}

bool Menus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        focusNeeds(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QObject::eventFilter(watched, event);
}

QAction* Menus::add(QMenu& menu, const Command& command, const std::function<void()>& run) {
    QAction* action = menu.addAction(command.label, this, run);
    action->setObjectName(command.id);
    action->setShortcut(command.shortcut);
    action->setToolTip(action->toolTip() + "  " +
                       command.shortcut.toString(QKeySequence::NativeText));
    if (QFileInfo::exists(QString(":/icons/%1.svg").arg(command.id))) {
        action->setIcon(widgets::themedIcon(command.id));
    }
    return action;
}

QAction* Menus::addForDocument(QMenu& menu, const Command& command,
                               const std::function<void(DocumentView&)>& run) {
    return forDocument_.emplace_back(add(menu, command, [this, run] {
        window_.context().commitTyping();
        run(*window_.documentView());
    }));
}

void Menus::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&File"));
    FileCommands& files = window_.files();
    Workspace& workspace = window_.context().workspace;
    add(menu, {"new", tr("&New project"), QKeySequence::New}, [&] { files.newProject(); });
    add(menu, {"open", tr("&Open…"), QKeySequence::Open},
        [&] { files.open(window_.context().askForFiles(tr("Open"))); });
    addLiveMenu(menu, tr("Open &recent"), [&](QMenu& recent) {
        for (const QString& file : FileCommands::recentFiles()) {
            recent.addAction(widgets::withoutMnemonics(file),
                             [&files, file] { files.open({stdPath(file)}); });
        }
    });
    addLiveMenu(menu, tr("Open a synthetic e&xample"), [&](QMenu& examples) {
        for (const Analysis& analysis : analyses()) {
            for (const Example& example : analysis.examples) {
                examples.addAction(shown(analysis.title) + ": " + shown(example.title),
                                   [&] { files.openExample(analysis, example); });
            }
        }
    });
    addForDocument(menu, {"import", tr("&Import preview…"), tr("Ctrl+I")},
                   [this](auto&) { window_.documentNotices().editImport(); });
    forDocument_ << addLiveMenu(menu, tr("&Files of this item"), [&](QMenu& entries) {
                        files.fillItemFilesMenu(entries);
                    })->menuAction();
    addForDocument(menu, {"reload", tr("Re&load"), tr("F5")},
                   [](DocumentView& view) { view.document().reload(); });
    menu.addSeparator();
    addForDocument(menu, {"save", tr("&Save project"), QKeySequence::Save},
                   [&](auto&) { files.save(); });
    addForDocument(menu, {"save-as", tr("Save project &as…"), tr("Ctrl+Shift+S")},
                   [&](auto&) { files.saveAs(); });
    exportMenu_ = addLiveMenu(menu, tr("&Export"), [this](QMenu& exports) {
        window_.exports().fillMenu(exports);
        exports.addSeparator();
        addFigureCommands(exports);
    });
    exportMenu_->setIcon(widgets::themedIcon("export"));
    exportMenu_->menuAction()->setObjectName("export");
    forDocument_ << exportMenu_->menuAction();
    menu.addSeparator();
    addForDocument(menu, {"close-item", tr("&Close this item"), tr("Ctrl+W")}, [&](auto&) {
        // With the last item the project goes, which may need saving.
        const bool endsProject = workspace.documents().size() == 1 && workspace.hasUnsavedWork();
        if (!endsProject || files.mayDiscardWork()) {
            workspace.remove(workspace.current());
        }
    });
    add(menu, {"quit", tr("&Quit"), tr("Ctrl+Q")}, [this] { window_.close(); });
}

void Menus::addFigureCommands(QMenu& menu) {
    DocumentView& view = *window_.documentView();
    ExportCommands& exports = window_.exports();
    if (view.document().failure()) {
        return;  // What is on show belongs to earlier settings.
    }
    menu.addAction(tr("Table on show (CSV)…"), &view,
                   [&] { exports.exportTable(view.results().shownTable(false)); });
    for (const widgets::FigureView* figure : view.figureViews()) {
        const QString label =
            tr("Figure “%1”…").arg(widgets::withoutMnemonics(figure->accessibleName()));
        menu.addAction(label, figure, [&exports, figure] { exports.exportFigure(*figure); })
            ->setObjectName("export-figure");
    }
}

void Menus::addEditMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = window_.context().workspace.history();
    QAction* undo = history.createUndoAction(this, tr("&Undo"));
    QAction* redo = history.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    for (const auto& [action, id] : {std::pair(undo, "undo"), {redo, "redo"}}) {
        action->setObjectName(id);
        action->setIcon(widgets::themedIcon(id));
        menu.addAction(action);
    }
    menu.addSeparator();
    addForDocument(menu, {"copy", tr("&Copy the table"), QKeySequence::Copy},
                   [](DocumentView& view) {
                       if (!view.document().failure()) {
                           ExportCommands::copyTable(view.results().shownTable(true));
                       }
                   });
    addForDocument(menu, {"copy-command", tr("Copy as command &line"), tr("Ctrl+Shift+C")},
                   [this](auto&) { window_.exports().copyCommandLine(); });
    menu.addSeparator();
    forDocument_ << addLiveMenu(menu, tr("C&orrections"), [this](QMenu& corrections) {
                        corrections.addActions(window_.documentView()->results().corrections());
                    })->menuAction();
    add(menu, {"escape", tr("Cancel, or select &nothing"), tr("Esc")}, [this] {
        Workspace& workspace = window_.context().workspace;
        const auto& running = workspace.jobs().running();
        if (std::ranges::any_of(running,
                                [](const auto& each) { return !each.job.label.isEmpty(); })) {
            workspace.cancelJobs();
        } else if (workspace.current()) {
            widgets::SharedView& view = workspace.current()->view();
            view.awaitLineFor(std::nullopt);
            view.setSecondCursor(std::nullopt);
            view.select({});
        }
    });
}

void Menus::addTimeMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Time"));
    addForDocument(menu, {"previous", tr("&Previous event"), tr("P")},
                   [](DocumentView& view) { view.results().stepSelection(-1); });
    addForDocument(menu, {"next", tr("&Next event"), tr("N")},
                   [](DocumentView& view) { view.results().stepSelection(1); });
    addForDocument(menu, {"play", tr("P&lay or pause"), tr("Space")}, [](DocumentView& view) {
        view.player().isPlaying() ? view.player().stop() : view.player().play();
    });
    addForDocument(menu, {"frame-back", tr("One frame &back"), tr("Left")},
                   [](DocumentView& view) { stepCursor(view, -1); });
    addForDocument(menu, {"frame-on", tr("One frame &forward"), tr("Right")},
                   [](DocumentView& view) { stepCursor(view, 1); });
    menu.addSeparator();
    addForDocument(menu, {"second-cursor", tr("Leave the &second cursor here"), tr("M")},
                   [](DocumentView& view) {
                       view.document().view().setSecondCursor(view.document().view().cursor());
                   });
    addForDocument(menu, {"range", tr("&Analyse between the cursors"), tr("Ctrl+R")},
                   [this](DocumentView& view) {
                       if (const auto range = chosenRange(view.document().view())) {
                           analyseRange(view, tr("Analyse a range"), range);
                       } else {
                           window_.context().notices.post(
                               {.id = "range",
                                .text = tr("Click a plot for one end of the range and Shift-click "
                                           "for the other, or zoom in on it.")});
                       }
                   });
    addForDocument(
        menu, {"whole", tr("Analyse the &whole recording"), tr("Ctrl+Shift+R")},
        [](DocumentView& view) { analyseRange(view, tr("Analyse a range"), std::nullopt); });
}

void Menus::addViewMenu(Appearance& appearance) {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&View"));
    constexpr double zoomStep = 2;
    addForDocument(menu, {"zoom-in", tr("Zoom &in on the cursor"), QKeySequence::ZoomIn},
                   [](DocumentView& view) { view.document().view().zoomTime(zoomStep); });
    addForDocument(menu, {"zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut},
                   [](DocumentView& view) { view.document().view().zoomTime(1 / zoomStep); });
    addForDocument(menu, {"fit", tr("&Fit"), tr("F")},
                   [](DocumentView& view) { view.document().view().fitAll(); });
    menu.addSeparator();
    addChoices(*menu.addMenu(tr("&Theme")),
               {{"system", tr("As the &system")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}},
               Appearance::choice(),
               [&appearance](const QString& theme) { appearance.choose(theme); });
    addChoices(
        *menu.addMenu(tr("&Language")),
        {{"", tr("As the &system")}, {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}},
        QSettings().value("language").toString(), [this](const QString& code) {
            QSettings().setValue("language", code);
            window_.askForNewWindow();
        });
}

void Menus::addHelpMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Help"));
    add(menu, {"gestures", tr("&Mouse and keys"), tr("F1")}, [this] { showGestures(window_); });
    add(menu, {"about", tr("&About Tactus"), {}}, [this] { showAbout(window_); });
}

void Menus::addToolBar() {
    QToolBar& bar = *window_.addToolBar(tr("Toolbar"));
    bar.setMovable(false);
    bar.setIconSize({20, 20});
    const auto put = [&](const char* id, const QString& caption = {}) {
        auto* action = window_.findChild<QAction*>(id);
        bar.addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
        button->setPopupMode(QToolButton::InstantPopup);
        if (!caption.isEmpty()) {
            action->setIconText(caption);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    };
    put("open", tr("Open"));
    put("save", tr("Save"));
    put("export", tr("Export"));
    for (const auto& group : {std::vector{"undo", "redo"},
                              {"zoom-out", "zoom-in", "fit", "range"},
                              {"previous", "play", "next"}}) {
        bar.addSeparator();
        std::ranges::for_each(group, put);
    }
    bar.addWidget(new PlaybackControls(window_));
}

void Menus::followDocumentView() {
    DocumentView* view = window_.documentView();
    for (QAction* action : forDocument_) {
        action->setEnabled(view != nullptr);
    }
    if (!view) {
        return;
    }
    for (const auto& [id, setting] :
         {std::pair("range", "from"), {"whole", "from"}, {"import", "columns"}}) {
        const auto& declared = view->document().request().analysis->settings;
        window_.findChild<QAction*>(id)->setEnabled(
            std::ranges::find(declared, setting, &Setting::name) != declared.end());
    }
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this, &Menus::showContextMenu);
}

void Menus::showContextMenu(const QPoint& place) {
    DocumentView& view = *window_.documentView();
    if (view.document().isBusy()) {
        // The click has selected something, whose corrections are yet to come.
        connect(
            &view.document(), &Document::finished, &view, [this, place] { showContextMenu(place); },
            Qt::SingleShotConnection);
        return;
    }
    if (view.document().failure()) {
        return;
    }
    ExportCommands& exports = window_.exports();
    QWidget* target = view.childAt(place);
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto* figure = qobject_cast<widgets::FigureView*>(target)) {
        menu->addAction(window_.findChild<QAction*>("fit"));
        menu->addAction(tr("Copy the figure"), figure,
                        [&exports, figure] { exports.copyFigure(*figure); });
        menu->addAction(tr("Save the figure…"), figure,
                        [&exports, figure] { exports.exportFigure(*figure); });
    } else if (view.results().isAncestorOf(target)) {
        menu->addAction(window_.findChild<QAction*>("copy"));
        menu->addAction(tr("Save the table as CSV…"), &view,
                        [&] { exports.exportTable(view.results().shownTable(false)); });
    } else {
        delete menu;
        return;
    }
    menu->addSeparator();
    menu->addActions(view.results().corrections());
    menu->popup(view.mapToGlobal(place));
}

}  // namespace tactus::app

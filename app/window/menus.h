#pragma once

#include <QKeySequence>
#include <QObject>
#include <functional>

class QAction;
class QMenu;

namespace tactus::app {

class Appearance;
class DocumentView;
class MainWindow;

/// The window's menus, toolbar and shortcuts. Every command is in a menu, for the keyboard.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, Appearance& appearance);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// An action's id names its icon too, where there is one.
    struct Command {
        const char* id;
        QString label;
        QKeySequence shortcut;
    };

    QAction* add(QMenu& menu, const Command& command, const std::function<void()>& run);
    /// Enabled only while a document is shown.
    QAction* addForDocument(QMenu& menu, const Command& command,
                            const std::function<void(DocumentView&)>& run);
    void addFileMenu();
    void addEditMenu();
    void addTimeMenu();
    void addViewMenu(Appearance& appearance);
    void addHelpMenu();
    void addToolBar();
    void addFigureCommands(QMenu& menu);
    void followDocumentView();
    void showContextMenu(const QPoint& place);

    MainWindow& window_;
    QList<QAction*> forDocument_;
    QMenu* exportMenu_ = nullptr;
};

}  // namespace tactus::app

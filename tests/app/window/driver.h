#pragma once

#include <QDialog>
#include <QTemporaryDir>

#include "app/window/main_window.h"

namespace tactus::app {

/// The real window, worked with mouse and key events as a user would.
class Driver {
public:
    Driver();

    [[nodiscard]] std::filesystem::path path(const std::string& name) const;
    std::filesystem::path write(const std::string& name, const std::string& content) const;
    [[nodiscard]] QByteArray read(const std::string& name) const;
    /// The files of one of an analysis's examples.
    [[nodiscard]] Paths example(const std::string& command, const std::string& name) const;

    /// Waits until no job runs, and everything is drawn.
    void settle();
    void press(const char* keys);
    void click(QWidget* widget, std::optional<QPointF> place = {},
               Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget* widget, QPointF from, QPointF to);
    void drop(const Paths& files);
    /// Replaces the text of an editor, and presses Return.
    void enter(QWidget* editor, const QString& text);
    /// Clicks a tab, a button or a heading by its words.
    void clickText(const QString& text);
    void clickRow(int row);
    /// Drags one of a figure's handles to a value.
    void dragHandle(const QString& figureId, std::size_t handle, double value);

    /// These prepare the answer to the next dialog, which blocks whoever opens it.
    void answerDialog(const std::function<void(QDialog&)>& answer);
    void answerFileDialog(const std::filesystem::path& file);
    void answerText(const QString& text);

    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        auto* found = window.findChild<Widget*>(name);
        if (!found) {
            throw std::runtime_error("The window has no " + name.toStdString());
        }
        return found;
    }
    [[nodiscard]] widgets::FigureView* figure(const QString& id) const {
        return find<widgets::FigureView>(id);
    }
    [[nodiscard]] widgets::SharedView& view() const { return workspace.current()->view(); }
    [[nodiscard]] const Settings& settings() const {
        return workspace.current()->request().settings;
    }
    [[nodiscard]] layout::Table table() const {
        return window.documentView()->results().shownTable(false);
    }
    [[nodiscard]] QString answer() const;
    [[nodiscard]] QString notices() const;

private:
    [[nodiscard]] QPoint inWindow(const QWidget* widget, QPointF place) const;

    QTemporaryDir folder_;
    Appearance appearance_;

public:
    Workspace workspace;
    MainWindow window{workspace, appearance_};
};

}  // namespace tactus::app

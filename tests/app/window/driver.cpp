#include "tests/app/window/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTableView>
#include <QTest>

#include "app/analyses/registry.h"
#include "app/workspace/paths.h"
#include "io/output_file.h"

namespace tactus::app {
namespace {

constexpr int patienceMilliseconds = 120'000;

void acceptWith(QDialog& dialog, QLineEdit* field, const QString& text) {
    // Pasted, since a file dialog's completion would chase each typed letter.
    QGuiApplication::clipboard()->setText(text);
    field->setFocus();
    field->selectAll();
    QTest::keyClick(field, Qt::Key_V, Qt::ControlModifier);
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->hide();
    }
    for (auto* box : dialog.findChildren<QDialogButtonBox*>()) {
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }
}

}  // namespace

Driver::Driver() {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    settle();
}

std::filesystem::path Driver::path(const std::string& name) const {
    return stdPath(folder_.path()) / name;
}

std::filesystem::path Driver::write(const std::string& name, const std::string& content) const {
    io::writeFile(path(name), {}, content);
    return path(name);
}

QByteArray Driver::read(const std::string& name) const {
    QFile file(qtPath(path(name)));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Paths Driver::example(const std::string& command, const std::string& name) const {
    return std::ranges::find(findAnalysis(command)->examples, name, &Example::name)
        ->write(path(""));
}

void Driver::settle() {
    // Twice, since what lands may post an event that starts the next job.
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(1);
        if (!QTest::qWaitFor([&] { return workspace.jobs().running().empty(); },
                             patienceMilliseconds)) {
            throw std::runtime_error("A job never ended");
        }
    }
    window.activateWindow();
    QTest::qWait(1);
    window.repaint();
}

void Driver::press(const char* keys) {
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
    settle();
}

QPoint Driver::inWindow(const QWidget* widget, QPointF place) const {
    for (auto* scroller : window.findChildren<QScrollArea*>()) {
        if (scroller->widget()->isAncestorOf(widget)) {
            const QPoint inside = widget->mapTo(scroller->widget(), place.toPoint());
            scroller->ensureVisible(inside.x(), inside.y(), 0, 4);
        }
    }
    return widget->mapTo(&window, place.toPoint());
}

void Driver::click(QWidget* widget, std::optional<QPointF> place, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers,
                      inWindow(widget, place.value_or(widget->rect().center())));
    settle();
}

void Driver::drag(QWidget* widget, QPointF from, QPointF to) {
    constexpr int steps = 6;
    const QPoint start = inWindow(widget, from);
    const QPointF whole = to - from;
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(window.windowHandle(), start + (whole * step / steps).toPoint());
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, start + whole.toPoint());
    settle();
}

void Driver::drop(const Paths& files) {
    QList<QUrl> urls;
    for (const auto& file : files) {
        urls << QUrl::fromLocalFile(qtPath(file));
    }
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    settle();
}

void Driver::enter(QWidget* editor, const QString& text) {
    click(editor, QPointF(8, editor->height() / 2.0));
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(editor, text);
    press("Return");
}

void Driver::clickText(const QString& text) {
    for (auto* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().startsWith(text)) {
            click(button);
            return;
        }
    }
    for (auto* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(text)) {
                click(bar, bar->tabRect(tab).center());
                return;
            }
        }
    }
    throw std::runtime_error("Nothing says " + text.toStdString());
}

void Driver::clickRow(int row) {
    auto* rows = find<QTableView>("table");
    rows->scrollTo(rows->model()->index(row, 0));
    click(rows->viewport(), rows->visualRect(rows->model()->index(row, 0)).center());
}

void Driver::dragHandle(const QString& figureId, std::size_t handle, double value) {
    const widgets::FigurePainter& drawn = figure(figureId)->figurePainter();
    const layout::Handle& held = drawn.plot()->handles.at(handle);
    drag(figure(figureId), drawn.viewport().ruleAt(held.axis, held.value).center(),
         drawn.viewport().ruleAt(held.axis, value).center());
}

void Driver::answerDialog(const std::function<void(QDialog&)>& answer) {
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, answer] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            answer(*dialog);
            if (dialog->isVisible()) {
                qWarning() << "The dialog refused its answer:" << dialog->windowTitle();
                dialog->reject();
            }
        }
    });
    watch->start(5);
}

void Driver::answerFileDialog(const std::filesystem::path& file) {
    answerDialog([file](QDialog& dialog) {
        acceptWith(dialog, dialog.findChild<QLineEdit*>("fileNameEdit"), qtPath(file));
    });
}

void Driver::answerText(const QString& text) {
    answerDialog(
        [text](QDialog& dialog) { acceptWith(dialog, dialog.findChild<QLineEdit*>(), text); });
}

QString Driver::answer() const {
    return find<QLabel>("answer")->text();
}

QString Driver::notices() const {
    QStringList texts;
    for (const auto* label : window.findChildren<QLabel*>("notice")) {
        texts << label->text();
    }
    return texts.join('\n');
}

}  // namespace tactus::app

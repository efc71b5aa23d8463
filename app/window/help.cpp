#include "app/window/help.h"

#include <QMessageBox>

#include "io/version.h"
#include "widgets/language.h"

namespace tactus::app {

using widgets::shown;

void showGestures(QWidget& window) {
    const std::vector<std::pair<Text, Text>> gestures{
        {tr("Click"), tr("Select, and place the time cursor")},
        {tr("Shift-click"), tr("Place the second cursor")},
        {tr("Drag a plot"), tr("Pan, or turn a 3D scene (with Shift, pan it)")},
        {tr("Drag a dashed line with a grip"), tr("Change that threshold or time")},
        {tr("Wheel"), tr("Zoom (with Ctrl, the vertical axis)")},
        {tr("Double-click"), tr("Fit that plot")},
        {tr("Right-click"), tr("Correct, copy or save")},
        {tr("Tab, then + and −"), tr("Go to a plot and zoom it")},
        {tr("Shift with an arrow key"), tr("Pan or turn that plot")}};
    QString rows;
    for (const auto& [gesture, effect] : gestures) {
        rows += QString("<tr><td><b>%1</b></td><td>%2</td></tr>")
                    .arg(shown(gesture).toHtmlEscaped(), shown(effect).toHtmlEscaped());
    }
    QMessageBox::about(&window, shown(tr("Mouse and keys")),
                       "<table cellspacing=6>" + rows + "</table><p>" +
                           shown(tr("The menus show all other keys.")));
}

void showAbout(QWidget& window) {
    QMessageBox::about(
        &window, shown(tr("About Tactus")),
        shown(Text::joined(
            {tr("Tactus %1, a workbench for contact events.")
                 .arg(std::string(io::productVersion())),
             tr("It is built with Qt Charts and FFTW, which put this program under the GNU General "
                "Public License, version 3."),
             tr("The German and Spanish texts are model-translated.")},
            "\n\n")));
}

}  // namespace tactus::app
